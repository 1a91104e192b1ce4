// Looks for steps in a JS function's values. Beside a lone step, Sobol replicates can all agree and still be wrong,
// so the error bar has to know; and a function, unlike an expression, does not show its comparisons.
import { BLOCK_POINTS, type MonteCarloExports, REPLICATES } from "./kernel.js";
import type { Sampler } from "./sampler.js";

/** A rise counts as a step if it is this many times as steep as the rises on both sides of it. */
const STEP_STEEPNESS = 4;

/** A step below this share of the largest value may be the function's own rounding, even in single precision. */
const ROUNDING = 1e-6;

/** Profiles are of a run's first points. Fewer would show only noise; more would cost as much as the calls. */
const FEWEST_PROFILED = 2048;
const MOST_PROFILED = 16_384;

/** The doubles of `Slab` in assembly/montecarlo/profile.ts. */
const SLAB = { count: 0, sum: 1, squares: 2, length: 4 } as const;

interface Slab {
  readonly mean: number;
  /** The standard error that the mean would have from random points. From Sobol points it is smaller. */
  readonly noise: number;
}

/** The first replicate's first points are evenly spread. This many of them are searched for a cliff or a plateau. */
const PROBES = 256;

/** Whether a value repeats among others. Zeros do not count, since a smooth tail underflows to them. */
function hasPlateau(values: readonly number[]): boolean {
  const repeats = values.some((value, i) => value !== 0 && values.includes(value, i + 1));
  return repeats && values.some((value) => value !== values[0]);
}

/** Whether a slope is far steeper than those beside it, or stands far out from their trend. `xs` is in order. */
function hasCliff(xs: readonly number[], ys: readonly number[]): boolean {
  let largest = 0;
  for (const y of ys) largest = Math.max(largest, Math.abs(y));
  const slopes: number[] = [];
  for (let i = 1; i < xs.length; i++) slopes.push((ys[i] - ys[i - 1]) / (xs[i] - xs[i - 1]));
  for (let i = 0; i < slopes.length; i++) {
    const before = i > 0 ? slopes[i - 1] : 0;
    const after = i < slopes.length - 1 ? slopes[i + 1] : 0;
    if (Math.abs(slopes[i]) > STEP_STEEPNESS * Math.max(Math.abs(before), Math.abs(after))) return true;
    if (i < 2 || i >= slopes.length - 2) continue;
    const trend = Math.max(Math.abs(before - slopes[i - 2]), Math.abs(after - before), Math.abs(slopes[i + 2] - after));
    const excess = Math.abs(slopes[i] - (before + after) / 2);
    if (excess > STEP_STEEPNESS * trend && excess * (xs[i + 1] - xs[i]) > ROUNDING * largest) return true;
  }
  return false;
}

/** The slabs of the profile in a row, in order, without those that too few points fell in. */
function readProfile(doubles: Float64Array, row: number): Slab[] {
  const slabs: Slab[] = [];
  for (let at = row; at < row + BLOCK_POINTS; at += SLAB.length) {
    const count = doubles[at + SLAB.count];
    const mean = doubles[at + SLAB.sum] / count;
    const variance = Math.max(0, doubles[at + SLAB.squares] / count - mean * mean);
    if (count > 1) slabs.push({ mean, noise: Math.sqrt(variance / (count - 1)) });
  }
  return slabs;
}

/** A rise spans two slabs, since a step may lie inside one. */
function hasJump(slabs: readonly Slab[]): boolean {
  const rise = (i: number): number =>
    i < 1 || i >= slabs.length - 1 ? 0 : Math.abs(slabs[i + 1].mean - slabs[i - 1].mean);
  for (let i = 1; i < slabs.length - 1; i++) {
    const usual = Math.max(rise(i - 2), rise(i + 2), slabs[i - 1].noise, slabs[i + 1].noise);
    if (rise(i) > STEP_STEEPNESS * usual) return true;
  }
  return false;
}

/**
 * In one dimension, a step shows between neighbouring points. In several, a slanted step makes the replicates differ
 * by itself, and one across an axis shows in that axis's profile.
 */
export class StepSearch {
  found = false;
  readonly #dimensions: number;
  readonly #profiled: boolean;
  readonly #xs: number[] = [];
  readonly #ys: number[] = [];
  #seen = 0;

  constructor(dimensions: number, samples: number) {
    this.#dimensions = dimensions;
    this.#profiled = dimensions > 1 && samples >= FEWEST_PROFILED;
  }

  /** In one dimension the probes are kept in order of x, which for so few is quicker than a sort. */
  #addProbe(x: number, y: number): void {
    const xs = this.#xs;
    const ys = this.#ys;
    let at = xs.length;
    for (; this.#dimensions === 1 && at > 0 && xs[at - 1] > x; at--) {
      xs[at] = xs[at - 1];
      ys[at] = ys[at - 1];
    }
    xs[at] = x;
    ys[at] = y;
  }

  /** Takes in the current block. */
  inspect(kernel: MonteCarloExports, { doubles, pointsAt, valuesAt }: Sampler, count: number): void {
    if (this.#seen >= MOST_PROFILED) return;
    for (let i = 0; i < count && this.#ys.length < PROBES; i += REPLICATES) {
      this.#addProbe(doubles[pointsAt + i], doubles[valuesAt + i]);
    }
    if (this.#profiled) {
      if (this.#seen === 0) kernel.clearProfiles();
      kernel.addToProfiles(count, this.#ys[0]);
    }
    this.#seen += count;
  }

  /** Sets `found` from the blocks so far. */
  judge({ doubles, pointsAt }: Sampler): void {
    const dimensions = this.#dimensions;
    this.found = dimensions === 1 ? hasCliff(this.#xs, this.#ys) : hasPlateau(this.#ys);
    for (let axis = 0; this.#profiled && axis < dimensions; axis++) {
      this.found ||= hasJump(readProfile(doubles, pointsAt + (dimensions + axis) * BLOCK_POINTS));
    }
  }
}
