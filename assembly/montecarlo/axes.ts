// The range of each variable, and the change of variable that brings an infinite one within reach.
import { allocate } from "../shared/arena";
import { FIRST_AXIS_ROW, ROW_BYTES, rowAt, WEIGHTS_ROW } from "./block";

@unmanaged
export class Axis {
  low: f64;
  high: f64;
  /** Points are drawn from `start` to `start + width`: the range itself, or 0 to 1 if that is infinite. */
  start: f64;
  width: f64;
}

let axes: usize = 0;
export let dimensions: u32 = 0;
export let hasInfiniteAxis = false;

export function allocateAxes(count: u32): void {
  axes = allocate(count * offsetof<Axis>());
  dimensions = count;
  hasInfiniteAxis = false;
}

export function axisAt(index: u32): Axis {
  assert(index < dimensions);
  return changetype<Axis>(axes + index * offsetof<Axis>());
}

export function setAxis(index: u32, low: f64, high: f64): void {
  assert(low <= high);
  const axis = axisAt(index);
  const finite = Number.isFinite(low) && Number.isFinite(high);
  axis.low = low;
  axis.high = high;
  axis.start = finite ? low : 0;
  axis.width = finite ? high - low : 1;
  if (!finite) hasInfiniteAxis = true;
}

/** x = end ± u / (1 − u), so |dx/du| = 1 / (1 − u)². */
function stretchToHalfLine(row: usize, weights: usize, count: u32, end: f64, direction: f64): void {
  const one = f64x2.splat(1);
  for (let at: usize = 0; at < count * sizeof<f64>(); at += 16) {
    const u = v128.load(row + at);
    const far = f64x2.div(one, f64x2.sub(one, u));
    v128.store(row + at, f64x2.add(f64x2.splat(end), f64x2.mul(f64x2.mul(u, f64x2.splat(direction)), far)));
    v128.store(weights + at, f64x2.mul(v128.load(weights + at), f64x2.mul(far, far)));
  }
}

/** x = (1 / (1 − u) − 1 / u) / 4, which puts half the points within 2/3 of 0. */
function stretchToLine(row: usize, weights: usize, count: u32): void {
  const one = f64x2.splat(1);
  const quarter = f64x2.splat(0.25);
  for (let at: usize = 0; at < count * sizeof<f64>(); at += 16) {
    const u = v128.load(row + at);
    const rest = f64x2.sub(one, u);
    const both = f64x2.div(one, f64x2.mul(u, rest));
    const right = f64x2.mul(u, both);
    const left = f64x2.mul(rest, both);
    const slope = f64x2.mul(f64x2.add(f64x2.mul(right, right), f64x2.mul(left, left)), quarter);
    v128.store(row + at, f64x2.mul(f64x2.sub(right, left), quarter));
    v128.store(weights + at, f64x2.mul(v128.load(weights + at), slope));
  }
}

/** Moves the coordinates of infinite axes from (0, 1) to their range, and weighs each point by the stretch. */
export function stretchInfiniteAxes(count: u32): void {
  const weights = rowAt(WEIGHTS_ROW);
  for (let at: usize = 0; at < ROW_BYTES; at += 16) v128.store(weights + at, f64x2.splat(1));
  for (let index: u32 = 0; index < dimensions; index++) {
    const axis = axisAt(index);
    const row = rowAt(FIRST_AXIS_ROW + index);
    if (!Number.isFinite(axis.low) && !Number.isFinite(axis.high)) stretchToLine(row, weights, count);
    else if (!Number.isFinite(axis.high)) stretchToHalfLine(row, weights, count, axis.low, 1);
    else if (!Number.isFinite(axis.low)) stretchToHalfLine(row, weights, count, axis.high, -1);
  }
}
