// How a function's mean changes along one axis: the axis is cut into slabs, and the values in each are summed.
import { type Axis, isFiniteAxis } from "./box.js";

/** A power of two. More would tell a smaller step from a slope; fewer, from the noise. */
export const SLABS = 64;

/** The layout of a slab's sums. */
const COUNT = 0;
const SUM = 1;
const SQUARES = 2;
const FIELDS = 3;

export interface Slab {
  readonly mean: number;
  /** The standard error that the mean would have from random points. From Sobol points it is smaller. */
  readonly noise: number;
}

export class Profile {
  readonly #finite: boolean;
  readonly #origin: number;
  readonly #slabsPerUnit: number;
  readonly #sums = new Float64Array(SLABS * FIELDS);

  constructor(axis: Axis) {
    const { low, high } = axis;
    this.#finite = isFiniteAxis(axis);
    this.#origin = [low, high].find(Number.isFinite) ?? 0;
    this.#slabsPerUnit = SLABS / (high - low);
  }

  /** `pivot` is any one value, the same each time. Taking it off keeps a large mean from swallowing the noise. */
  add(doubles: Float64Array, coordinatesAt: number, valuesAt: number, count: number, pivot: number): void {
    const sums = this.#sums;
    for (let i = 0; i < count; i++) {
      const offset = doubles[coordinatesAt + i] - this.#origin;
      const place = this.#finite ? offset * this.#slabsPerUnit : (SLABS / 2) * (1 + offset / (1 + Math.abs(offset)));
      const slab = FIELDS * (place & (SLABS - 1));
      const value = doubles[valuesAt + i] - pivot;
      sums[slab + COUNT]++;
      sums[slab + SUM] += value;
      sums[slab + SQUARES] += value * value;
    }
  }

  /** In order, without those that too few points fell in. */
  slabs(): Slab[] {
    const sums = this.#sums;
    const slabs: Slab[] = [];
    for (let slab = 0; slab < sums.length; slab += FIELDS) {
      const count = sums[slab + COUNT];
      const mean = sums[slab + SUM] / count;
      const variance = Math.max(0, sums[slab + SQUARES] / count - mean * mean);
      if (count > 1) slabs.push({ mean, noise: Math.sqrt(variance / (count - 1)) });
    }
    return slabs;
  }
}
