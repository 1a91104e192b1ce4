// From the total to the number of solutions that differ under turns and reflections, by Burnside's lemma.
import { type Job, round, type UncheckedTask } from "../core/job.js";
import { kernel, type QueensKernel } from "./kernel.js";

/** A shard searches at most this many rows, which takes a few milliseconds. */
const ROWS_PER_SHARD = 7;

/** How many first queens a shard of the half turn fixes. The quarter turn's whole search is one shard. */
export const fixedQueens = (n: number): number => Math.max(0, (n >> 1) - ROWS_PER_SHARD);

type Shard = readonly [quarterTurns: number, columnsAsDigits: number];

export const rotationsTask: UncheckedTask<QueensKernel, number, Shard, number> = {
  name: "queens.rotations",
  kernel,
  // biome-ignore lint/correctness/useYield: there are no tables to build.
  *prepare(instance, n) {
    return {
      // biome-ignore lint/correctness/useYield: a shard is one slice.
      *run([quarterTurns, digits]) {
        return instance.countUnchanged(n, quarterTurns, digits, quarterTurns === 1 ? 0 : fixedQueens(n));
      },
    };
  },
};

/**
 * Sums, over the three turns, the solutions that each leaves unchanged. For n > 1 no reflection leaves any, so
 * this and the total add up to eight times the unique count.
 */
export function* countUnchangedByTurns(n: number): Job<number> {
  const halfTurnShards = n ** fixedQueens(n);
  let sum = 0;
  yield round({
    task: rotationsTask,
    plan: n,
    shardCount: halfTurnShards + 1,
    estimatedMs: 3 ** (n - 16),
    shardAt: (index): Shard => (index < halfTurnShards ? [2, index] : [1, 0]),
    collect(count, index) {
      // What a quarter turn leaves unchanged, three quarters do too.
      sum += index < halfTurnShards ? count : 2 * count;
    },
    // The total comes next, and takes all but a trifle of the time.
    progress: () => ({ done: 0, total: 1 }),
  });
  return sum;
}
