// The Job behind every estimate: rounds of shards, until the samples are used up or the tolerance is met.
// Shards and stopping points follow from the arguments alone, so any number of workers gives the same bits.
import { type Job, type Progress, round, type UncheckedTask } from "../core/job.js";
import { type ErrorBar, errorBar, type Shape } from "./error-bar.js";
import type { MonteCarloExports } from "./kernel.js";
import type { Settings } from "./settings.js";
import { merge, type Tally } from "./tally.js";
import type { AreaEstimate, Estimate } from "./types.js";

/** A run of samples. */
export interface Shard {
  readonly first: number;
  readonly count: number;
}

export type SamplingTask<Plan> = UncheckedTask<MonteCarloExports, Plan, Shard, Tally>;

export interface Experiment<Plan> {
  readonly task: SamplingTask<Plan>;
  readonly plan: Plan;
  readonly nanosecondsPerSample: number;
  /** Shards start at multiples of this power of two. */
  readonly chunkSamples: number;
  /** Whether the estimate is to have `hits`. */
  readonly countsHits: boolean;
  readonly shape: Shape;
  /** For a JS function, which only seems continuous. Asked after sampling, since it is learnt from the values. */
  largestStep?(): number;
}

/** A shard is at least this many chunks, which hides its set-up, and grows while a round has shards to spare. */
const MIN_SHARD_CHUNKS = 64;
export const MAX_SHARD_SAMPLES = 2 ** 24;
const AMPLE_SHARD_COUNT = 512;

/** A forecast from few points is rough, so one round takes a random run at most this many times further. */
const MAX_GROWTH = 16;
/** Aims a little past the forecast, to save a last tiny round. */
const OVERSHOOT = 1.02;
/** The most of what is left of the progress bar that a round may take if another could follow it. */
const MAX_PROGRESS_SHARE = 0.95;

function shardSamples(roundSamples: number, chunkSamples: number): number {
  let size = MIN_SHARD_CHUNKS * chunkSamples;
  while (size < MAX_SHARD_SAMPLES && roundSamples > size * AMPLE_SHARD_COUNT) size *= 2;
  return size;
}

function toEstimate(
  bar: ErrorBar,
  volume: number,
  shape: Shape,
  samples: number,
  seed: number,
  converged: boolean,
): Estimate {
  const bounded = shape === "indicator";
  const low = Math.max(bounded ? 0 : -Infinity, bar.mean - bar.halfWidth) * volume + 0;
  const high = Math.min(bounded ? 1 : Infinity, bar.mean + bar.halfWidth) * volume + 0;
  const value = bar.mean * volume + 0;
  if (!Number.isFinite(value)) throw new RangeError("the result is too large for a number");
  const standardError = bar.standardError * Math.abs(volume);
  return { value, standardError, interval: volume < 0 ? [high, low] : [low, high], samples, seed, converged };
}

function withHits({ countsHits }: Experiment<unknown>, estimate: Estimate, hits: number): Estimate {
  if (countsHits) (estimate as AreaEstimate).hits = hits;
  return estimate;
}

/** Estimates `volume` times the mean of the experiment's values. */
export function* samplingJob<Plan>(experiment: Experiment<Plan>, volume: number, settings: Settings): Job<Estimate> {
  const { task, plan, chunkSamples, shape } = experiment;
  const { samples, tolerance, seed, method } = settings;
  if (volume === 0) {
    return withHits(experiment, { value: 0, standardError: 0, interval: [0, 0], samples: 0, seed, converged: true }, 0);
  }
  let tally!: Tally;

  /** How many times too wide the interval is. */
  const excess = (bar: ErrorBar): number =>
    tolerance === undefined ? 0 : (bar.halfWidth * Math.abs(volume)) / tolerance;

  let start = 0;
  let end = tolerance === undefined ? samples : Math.min(samples, chunkSamples);
  /** The samples that the whole run is expected to take. */
  let forecast = samples;
  /** Progress counts towards `samples`. A run with a tolerance covers that distance in step with its forecast. */
  let progressAtStart = 0;

  for (;;) {
    const first = start;
    const length = end - start;
    const size = shardSamples(length, chunkSamples);
    const shardCount = Math.ceil(length / size);
    const share = end === samples ? 1 : Math.min(MAX_PROGRESS_SHARE, length / (forecast - start));
    const progressSpan = share * (samples - progressAtStart);
    yield round({
      task,
      plan,
      shardCount,
      shardAt: (index) => ({ first: first + index * size, count: Math.min(size, length - index * size) }),
      estimatedMs: (length * experiment.nanosecondsPerSample) / 1e6,
      collect(result) {
        tally = tally ? merge(tally, result) : result;
      },
      progress(collected): Progress {
        if (!tally) return { done: 0, total: samples };
        const bar = errorBar(tally, method, shape, experiment.largestStep?.());
        const finished = collected === shardCount && (end === samples || excess(bar) <= 1);
        const done = finished ? samples : Math.floor(progressAtStart + progressSpan * (collected / shardCount));
        return { done, total: samples, estimate: bar.mean * volume };
      },
    });

    const bar = errorBar(tally, method, shape, experiment.largestStep?.());
    const tooWide = excess(bar);
    if (tooWide <= 1 || end === samples) {
      return withHits(experiment, toEstimate(bar, volume, shape, end, seed, tooWide <= 1), tally.hits);
    }

    // The error of random points falls as 1/√n. That of Sobol points falls about as 1/n, and most at powers of two.
    const needed = end * (method === "random" ? tooWide * tooWide * OVERSHOOT : tooWide);
    const next = method === "random" ? Math.min(needed, end * MAX_GROWTH) : end * 2;
    start = end;
    end = Math.min(samples, Math.ceil(next / chunkSamples) * chunkSamples);
    forecast = Math.max(end, Math.min(samples, needed));
    progressAtStart += progressSpan;
  }
}
