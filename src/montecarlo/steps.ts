// Looks for steps in a JS function's values. Beside a lone step, Sobol replicates can all agree and still be wrong,
// so the error bar has to know; and a function, unlike an expression, does not show its comparisons.
import type { Axis } from "./box.js";
import { BLOCK_POINTS } from "./kernel.js";
import { Profile, SLABS, type Slab } from "./profile.js";
import type { Sampler } from "./sampler.js";

/** A rise counts as a step if it is this many times as steep as the rises on both sides of it. */
const STEP_STEEPNESS = 4;

/** Profiles are of a run's first points. Fewer would show only noise; more would cost as much as the calls. */
const PROFILED_SHARE = 1 / 4;
const FEWEST_POINTS = 32 * SLABS;
const MOST_POINTS = 256 * SLABS;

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
  readonly #dimensions: number;
  readonly #profiles: Profile[];
  readonly #wanted: number;
  #seen = 0;
  #firstValue = 0;
  #inFirstBlock = false;

  constructor(axes: readonly Axis[], samples: number) {
    this.#dimensions = axes.length;
    const profiled = axes.length > 1 && samples >= FEWEST_POINTS;
    this.#profiles = profiled ? axes.map((axis) => new Profile(axis)) : [];
    this.#wanted = profiled ? Math.min(Math.max(FEWEST_POINTS, samples * PROFILED_SHARE), MOST_POINTS) : 1;
  }

  /** Takes in the current block. */
  inspect({ doubles, pointsAt, valuesAt }: Sampler, count: number): void {
    if (this.#seen >= this.#wanted) return;
    if (this.#seen === 0) {
      const row = (start: number): Float64Array => doubles.subarray(start, start + count);
      this.#firstValue = doubles[valuesAt];
      this.#inFirstBlock = this.#dimensions === 1 ? hasCliff(row(pointsAt), row(valuesAt)) : hasPlateau(row(valuesAt));
    }
    for (let axis = 0; axis < this.#profiles.length; axis++) {
      this.#profiles[axis].add(doubles, pointsAt + axis * BLOCK_POINTS, valuesAt, count, this.#firstValue);
    }
    this.#seen += count;
  }

  get found(): boolean {
    return this.#inFirstBlock || this.#profiles.some((profile) => hasJump(profile.slabs()));
  }
}
