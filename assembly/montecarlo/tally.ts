// Sums a run of values, for their mean and variance.
//
// What is summed is each value's distance from the first, so a large mean cancels before it can cost digits. The
// distances are scaled by a power of two where their squares would overflow or underflow. Each replicate has a column
// of the block, and so a lane of the sums, to itself; random points are summed alike.
import { REPLICATES, ROUND_BYTES, rowAt, TALLY_ROW, TURN_BYTES, VALUES_ROW, WEIGHTS_ROW } from "./block";
import { add, both, mul, sub, sumOfLanes } from "./lanes";

/** The tally's row starts with these lists, of a double for each replicate. src/montecarlo/read-tally.ts reads them. */
const HITS: usize = 0;
const SUMS = HITS + ROUND_BYTES;
const LOWS = SUMS + ROUND_BYTES;
const HIGHS = LOWS + ROUND_BYTES;
const TOTALS = HIGHS + ROUND_BYTES;

@unmanaged
class Totals {
  hits: f64;
  pivot: f64;
  scale: f64;
  /** Of the scaled distances from the pivot, as the sums are. */
  sumOfSquares: f64;
  min: f64;
  max: f64;
}

/** The scale changes once the largest scaled distance is above this, or below its inverse. */
const SAFE_DISTANCE: f64 = 1e100;

function totalsOf(tally: usize): Totals {
  return changetype<Totals>(tally + TOTALS);
}

export function clearTally(): void {
  const tally = rowAt(TALLY_ROW);
  let at = tally;
  do {
    v128.store(at, both(0), HITS);
    v128.store(at, both(0), SUMS);
    v128.store(at, both(Infinity), LOWS);
    v128.store(at, both(-Infinity), HIGHS);
    at += 16;
  } while (at < tally + ROUND_BYTES);
  const totals = totalsOf(tally);
  totals.hits = 0;
  totals.scale = 1;
  totals.sumOfSquares = 0;
  totals.min = Infinity;
  totals.max = -Infinity;
}

/** Fills the values up to a whole round, and returns their end. */
function padValues(count: u32, filler: f64): usize {
  const values = rowAt(VALUES_ROW);
  for (; count % REPLICATES !== 0; count++) store<f64>(values + count * sizeof<f64>(), filler);
  return values + count * sizeof<f64>();
}

function addTo(address: usize, amount: v128): void {
  v128.store(address, add(v128.load(address), amount));
}

/** Adds a block of ones and zeros to the hits. False if there is a NaN among them. */
export function tallyHits(count: u32): bool {
  const tally = rowAt(TALLY_ROW);
  const values = rowAt(VALUES_ROW);
  const end = padValues(count, 0);
  let all = both(0);
  for (let column: usize = 0; column < ROUND_BYTES; column += TURN_BYTES) {
    let a = both(0);
    let b = both(0);
    let c = both(0);
    let d = both(0);
    let at = values + column;
    do {
      a = add(a, v128.load(at, 0));
      b = add(b, v128.load(at, 16));
      c = add(c, v128.load(at, 32));
      d = add(d, v128.load(at, 48));
      at += ROUND_BYTES;
    } while (at < end);
    const hits = tally + HITS + column;
    addTo(hits, a);
    addTo(hits + 16, b);
    addTo(hits + 32, c);
    addTo(hits + 48, d);
    all = add(all, add(add(a, b), add(c, d)));
  }
  const totals = totalsOf(tally);
  totals.hits += sumOfLanes(all);
  return Number.isFinite(totals.hits);
}

export function weighValues(count: u32): void {
  const values = rowAt(VALUES_ROW);
  const weights = rowAt(WEIGHTS_ROW);
  for (let at: usize = 0; at < count * sizeof<f64>(); at += 16) {
    v128.store(values + at, mul(v128.load(values + at), v128.load(weights + at)));
  }
}

