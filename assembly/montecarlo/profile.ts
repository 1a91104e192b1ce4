// Measures the steps in a JS function, which, unlike an expression, does not show its comparisons. Beside a step that
// lies across an axis, Sobol replicates can all agree and still be wrong; a slanted one makes them differ by itself.
//
// Each axis is cut into slabs, and the mean value in each makes the axis's profile. The profiles take the rows that
// a program would have.
import { axisAt, dimensions } from "./axes";
import { FIRST_AXIS_ROW, ROW_BYTES, rowAt, VALUES_ROW } from "./block";

const SLABS_PER_ROW: u32 = 64;
const SLAB_BYTES = ROW_BYTES / SLABS_PER_ROW;

/** Sums over the points in a slab, and in the end their means. */
@unmanaged
class Slab {
  count: f64;
  place: f64;
  value: f64;
}

/** The first value. Taking it off all the others keeps a large mean from swallowing a step. */
let pivot: f64 = 0;
let rowsPerProfile: u32 = 1;

function profileOf(axis: u32): usize {
  return rowAt(FIRST_AXIS_ROW + dimensions + axis * rowsPerProfile);
}

function slabAt(profile: usize, index: u32): Slab {
  return changetype<Slab>(profile + index * SLAB_BYTES);
}

/** Call it with the first block tallied. More rows tell a smaller step from a curve; fewer, from the noise. */
export function startProfiles(rowsEach: u32): void {
  rowsPerProfile = rowsEach;
  memory.fill(profileOf(0), 0, dimensions * rowsEach * ROW_BYTES);
  pivot = load<f64>(rowAt(VALUES_ROW));
}

/** Takes in the current block, once it has been tallied. */
export function addToProfiles(count: u32): void {
  const values = rowAt(VALUES_ROW);
  const slabs = rowsPerProfile * SLABS_PER_ROW;
  for (let axis: u32 = 0; axis < dimensions; axis++) {
    const low = axisAt(axis).low;
    const high = axisAt(axis).high;
    const origin = Number.isFinite(low) ? low : Number.isFinite(high) ? high : 0;
    const bounded = Number.isFinite(high - low);
    const slabsPerUnit = <f64>slabs / (high - low);
    const coordinates = rowAt(FIRST_AXIS_ROW + axis);
    const profile = profileOf(axis);
    for (let at: usize = 0; at < count * sizeof<f64>(); at += sizeof<f64>()) {
      const offset = load<f64>(coordinates + at) - origin;
      const place = bounded ? offset * slabsPerUnit : <f64>(slabs / 2) * (1 + offset / (1 + abs(offset)));
      const slab = slabAt(profile, min(<u32>(<i32>place), slabs - 1));
      slab.count += 1;
      slab.place += place;
      slab.value += load<f64>(values + at) - pivot;
    }
  }
}

/** Turns the sums into means, closes up the empty slabs, and gives the number left. */
function takeMeans(profile: usize): u32 {
  let filled: u32 = 0;
  for (let index: u32 = 0; index < rowsPerProfile * SLABS_PER_ROW; index++) {
    const sums = slabAt(profile, index);
    if (sums.count === 0) continue;
    const means = slabAt(profile, filled++);
    means.place = sums.place / sums.count;
    means.value = sums.value / sums.count;
  }
  return filled;
}

function slope(from: Slab, to: Slab): f64 {
  return (to.value - from.value) / (to.place - from.place);
}

/** The step between b and c that, added to a parabola, passes through all four. */
function stepBetween(a: Slab, b: Slab, c: Slab, d: Slab): f64 {
  const shareOfLast = (c.place - a.place) / (c.place - a.place + (d.place - b.place));
  const smoothSlope = slope(a, b) + shareOfLast * (slope(c, d) - slope(a, b));
  return abs(slope(b, c) - smoothSlope) * (c.place - b.place);
}

/** The largest step that the profiles could hide. For a smooth function it is their noise. This uses them up. */
export function largestStep(): f64 {
  let largest: f64 = 0;
  for (let axis: u32 = 0; axis < dimensions; axis++) {
    const profile = profileOf(axis);
    const slabs = takeMeans(profile);
    // Every other slab, since a step may lie inside one.
    for (let i: u32 = 0; i + 6 < slabs; i++) {
      const step = stepBetween(
        slabAt(profile, i),
        slabAt(profile, i + 2),
        slabAt(profile, i + 4),
        slabAt(profile, i + 6),
      );
      largest = max(largest, step);
    }
  }
  return largest;
}
