// Looks for steps in a JS function's values. Beside a lone step, Sobol replicates can all agree and still be wrong,
// so the error bar has to know; and a function, unlike an expression, does not show its comparisons.
import { BLOCK_POINTS, type MonteCarloExports, REPLICATES } from "./kernel.js";
import type { Sampler } from "./sampler.js";

/** A rise counts as a step if it is this many times as steep as the rises on both sides of it. */
const STEP_STEEPNESS = 4;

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

function hasCliff(xs: readonly number[], ys: readonly number[]): boolean {
  const order = [...xs.keys()].sort((i, j) => xs[i] - xs[j]);
  const slopes = order.slice(1).map((j, i) => Math.abs((ys[j] - ys[order[i]]) / (xs[j] - xs[order[i]])));
  return slopes.some((slope, i) => slope > STEP_STEEPNESS * Math.max(slopes[i - 1] ?? 0, slopes[i + 1] ?? 0));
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

  /** Takes in the current block. */
  inspect(kernel: MonteCarloExports, { doubles, pointsAt, valuesAt }: Sampler, count: number): void {
    if (this.#seen >= MOST_PROFILED) return;
    for (let i = 0; i < count && this.#ys.length < PROBES; i += REPLICATES) {
      this.#xs.push(doubles[pointsAt + i]);
      this.#ys.push(doubles[valuesAt + i]);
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
