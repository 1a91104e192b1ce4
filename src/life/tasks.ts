// A band of a bounded board, stepped on its own. A halo of one row a generation stands in for the rest of the board.
import { checkBoolean, checkInteger } from "../core/checks.js";
import type { Task } from "../core/job.js";
import { sliceOf, strideOf } from "./board.js";
import { kernel, type LifeExports } from "./kernel.js";
import { MAX_SIDE } from "./limits.js";
import { checkBytes } from "./region.js";

export interface BandPlan {
  width: number;
  wraps: boolean;
  birth: number;
  survival: number;
}

export interface Band {
  /** With the halos. */
  rows: Uint8Array;
  /** The rows of each halo: 0 at a dead edge. */
  above: number;
  below: number;
  generations: number;
}

export const bandTask: Task<LifeExports, BandPlan, Band, Uint8Array> = {
  name: "life.band",
  kernel,

  check(plan, shard) {
    const { width, wraps, birth, survival } = plan as BandPlan;
    const { rows, above, below, generations } = shard as Band;
    const stride = strideOf(checkInteger("width", width, 1, MAX_SIDE));
    checkBoolean("wraps", wraps);
    checkInteger("birth", birth, 0, 511);
    checkInteger("survival", survival, 0, 511);
    const height = checkInteger("rows", rows.length / stride, 1, MAX_SIDE);
    checkBytes("rows", rows, height * stride);
    checkInteger("generations", generations, 1, height);
    checkInteger("below", below, 0, height - 1 - checkInteger("above", above, 0, height - 1));
  },

  // biome-ignore lint/correctness/useYield: there are no tables to build.
  *prepare(instance, { width, wraps, birth, survival }) {
    instance.setRule(birth, survival);
    const stride = strideOf(width);
    return {
      *run({ rows, above, below, generations }) {
        const height = rows.length / stride;
        instance.openBoard(width, height, stride, wraps, false);
        new Uint8Array(instance.memory.buffer).set(rows, instance.boardAddress());
        instance.mendBoard();
        const slice = sliceOf(rows.length);
        for (let done = 0; done < generations; done += slice) {
          const count = Math.min(slice, generations - done);
          instance.stepBoard(count, Math.min(above, done), height - Math.min(below, done));
          yield;
        }
        const start = instance.boardAddress() + above * stride;
        // The shard's own memory goes back, since new memory costs a page fault for every 4 KB.
        const stepped = rows.subarray(0, (height - above - below) * stride);
        stepped.set(new Uint8Array(instance.memory.buffer, start, stepped.length));
        return stepped;
      },
    };
  },
};

export const tasks: Task[] = [bandTask];
