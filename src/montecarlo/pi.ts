// Pi from random points, on its own integer kernel.
import { checkInteger, checkOptions } from "../core/checks.js";
import { kernel } from "./kernel.js";
import { checkShard, type Experiment, type SamplingTask } from "./sampling.js";
import { tallyOfHits } from "./tally.js";

/** Points in one random stream. Seeding one takes as long as some hundreds of points. */
const CHUNK_SAMPLES = 2 ** 16;

interface PiPlan {
  readonly seed: number;
}

export const piTask: SamplingTask<PiPlan> = {
  name: "montecarlo.pi",
  kernel,
  check(plan, shard) {
    checkInteger("seed", checkOptions("plan", plan, ["seed"]).seed, 0);
    checkShard(shard, CHUNK_SAMPLES);
  },
  // biome-ignore lint/correctness/useYield: there is nothing to prepare
  *prepare({ countPiHits }, { seed }) {
    return {
      *run({ first, count }) {
        let hits = 0;
        for (let done = 0; done < count; done += CHUNK_SAMPLES) {
          hits += countPiHits(seed, first + done, Math.min(CHUNK_SAMPLES, count - done));
          yield;
        }
        return [tallyOfHits(hits, count)];
      },
    };
  },
};

export function piExperiment(seed: number): Experiment<PiPlan> {
  return {
    task: piTask,
    plan: { seed },
    nanosecondsPerSample: 0.25,
    chunkSamples: CHUNK_SAMPLES,
    shape: () => "indicator",
  };
}
