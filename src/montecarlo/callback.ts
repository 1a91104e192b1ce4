// Integrals and areas of JS functions. The kernel draws the points and tallies the values; only the calls are JS.
import { wrongType } from "../core/checks.js";
import { BLOCK_POINTS, kernel, type MonteCarloExports } from "./kernel.js";
import { CHUNK_SAMPLES, type Design, Sampler, weighedShape } from "./sampler.js";
import type { Experiment, SamplingTask } from "./sampling.js";
import { StepSearch } from "./steps.js";
import type { Tally } from "./tally.js";

type Callback = (...coordinates: number[]) => unknown;

const NANOSECONDS_PER_CALL = 10;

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
    case 5:
      return f(p[i], p[i + row], p[i + 2 * row], p[i + 3 * row], p[i + 4 * row]);
    case 6:
      return f(p[i], p[i + row], p[i + 2 * row], p[i + 3 * row], p[i + 4 * row], p[i + 5 * row]);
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

interface CallbackPlan extends Design {
  readonly callback: Callback;
  readonly steps: StepSearch | null;
}

class CallbackSampler extends Sampler {
  readonly #plan: CallbackPlan;

  constructor(instance: MonteCarloExports, plan: CallbackPlan) {
    super(instance, plan);
    this.#plan = plan;
  }

  protected override sample(instance: MonteCarloExports, count: number): 0 | 1 {
    instance.drawBlock(count);
    evaluateBlock(this.#plan, this, count);
    this.#plan.steps?.inspect(instance, this, count);
    return instance.tallyBlock(count);
  }

  protected override finish(count: number): Tally {
    this.#plan.steps?.judge(this);
    return super.finish(count);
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

export function callbackExperiment(callback: Callback, design: Design, samples: number): Experiment<CallbackPlan> {
  const { axes, method, seed, region } = design;
  // A region has steps, and random points allow for them in any case.
  const steps = method === "sobol" && !region ? new StepSearch(axes.length, samples) : null;
  return {
    task: callbackTask,
    plan: { callback, steps, axes, method, seed, region },
    nanosecondsPerSample: NANOSECONDS_PER_CALL,
    chunkSamples: CHUNK_SAMPLES,
    countsHits: region,
    shape: () => weighedShape(region || steps?.found ? "stepped" : "continuous", design),
  };
}