/** `pmin` and `pmax` pass over a NaN in their second operand. */
function widenExtremes(tally: usize, end: usize): void {
  const totals = totalsOf(tally);
  let least = both(totals.min);
  let most = both(totals.max);
  for (let column: usize = 0; column < ROUND_BYTES; column += TURN_BYTES / 2) {
    const lists = tally + column;
    let lowA = v128.load(lists, LOWS);
    let lowB = v128.load(lists, LOWS + 16);
    let highA = v128.load(lists, HIGHS);
    let highB = v128.load(lists, HIGHS + 16);
    let at = rowAt(VALUES_ROW) + column;
    do {
      const a = v128.load(at, 0);
      const b = v128.load(at, 16);
      lowA = f64x2.pmin(lowA, a);
      lowB = f64x2.pmin(lowB, b);
      highA = f64x2.pmax(highA, a);
      highB = f64x2.pmax(highB, b);
      at += ROUND_BYTES;
    } while (at < end);
    v128.store(lists, lowA, LOWS);
    v128.store(lists, lowB, LOWS + 16);
    v128.store(lists, highA, HIGHS);
    v128.store(lists, highB, HIGHS + 16);
    least = f64x2.pmin(least, f64x2.pmin(lowA, lowB));
    most = f64x2.pmax(most, f64x2.pmax(highA, highB));
  }
  totals.min = min(f64x2.extract_lane(least, 0), f64x2.extract_lane(least, 1));
  totals.max = max(f64x2.extract_lane(most, 0), f64x2.extract_lane(most, 1));
}

/** Makes the scale a power of two near 1 / `distance`. */
function rescale(tally: usize, distance: f64): void {
  const totals = totalsOf(tally);
  const scale =
    1 / reinterpret<f64>(reinterpret<u64>(max(distance, f64.MIN_NORMAL_VALUE)) & reinterpret<u64>(Infinity));
  const change = scale / totals.scale;
  totals.scale = scale;
  totals.sumOfSquares = totals.sumOfSquares * change * change;
  for (let at = tally + SUMS; at < tally + LOWS; at += 16) v128.store(at, mul(v128.load(at), both(change)));
}

function addDistances(tally: usize, end: usize): void {
  const totals = totalsOf(tally);
  const pivot = both(totals.pivot);
  const scale = both(totals.scale);
  let squares = both(0);
  for (let column: usize = 0; column < ROUND_BYTES; column += TURN_BYTES) {
    let sumA = both(0);
    let sumB = both(0);
    let sumC = both(0);
    let sumD = both(0);
    let at = rowAt(VALUES_ROW) + column;
    do {
      const a = mul(sub(v128.load(at, 0), pivot), scale);
      const b = mul(sub(v128.load(at, 16), pivot), scale);
      const c = mul(sub(v128.load(at, 32), pivot), scale);
      const d = mul(sub(v128.load(at, 48), pivot), scale);
      sumA = add(sumA, a);
      sumB = add(sumB, b);
      sumC = add(sumC, c);
      sumD = add(sumD, d);
      squares = add(squares, add(add(mul(a, a), mul(b, b)), add(mul(c, c), mul(d, d))));
      at += ROUND_BYTES;
    } while (at < end);
    const sums = tally + SUMS + column;
    addTo(sums, sumA);
    addTo(sums + 16, sumB);
    addTo(sums + 32, sumC);
    addTo(sums + 48, sumD);
  }
  totals.sumOfSquares += sumOfLanes(squares);
}

/** Adds a block of values to the sums. False if that leaves them other than finite. */
export function tallyValues(count: u32): bool {
  const tally = rowAt(TALLY_ROW);
  const totals = totalsOf(tally);
  const isEmpty = totals.min > totals.max;
  if (isEmpty) totals.pivot = load<f64>(rowAt(VALUES_ROW));
  widenExtremes(tally, padValues(count, NaN));

  const distance = max(totals.max - totals.pivot, totals.pivot - totals.min);
  const scaled = distance * totals.scale;
  if (distance > 0 && (scaled > SAFE_DISTANCE || scaled < 1 / SAFE_DISTANCE)) rescale(tally, distance);
  addDistances(tally, padValues(count, totals.pivot));
  return Number.isFinite(totals.sumOfSquares);
}
