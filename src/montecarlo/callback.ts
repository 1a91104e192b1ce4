// Integrals and areas of JS functions. The kernel draws the points and tallies the values; only the calls are JS.
import { wrongType } from "../core/checks.js";
import { BLOCK_POINTS, kernel } from "./kernel.js";
import { CHUNK_SAMPLES, type Design, Sampler } from "./sampler.js";
import type { Experiment, SamplingTask } from "./sampling.js";
import { StepSearch } from "./steps.js";

type Callback = (...coordinates: number[]) => unknown;

const NANOSECONDS_PER_CALL = 10;

/** Calls `f` on the point whose first coordinate is `p[i]`. Spreading an array costs more than most integrands do. */
function callAt(f: Callback, p: Float64Array, i: number, point: number[]): unknown {
  const row = BLOCK_POINTS;
  switch (point.length) {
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
    default:
      for (let axis = 0; axis < point.length; axis++) point[axis] = p[i + axis * row];
      return f(...point);
  }
}

/** Writes the function's values at the current block's points. As with expressions, a bad region gives NaN. */
function evaluateBlock(callback: Callback, sampler: Sampler, { axes, region }: Design, count: number): void {
  const { doubles, pointsAt, valuesAt } = sampler;
  const point = axes.map(({ low }) => low);
  for (let i = 0; i < count; i++) {
    const value = callAt(callback, doubles, pointsAt + i, point);
    if (typeof value === "number") doubles[valuesAt + i] = !region || value === 0 || value === 1 ? value : NaN;
    else if (typeof value === "boolean") doubles[valuesAt + i] = +value;
    else throw wrongType(`the function's value at ${sampler.describePoint(i)}`, "a number or a boolean", value);
  }
}

export function callbackExperiment(callback: Callback, design: Design, samples: number): Experiment<Design> {
  // A region has steps, and random points allow for them in any case.
  const steps = design.method === "sobol" && !design.region ? new StepSearch(design.axes, samples) : null;

  const task: SamplingTask<Design> = {
    name: "montecarlo.callback",
    kernel,
    check() {
      throw new TypeError("a JS function cannot be sent to a worker");
    },
    *prepare(instance) {
      const sampler = new Sampler(instance, design);
      function sampleBlock(count: number): number {
        instance.drawBlock(count);
        evaluateBlock(callback, sampler, design, count);
        steps?.inspect(sampler, count);
        return instance.tallyBlock(count);
      }
      return { run: (shard) => sampler.run(shard, BLOCK_POINTS, sampleBlock) };
    },
  };

  return {
    task,
    plan: design,
    nanosecondsPerSample: NANOSECONDS_PER_CALL,
    chunkSamples: CHUNK_SAMPLES,
    shape: () => (design.region || steps?.found ? "stepped" : "continuous"),
  };
}
