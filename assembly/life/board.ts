// A bounded board, and how it is stepped.
//
// A row is k vectors, and cell x is bit x / k of vector x mod k. So a cell's neighbours are the same bit of the vectors
// beside it, and only the row's two ends need a shift: it is kept ready in a seam vector on either side.
//
// A pass takes a band of rows through many generations while it is in the cache, before the next band. Each generation
// lies one row higher than the last, so all that it needs is there already and nothing is computed twice.
//
// Every second generation is written over the board itself. The others are needed only around the band, so they live in
// a window that slides down with it and stays in the cache. That halves the memory, and the traffic to it.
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
/** Row 0, at its west seam. */
export let board: usize = 0;
/** The window's memory, and where its row 0 would be if it reached so far. */
let window: usize = 0;
let windowOrigin: usize = 0;
/** Room for a row of vectors, and for a row of bytes. */
export let spareRow: usize = 0;
export let rowBytes: usize = 0;
/** A row with the bits that are cells. */
export let cellMasks: usize = 0;

let wrapsAcross = false;
let wrapsDown = false;
let passGenerations = 0;

/** Where `mendSeams` finds a row's last cell, and the place that is read as that cell's east neighbour. */
let lastCellByte: usize = 0;
let lastCellMask = 0;
let beyondVector: usize = 0;
const BEYOND_MASK = memory.data(16, 16);

/** The lowest `count` bits of a 64-bit lane, for any count. */
function lowBits(count: i32): i64 {
  return count <= 0 ? 0 : count >= 64 ? -1 : ((<i64>1) << count) - 1;
}

/** Lays out a dead board whose rows are `rowStride` bytes apart. */
export function layOutBoard(columns: i32, rows: i32, rowStride: i32, across: bool, down: bool): void {
  width = columns;
  height = rows;
  vectors = (columns + 127) >> 7;
  stride = rowStride;
  assert(columns > 0 && rows > 0 && stride >= (vectors + 2) * 16);
  wrapsAcross = across;
  wrapsDown = down;
  // An even pass needs no copying.
  passGenerations = down
    ? max(min(rows, 2), min(rows / ROWS_PER_HALO_ROW, MAX_PASS_GENERATIONS) & ~1)
    : MAX_PASS_GENERATIONS;

  const marginRows = down ? passGenerations : 1;
  const boardRows = rows + 2 * marginRows;
  const boardBytes = <u64>stride * boardRows;
  const windowBytes = stride * (min(boardRows, passGenerations + BAND_ROWS) + 2);
  const rowBytesLength = vectors * 128 + OVERRUN;
  // Growing the memory is slow, so it is done once.
  const start = mark();
  allocate(boardBytes + windowBytes + 2 * stride + rowBytesLength + 5 * OVERRUN);
  releaseTo(start);
  board = allocateZeroed(boardBytes) + marginRows * stride;
  window = allocateZeroed(windowBytes);
  spareRow = allocate(stride);
  rowBytes = allocate(rowBytesLength);
  cellMasks = allocateZeroed(stride);
  for (let i = 0; i < vectors; i++) {
    const cells = (columns - i + vectors - 1) / vectors;
    v128.store(cellMasks + i * 16, i64x2(lowBits(cells), lowBits(cells - 64)), 16);
  }

  const lastBit = (columns - 1) / vectors;
  const lastVector = 16 + ((columns - 1) % vectors) * 16;
  lastCellByte = lastVector + (lastBit >> 3);
  lastCellMask = 1 << (lastBit & 7);
  beyondVector = lastVector + 16;
  v128.store(BEYOND_MASK, i32x4.splat(0));
  store<u8>(BEYOND_MASK + (lastBit >> 3), lastCellMask);
}

export function boardAddress(): usize {
  return board;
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
  mendSeams(board, height);
}

/** Reads a range in order, which memory serves far faster than a walk down its columns. */
function preload(start: usize, bytes: i32): void {
  let seen = 0;
  for (let at = start; at < start + bytes; at += CACHE_LINE) seen |= load<i32>(at);
  // Or the compiler would drop the loop.
  store<i32>(spareRow, seen);
}

/** A pass has to end on the board, so an odd one starts with a turn that only copies the rows to the window. */
function turnsOf(generations: i32): i32 {
  return generations + (generations & 1);
}

/** Moves the window to the band at `top`. It keeps the rows above that, and shows dead rows beyond the edges. */
function slideWindow(top: i32, turns: i32, firstRow: i32, endRow: i32): void {
  const windowTop = max(top - turns, firstRow - 1);
  if (top > firstRow) memory.copy(window, windowOrigin + windowTop * stride, (min(top, endRow) - windowTop) * stride);
  windowOrigin = window - windowTop * stride;
  if (windowTop < firstRow) memory.fill(window, 0, stride);
  if (endRow <= top + BAND_ROWS) memory.fill(windowOrigin + endRow * stride, 0, stride);
}

/** One band's share of a pass. Exported so that it stays a function, which V8 can optimise during a long step. */
export function stepBand(top: i32, generations: i32, firstRow: i32, endRow: i32): void {
  const step = stride;
  const rowEnd = <usize>vectors * 16;
  const turns = turnsOf(generations);
  slideWindow(top, turns, firstRow, endRow);
  for (let turn = 0; turn < turns; turn++) {
    const y = max(top - turn, firstRow);
    const rows = min(top - turn + BAND_ROWS, endRow) - y;
    if (rows <= 0) continue;
    const from = (turn & 1 ? windowOrigin : board) + y * step;
    const to = (turn & 1 ? board : windowOrigin) + y * step;
    if (turn === 0 && turns > generations) {
      memory.copy(to, from, rows * step);
      continue;
    }
    if (turn === 0 && step * height > MAX_CACHED_BYTES) preload(from + step, rows * step);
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
      memory.copy(board - haloBytes, board + height * stride - haloBytes, haloBytes);
      memory.copy(board + height * stride, board, haloBytes);
      overhang = turnsOf(pass) - 1;
    }
    const end = endRow + overhang;
    for (let top = firstRow - overhang; top - turnsOf(pass) + 1 < end; top += BAND_ROWS) {
      stepBand(top, pass, firstRow - overhang, end);
    }
    generations -= pass;
  }
}
