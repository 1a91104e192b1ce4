// Integrals and areas of JS functions. The kernel draws the points and tallies the values; only the calls are JS.
import { wrongType } from "../core/checks.js";
import { BLOCK_POINTS, kernel, type MonteCarloExports } from "./kernel.js";
import { CHUNK_SAMPLES, type Design, Sampler, weighedShape } from "./sampler.js";
import type { Experiment, SamplingTask } from "./sampling.js";
import type { Tally } from "./tally.js";

type Callback = (...coordinates: number[]) => unknown;

const NANOSECONDS_PER_CALL = 10;

/** Steps are measured on a run's first points. Fewer would show only noise; more would cost as much as the calls. */
const FEWEST_PROFILED = 1024;
const MOST_PROFILED = 16_384;

/** Calls `f` on the point whose first coordinate is `p[i]`. Spreading an array costs more than most integrands do. */
function callAt(f: Callback, p: Float64Array, i: number, dimensions: number): unknown {
  const row = BLOCK_POINTS;
  switch (dimensions) {
    case 1:
      return f(p[i]);
    case 2:
      return f(p[i], p[i + row]);
    case 3:
      return f(p[i], p[i + row], p[i + 2 * row]);
    case 4:
      return f(p[i], p[i + row], p[i + 2 * row], p[i + 3 * row]);
    default:
      return callWithMany(f, p, i, dimensions);
  }
}

/** Apart from `callAt`, which V8 inlines only while it is short. */
function callWithMany(f: Callback, p: Float64Array, i: number, dimensions: number): unknown {
  const row = BLOCK_POINTS;
  switch (dimensions) {
    case 5:
      return f(p[i], p[i + row], p[i + 2 * row], p[i + 3 * row], p[i + 4 * row]);
    case 6:
      return f(p[i], p[i + row], p[i + 2 * row], p[i + 3 * row], p[i + 4 * row], p[i + 5 * row]);
    case 7:
      return f(p[i], p[i + row], p[i + 2 * row], p[i + 3 * row], p[i + 4 * row], p[i + 5 * row], p[i + 6 * row]);
    case 8:
      return f(
        p[i],
        p[i + row],
        p[i + 2 * row],
        p[i + 3 * row],
        p[i + 4 * row],
        p[i + 5 * row],
        p[i + 6 * row],
        p[i + 7 * row],
      );
    default: {
      const point = new Array<number>(dimensions);
      for (let axis = 0; axis < dimensions; axis++) point[axis] = p[i + axis * row];
      return f(...point);
    }
  }
}

/** Writes the function's values at the current block's points. As with expressions, a bad region gives NaN. */
function evaluateBlock({ callback, axes, region }: CallbackPlan, sampler: Sampler, count: number): void {
  const { doubles, pointsAt, valuesAt } = sampler;
  const dimensions = axes.length;
  for (let i = 0; i < count; i++) {
    const value = callAt(callback, doubles, pointsAt + i, dimensions);
    if (typeof value === "number") doubles[valuesAt + i] = !region || value === 0 || value === 1 ? value : NaN;
    else if (typeof value === "boolean") doubles[valuesAt + i] = +value;
    else throw wrongType(`the function's value at ${sampler.describePoint(i)}`, "a number or a boolean", value);
  }
}

/** Whether every replicate reaches the very same extreme. Zeros do not count, since a smooth tail underflows to them. */
function hasPlateau({ replicates: { lows, highs }, min, max }: Tally): boolean {
  return (min !== 0 && lows.every((low) => low === min)) || (max !== 0 && highs.every((high) => high === max));
}

interface CallbackPlan extends Design {
  readonly callback: Callback;
  /** 0 if the function's steps are not to be measured. */
  readonly rowsPerProfile: number;
  /** Until it is measured, a step may be of any height. */
  largestStep: number;
}

class CallbackSampler extends Sampler {
  readonly #plan: CallbackPlan;
  /** Only the first shard is profiled. */
  #profiling: boolean;
  #profiled = 0;

  constructor(instance: MonteCarloExports, plan: CallbackPlan) {
    super(instance, plan, undefined, plan.axes.length * plan.rowsPerProfile);
    this.#plan = plan;
    this.#profiling = plan.rowsPerProfile > 0;
  }

  protected override sample(count: number): 0 | 1 {
    this.kernel.drawBlock(count);
    evaluateBlock(this.#plan, this, count);
    if (!this.kernel.tallyBlock(count)) return 0;
    if (this.#profiling && this.#profiled < MOST_PROFILED) {
      if (this.#profiled === 0) this.kernel.startProfiles(this.#plan.rowsPerProfile);
      this.kernel.addToProfiles(count);
      this.#profiled += count;
    }
    return 1;
  }

  protected override finish(count: number): Tally {
    const tally = super.finish(count);
    if (this.#profiling) {
      // With several variables, steps can cancel in every profile, as a chessboard's do. A plateau gives them away.
      const mayHideSteps = this.#plan.axes.length > 1 && hasPlateau(tally);
      this.#plan.largestStep = mayHideSteps ? Infinity : this.kernel.largestStep();
    }
    this.#profiling = false;
    return tally;
  }
}

const callbackTask: SamplingTask<CallbackPlan> = {
  name: "montecarlo.callback",
  kernel,
  // biome-ignore lint/correctness/useYield: it is too short to pause
  *prepare(instance, plan) {
    return new CallbackSampler(instance, plan);
  },
};

function rowsPerProfile({ axes, method, region }: Design, samples: number): number {
  // A region has steps, and random points allow for them in any case.
  if (region || method === "random" || samples < FEWEST_PROFILED) return 0;
  // With no other axis to add noise, the slabs can be thin.
  return axes.length === 1 ? Math.floor(Math.min(samples, MOST_PROFILED) / FEWEST_PROFILED) : 1;
}

export function callbackExperiment(callback: Callback, design: Design, samples: number): Experiment<CallbackPlan> {
  const { axes, method, seed, region } = design;
  const plan = {
    callback,
    rowsPerProfile: rowsPerProfile(design, samples),
    largestStep: Infinity,
    axes,
    method,
    seed,
    region,
  };
  return {
    task: callbackTask,
    plan,
    nanosecondsPerSample: NANOSECONDS_PER_CALL,
    chunkSamples: CHUNK_SAMPLES,
    countsHits: region,
    shape: weighedShape(region ? "stepped" : "continuous", design),
    largestStep: () => plan.largestStep,
  };
}
