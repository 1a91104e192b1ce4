// Pi from random points, on its own integer kernel.
import type { ShardRunner, Slices } from "../core/job.js";
import { kernel, type MonteCarloExports } from "./kernel.js";
import type { Experiment, SamplingTask, Shard } from "./sampling.js";
import { NO_REPLICATES, type Tally, tallyOfHits } from "./tally.js";

/** Points in one random stream. Seeding one takes as long as some hundreds of points. */
export const PI_CHUNK_SAMPLES = 2 ** 16;

interface PiPlan {
  readonly seed: number;
}

/** A class, since V8 takes as long over a new generator function as the kernel over a thousand points. */
class HitCounter implements ShardRunner<Shard, Tally> {
  readonly #kernel: MonteCarloExports;
  readonly #seed: number;

  constructor(kernel: MonteCarloExports, seed: number) {
    this.#kernel = kernel;
    this.#seed = seed;
  }

  *run({ first, count }: Shard): Slices<Tally> {
    let hits = 0;
    for (let done = 0; done < count; done += PI_CHUNK_SAMPLES) {
      if (done > 0) yield;
      hits += this.#kernel.countPiHits(this.#seed, first + done, Math.min(PI_CHUNK_SAMPLES, count - done));
    }
    return tallyOfHits(hits, count, NO_REPLICATES);
  }
}

export const piTask: SamplingTask<PiPlan> = {
  name: "montecarlo.pi",
  kernel,
  // biome-ignore lint/correctness/useYield: there is nothing to prepare
  *prepare(instance, { seed }) {
    return new HitCounter(instance, seed);
  },
};

export function piExperiment(seed: number): Experiment<PiPlan> {
  return {
    task: piTask,
    plan: { seed },
    nanosecondsPerSample: 0.25,
    chunkSamples: PI_CHUNK_SAMPLES,
    countsHits: true,
    shape: "indicator",
  };
}
