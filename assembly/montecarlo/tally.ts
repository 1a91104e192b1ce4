// Sums a run of values, for their mean and variance.
//
// What is summed is each value's distance from the first, so a large mean cancels before it can cost digits. The
// distances are scaled by a power of two where their squares would overflow or underflow.
import { rowAt, TURN_BYTES, TURN_POINTS, VALUES_ROW, WEIGHTS_ROW } from "./block";
import { add, both, mul, sub, sumOfLanes } from "./lanes";

/** src/montecarlo/sampler.ts reads these in this order. */
@unmanaged
class Tally {
  count: f64;
  hits: f64;
  pivot: f64;
  scale: f64;
  /** Of the scaled distances from the pivot. */
  sum: f64;
  sumOfSquares: f64;
  min: f64;
  max: f64;
}

export const TALLY = memory.data(offsetof<Tally>(), 16);
const tally = changetype<Tally>(TALLY);

/** The scale changes once the largest scaled distance is above this, or below its inverse. */
const SAFE_DISTANCE: f64 = 1e100;

export function clearTally(): void {
  memory.fill(TALLY, 0, offsetof<Tally>());
  tally.scale = 1;
  tally.min = Infinity;
  tally.max = -Infinity;
}

/** Fills the values up to a whole turn, and returns their end. */
function padValues(count: u32, filler: f64): usize {
  const values = rowAt(VALUES_ROW);
  for (; count % TURN_POINTS !== 0; count++) store<f64>(values + count * sizeof<f64>(), filler);
  return values + count * sizeof<f64>();
}

/** Adds a block of ones and zeros to the hits. False if there is a NaN among them. */
export function tallyHits(count: u32): bool {
  let hits = both(0);
  for (let at = rowAt(VALUES_ROW), end = padValues(count, 0); at < end; at += TURN_BYTES) {
    hits = add(hits, add(add(v128.load(at, 0), v128.load(at, 16)), add(v128.load(at, 32), v128.load(at, 48))));
  }
  tally.hits += sumOfLanes(hits);
  return Number.isFinite(tally.hits);
}

export function weighValues(count: u32): void {
  const values = rowAt(VALUES_ROW);
  const weights = rowAt(WEIGHTS_ROW);
  for (let at: usize = 0; at < count * sizeof<f64>(); at += 16) {
    v128.store(values + at, mul(v128.load(values + at), v128.load(weights + at)));
  }
}

function addDistances(end: usize): void {
  const pivot = both(tally.pivot);
  const scale = both(tally.scale);
  let sum = both(0);
  let squares = both(0);
  let least = both(tally.min);
  let most = both(tally.max);
  let at = rowAt(VALUES_ROW);
  do {
    const a = v128.load(at, 0);
    const b = v128.load(at, 16);
    const c = v128.load(at, 32);
    const d = v128.load(at, 48);
    least = f64x2.pmin(least, f64x2.pmin(f64x2.pmin(a, b), f64x2.pmin(c, d)));
    most = f64x2.pmax(most, f64x2.pmax(f64x2.pmax(a, b), f64x2.pmax(c, d)));
    const toA = mul(sub(a, pivot), scale);
    const toB = mul(sub(b, pivot), scale);
    const toC = mul(sub(c, pivot), scale);
    const toD = mul(sub(d, pivot), scale);
    sum = add(sum, add(add(toA, toB), add(toC, toD)));
    squares = add(squares, add(add(mul(toA, toA), mul(toB, toB)), add(mul(toC, toC), mul(toD, toD))));
    at += TURN_BYTES;
  } while (at < end);
  tally.sum += sumOfLanes(sum);
  tally.sumOfSquares += sumOfLanes(squares);
  tally.min = min(f64x2.extract_lane(least, 0), f64x2.extract_lane(least, 1));
  tally.max = max(f64x2.extract_lane(most, 0), f64x2.extract_lane(most, 1));
}

/** A power of two near 1 / `distance`. */
function scaleFor(distance: f64): f64 {
  return 1 / reinterpret<f64>(reinterpret<u64>(max(distance, f64.MIN_NORMAL_VALUE)) & reinterpret<u64>(Infinity));
}

/** Adds a block of values to the sums. False if that leaves them other than finite. */
export function tallyValues(count: u32): bool {
  if (tally.count === 0) tally.pivot = load<f64>(rowAt(VALUES_ROW));
  const end = padValues(count, tally.pivot);
  const sumBefore = tally.sum;
  const squaresBefore = tally.sumOfSquares;
  addDistances(end);

  const distance = max(tally.max - tally.pivot, tally.pivot - tally.min);
  const scaled = distance * tally.scale;
  if (distance > 0 && (scaled > SAFE_DISTANCE || scaled < 1 / SAFE_DISTANCE)) {
    const change = scaleFor(distance) / tally.scale;
    tally.scale = scaleFor(distance);
    tally.sum = sumBefore * change;
    tally.sumOfSquares = squaresBefore * change * change;
    addDistances(end);
  }
  tally.count += count;
  return Number.isFinite(tally.sum);
}
