// Looks for steps in a JS function's values. Beside a lone step, Sobol replicates can all agree and still be wrong,
// so the error bar has to know; and a function, unlike an expression, does not show its comparisons.
import type { Sampler } from "./sampler.js";

/** A rise counts as a step if it is this many times as steep as the rises on both sides of it. */
const STEP_STEEPNESS = 4;

/** Whether a value repeats among others. Zeros do not count, since a smooth tail underflows to them. */
function hasPlateau(values: Float64Array): boolean {
  const sorted = values.toSorted();
  return sorted[0] !== sorted.at(-1) && sorted.some((value, i) => value !== 0 && value === sorted[i + 1]);
}

function hasCliff(xs: Float64Array, ys: Float64Array): boolean {
  const order = [...xs.keys()].sort((i, j) => xs[i] - xs[j]);
  const slopes = order.slice(1).map((j, i) => Math.abs((ys[j] - ys[order[i]]) / (xs[j] - xs[order[i]])));
  return slopes.some((slope, i) => slope > STEP_STEEPNESS * Math.max(slopes[i - 1] ?? 0, slopes[i + 1] ?? 0));
}

/** Judges by the current block. In several dimensions, any variation along a step makes the replicates differ. */
export function showsStep({ doubles, pointsAt, valuesAt }: Sampler, dimensions: number, count: number): boolean {
  const values = doubles.subarray(valuesAt, valuesAt + count);
  return dimensions === 1 ? hasCliff(doubles.subarray(pointsAt, pointsAt + count), values) : hasPlateau(values);
}
