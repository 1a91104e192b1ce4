// How a function's mean changes along each axis: the axis is cut into slabs, and the values in each are summed.
// src/montecarlo/steps.ts looks for jumps in these profiles. Each takes a row, where a program would have its own.
import { axisAt, dimensions } from "./axes";
import { FIRST_AXIS_ROW, ROW_BYTES, rowAt, VALUES_ROW } from "./block";

/** A power of two. More would tell a smaller step from a slope; fewer, from the noise. */
const SLABS: u32 = 64;
const SLAB_BYTES = ROW_BYTES / SLABS;

@unmanaged
class Slab {
  count: f64;
  sum: f64;
  squares: f64;
}

function profileOf(axis: u32): usize {
  return rowAt(FIRST_AXIS_ROW + dimensions + axis);
}

export function clearProfiles(): void {
  memory.fill(profileOf(0), 0, dimensions * ROW_BYTES);
}

/** `pivot` is any one value, the same each time. Taking it off keeps a large mean from swallowing the noise. */
export function addToProfiles(count: u32, pivot: f64): void {
  const values = rowAt(VALUES_ROW);
  for (let axis: u32 = 0; axis < dimensions; axis++) {
    const low = axisAt(axis).low;
    const high = axisAt(axis).high;
    const origin = Number.isFinite(low) ? low : Number.isFinite(high) ? high : 0;
    const bounded = Number.isFinite(high - low);
    const slabsPerUnit = SLABS / (high - low);
    const coordinates = rowAt(FIRST_AXIS_ROW + axis);
    const profile = profileOf(axis);
    for (let at: usize = 0; at < count * sizeof<f64>(); at += sizeof<f64>()) {
      const offset = load<f64>(coordinates + at) - origin;
      const place = bounded ? offset * slabsPerUnit : (SLABS / 2) * (1 + offset / (1 + abs(offset)));
      const slab = changetype<Slab>(profile + (<i32>place & (SLABS - 1)) * SLAB_BYTES);
      const value = load<f64>(values + at) - pivot;
      slab.count += 1;
      slab.sum += value;
      slab.squares += value * value;
    }
  }
}
