// Integrals and areas of JS functions. The kernel draws the points and tallies the values; only the calls are JS.
import { wrongType } from "../core/checks.js";
import { BLOCK_POINTS, kernel } from "./kernel.js";
import { CHUNK_SAMPLES, type Design, Sampler } from "./sampler.js";
import type { Experiment, SamplingTask } from "./sampling.js";

type Callback = (...coordinates: number[]) => unknown;

const NANOSECONDS_PER_CALL = 10;

/** How many points of a function of one variable are searched for a step. */
const PROBE_POINTS = 256;
/** A rise counts as a step if it is this many times as steep as the rises on both sides of it. */
const STEP_STEEPNESS = 4;

/**
 * Whether neighbouring values jump. A lone step in one dimension is where Sobol replicates can all agree and still
 * be wrong, and a function, unlike an expression, cannot be searched for comparisons.
 */
function showsStep(xs: readonly number[], ys: readonly number[]): boolean {
  const order = xs.map((_, i) => i).sort((a, b) => xs[a] - xs[b]);
  const slopes = order.slice(1).map((to, i) => Math.abs((ys[to] - ys[order[i]]) / (xs[to] - xs[order[i]])));
  return slopes.some((slope, i) => slope > STEP_STEEPNESS * Math.max(slopes[i - 1] ?? 0, slopes[i + 1] ?? 0));
}

/** Writes the function's values at the current block's points. */
function evaluateBlock(callback: Callback, sampler: Sampler, design: Design, count: number): void {
  const { doubles, pointsAt, valuesAt } = sampler;
  const dimensions = design.axes.length;
  const point = new Array<number>(dimensions).fill(0);
  for (let i = 0; i < count; i++) {
    const at = pointsAt + i;
    let value: unknown;
    // Spreading an array costs more than most integrands do.
    if (dimensions === 1) value = callback(doubles[at]);
    else if (dimensions === 2) value = callback(doubles[at], doubles[at + BLOCK_POINTS]);
    else if (dimensions === 3)
      value = callback(doubles[at], doubles[at + BLOCK_POINTS], doubles[at + 2 * BLOCK_POINTS]);
    else {
      for (let axis = 0; axis < dimensions; axis++) point[axis] = doubles[at + axis * BLOCK_POINTS];
      value = callback(...point);
    }
    if (typeof value === "boolean") doubles[valuesAt + i] = +value;
    else if (typeof value === "number")
      doubles[valuesAt + i] = !design.region || value === 0 || value === 1 ? value : NaN;
    else throw wrongType(`the function's value at ${sampler.describePoint(i)}`, "a number or a boolean", value);
  }
}

export function callbackExperiment(callback: Callback, design: Design): Experiment<Design> {
  const probing = design.axes.length === 1 && design.method === "sobol" && !design.region;
  const xs: number[] = [];
  const ys: number[] = [];
  let stepped: boolean | undefined;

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
        for (let i = 0; probing && i < count && xs.length < PROBE_POINTS; i++) {
          xs.push(sampler.doubles[sampler.pointsAt + i]);
          ys.push(sampler.doubles[sampler.valuesAt + i]);
        }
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
    shape() {
      stepped ??= design.region || showsStep(xs, ys);
      return stepped ? "stepped" : "continuous";
    },
  };
}
