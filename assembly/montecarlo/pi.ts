// Counts the random points of a square that fall inside its inscribed circle.
//
// Random bits are the cost, so a point first gets only 16 for each coordinate, which choose a cell of a 65536² grid.
// One `dot` instruction gives x² + y² for four cells. That decides all but one point in 7000: those whose cell lies so
// near the circle that it may be crossed. They get 32 more bits a coordinate, for their place within the cell.
import { hash, Purpose } from "./philox";
import { fillWithBits, startStream } from "./random";

const RADIUS_SQUARED = 1 << 30;
/** Across a cell near the circle, x² + y² changes by less than this: 2(|x| + |y|) + 2, with |x| + |y| ≤ √2·32770. */
const MARGIN = 92_700;

const POINT_BYTES: u32 = 4;
/** Points that share one test for a near cell. More would save tests, but lengthen the search when it succeeds. */
const GROUP_POINTS: u32 = 32;
/** Points drawn at a time: enough to hide the generator's entry and exit, and well inside the L1 cache. */
const BATCH_POINTS: u32 = 2048;

const CELLS = memory.data(BATCH_POINTS * POINT_BYTES, 64);
const PLACE_IN_CELL = memory.data(16, 16);

/** For four cells: negative if wholly inside the circle, from 0 to 2·MARGIN if near it, and above that if outside. */
function clearance(cells: v128): v128 {
  return i32x4.sub(i32x4.dot_i16x8_s(cells, cells), i32x4.splat(RADIUS_SQUARED - MARGIN));
}

function isInside(cell: usize, seed: u64, index: u64): bool {
  const coarse = i32x4.extract_lane(clearance(v128.load32_zero(cell)), 0);
  if (<u32>coarse > <u32>(2 * MARGIN)) return coarse < 0;
  hash(PLACE_IN_CELL, seed, Purpose.PiPlaceInCell, index, 0);
  const x = <f64>load<i16>(cell) + (<f64>load<u32>(PLACE_IN_CELL) + 0.5) / 4294967296.0;
  const y = <f64>load<i16>(cell, 2) + (<f64>load<u32>(PLACE_IN_CELL, 4) + 0.5) / 4294967296.0;
  return x * x + y * y < RADIUS_SQUARED;
}

/** The hits in the groups that `countClearGroups` last passed. */
let clearHits: u32 = 0;

/** Counts whole groups from `group` on, and returns where it stopped: at `end`, or at a group with a near cell. */
function countClearGroups(group: usize, end: usize): usize {
  let hits = i32x4.splat(0);
  do {
    const a = clearance(v128.load(group, 0));
    const b = clearance(v128.load(group, 16));
    const c = clearance(v128.load(group, 32));
    const d = clearance(v128.load(group, 48));
    const e = clearance(v128.load(group, 64));
    const f = clearance(v128.load(group, 80));
    const g = clearance(v128.load(group, 96));
    const h = clearance(v128.load(group, 112));
    const nearest = i32x4.min_u(least(a, b, c, d), least(e, f, g, h));
    if (v128.any_true(i32x4.le_u(nearest, i32x4.splat(2 * MARGIN)))) break;
    hits = i32x4.add(hits, i32x4.add(negatives(a, b, c, d), negatives(e, f, g, h)));
    group += GROUP_POINTS * POINT_BYTES;
  } while (group < end);
  clearHits =
    i32x4.extract_lane(hits, 0) +
    i32x4.extract_lane(hits, 1) +
    i32x4.extract_lane(hits, 2) +
    i32x4.extract_lane(hits, 3);
  return group;
}

function least(a: v128, b: v128, c: v128, d: v128): v128 {
  return i32x4.min_u(i32x4.min_u(a, b), i32x4.min_u(c, d));
}

function negatives(a: v128, b: v128, c: v128, d: v128): v128 {
  return i32x4.add(
    i32x4.add(i32x4.shr_u(a, 31), i32x4.shr_u(b, 31)),
    i32x4.add(i32x4.shr_u(c, 31), i32x4.shr_u(d, 31)),
  );
}

function countBatch(seed: u64, first: u64, count: u32): u32 {
  const end = CELLS + count * POINT_BYTES;
  const groupsEnd = end - (count % GROUP_POINTS) * POINT_BYTES;
  let hits: u32 = 0;
  let cell = CELLS;
  while (cell < end) {
    if (cell < groupsEnd) {
      cell = countClearGroups(cell, groupsEnd);
      hits += clearHits;
    }
    for (const stop = min(end, cell + GROUP_POINTS * POINT_BYTES); cell < stop; cell += POINT_BYTES) {
      hits += <u32>isInside(cell, seed, first + (cell - CELLS) / POINT_BYTES);
    }
  }
  return hits;
}

/** The hits among `count` points of the stream that starts at point `first`. */
export function countPiHits(seed: f64, first: f64, count: u32): u32 {
  startStream(<u64>seed, Purpose.PiCells, <u64>first);
  let hits: u32 = 0;
  for (let done: u32 = 0; done < count; done += BATCH_POINTS) {
    const points = min(BATCH_POINTS, count - done);
    fillWithBits(CELLS, points * POINT_BYTES);
    hits += countBatch(<u64>seed, <u64>first + done, points);
  }
  return hits;
}
