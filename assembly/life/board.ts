// A bounded board, and how it is stepped.
//
// A row is k vectors, and cell x is bit x / k of vector x mod k. So a cell's neighbours are the same bit of the vectors
// beside it, and only the row's two ends need a shift: it is kept ready in a seam vector on either side.
//
// A pass takes a band of rows through many generations while it is in the cache, before the next band. Each generation
// lies one row higher than the last, so all that it needs is there already and nothing is computed twice.
import { allocate, allocateZeroed, mark, releaseTo } from "../shared/arena";
import { OVERRUN } from "./scratch";
import { Layout, Sweep } from "./sweep";

/** Each column of a band starts with two extra row sums, but a band should stay in the L1 cache. */
const BAND_ROWS = 48;
/** More generations in a pass save trips to main memory. */
const MAX_PASS_GENERATIONS = 64;
/** A torus steps a halo of one row a generation on either side. This keeps that under 1/32 of the work. */
const ROWS_PER_HALO_ROW = 64;
/** A board with more in its rows comes from main memory. On smaller ones, preloading costs more than it saves. */
const MAX_CACHED_BYTES = 12 << 20;
const CACHE_LINE = 64;

export let width = 0;
export let height = 0;
/** k, the vectors in a row without its seams. */
export let vectors = 0;
export let stride = 0;
/** Row 0 of this generation, at its west seam. */
export let front: usize = 0;
let back: usize = 0;
/** Room for a row of vectors, and for a row of bytes. */
export let spareRow: usize = 0;
export let rowBytes: usize = 0;

let wrapsAcross = false;
let wrapsDown = false;
let passGenerations = 0;

/** Where `mendSeams` finds a row's last cell, and the place that is read as that cell's east neighbour. */
let lastCellByte: usize = 0;
let lastCellMask = 0;
let beyondVector: usize = 0;
const BEYOND_MASK = memory.data(16, 16);

/** Lays out a dead board whose rows are `rowStride` bytes apart. */
export function layOutBoard(columns: i32, rows: i32, rowStride: i32, across: bool, down: bool): void {
  width = columns;
  height = rows;
  vectors = (columns + 127) >> 7;
  stride = rowStride;
  assert(columns > 0 && rows > 0 && stride >= (vectors + 2) * 16);
  wrapsAcross = across;
  wrapsDown = down;
  passGenerations = down ? max(1, min(rows / ROWS_PER_HALO_ROW, MAX_PASS_GENERATIONS)) : MAX_PASS_GENERATIONS;

  const margin = stride * (down ? passGenerations : 1);
  const bufferBytes = <u64>stride * rows + 2 * margin;
  const rowBytesLength = vectors * 128 + OVERRUN;
  // Growing the memory is slow, so it is done once.
  const start = mark();
  allocate(2 * bufferBytes + stride + rowBytesLength + 4 * OVERRUN);
  releaseTo(start);
  front = allocateZeroed(bufferBytes) + margin;
  back = allocateZeroed(bufferBytes) + margin;
  spareRow = allocate(stride);
  rowBytes = allocate(rowBytesLength);

  const lastBit = (columns - 1) / vectors;
  const lastVector = 16 + ((columns - 1) % vectors) * 16;
  lastCellByte = lastVector + (lastBit >> 3);
  lastCellMask = 1 << (lastBit & 7);
  beyondVector = lastVector + 16;
  v128.store(BEYOND_MASK, i32x4.splat(0));
  store<u8>(BEYOND_MASK + (lastBit >> 3), lastCellMask);
}

export function boardAddress(): usize {
  return front;
}

/** Gives the cells at both ends of each row their neighbours. The bits past those may hold anything. */
function mendSeams(row: usize, rows: i32): void {
  const step = stride;
  const last = <usize>vectors * 16;
  const zero = i32x4.splat(0);
  const end = row + rows * step;
  for (let at = row; at < end; at += step) {
    const first = v128.load(at, 16);
    const final = v128.load(at + last);
    v128.store(at, v128.or(i64x2.add(final, final), i64x2.shr_u(i64x2.shuffle(final, zero, 3, 0), 63)));
    v128.store(at + last, v128.or(i64x2.shr_u(first, 1), i64x2.shl(i64x2.shuffle(first, zero, 1, 2), 63)), 16);
  }

  const beyond = beyondVector;
  const beyondMask = v128.load(BEYOND_MASK);
  if (wrapsAcross) {
    const lastByte = lastCellByte;
    const lastMask = i32x4.replace_lane(zero, 0, lastCellMask);
    const ones = i8x16.splat(1);
    for (let at = row; at < end; at += step) {
      const lastCell = i8x16.min_u(v128.and(v128.load8_splat(at + lastByte), lastMask), ones);
      const firstCell = v128.and(i8x16.sub(zero, v128.and(v128.load8_splat(at, 16), ones)), beyondMask);
      v128.store(at, v128.or(v128.load(at), lastCell));
      v128.store(at + beyond, v128.or(v128.andnot(v128.load(at + beyond), beyondMask), firstCell));
    }
  } else if (width % 128 !== 0) {
    for (let at = row; at < end; at += step) v128.store(at + beyond, v128.andnot(v128.load(at + beyond), beyondMask));
  }
}

/** To be called between any change of the cells and the next step. */
export function mendBoard(): void {
  mendSeams(front, height);
}

/** Reads two ranges in order, which memory serves far faster than a walk down their columns. */
function preload(first: usize, second: usize, bytes: i32): void {
  let seen = 0;
  for (let offset = 0; offset < bytes; offset += CACHE_LINE)
    seen |= load<i32>(first + offset) | load<i32>(second + offset);
  // Or the compiler would drop the loop.
  store<i32>(spareRow, seen);
}

/** One band's share of a pass. Exported so that it stays a function, which V8 can optimise during a long step. */
export function stepBand(top: i32, generations: i32, firstRow: i32, endRow: i32): void {
  const step = stride;
  const rowEnd = <usize>vectors * 16;
  for (let generation = 0; generation < generations; generation++) {
    const y = max(top - generation, firstRow);
    const rows = min(top - generation + BAND_ROWS, endRow) - y;
    if (rows <= 0) continue;
    const from = (generation & 1 ? back : front) + y * step;
    const to = (generation & 1 ? front : back) + y * step;
    if (generation === 0 && step * height > MAX_CACHED_BYTES) preload(from, to, (rows + 1) * step);
    for (let column: usize = 16; column <= rowEnd; column += 16) {
      Sweep.column(Layout.Board, from + column, to + column, step, rows);
    }
    mendSeams(to, rows);
  }
}

/** Steps the rows from `firstRow` up to `endRow`. At a cut, one more row goes wrong each generation. */
export function stepBoard(generations: i32, firstRow: i32, endRow: i32): void {
  assert(firstRow >= 0 && endRow <= height);
  while (generations > 0) {
    const pass = min(generations, passGenerations);
    let overhang = 0;
    if (wrapsDown) {
      const haloBytes = pass * stride;
      memory.copy(front - haloBytes, front + height * stride - haloBytes, haloBytes);
      memory.copy(front + height * stride, front, haloBytes);
      overhang = pass - 1;
    }
    const end = endRow + overhang;
    for (let top = firstRow - overhang; top - pass + 1 < end; top += BAND_ROWS) {
      stepBand(top, pass, firstRow - overhang, end);
    }
    if (pass & 1) {
      const oldFront = front;
      front = back;
      back = oldFront;
    }
    generations -= pass;
  }
}
