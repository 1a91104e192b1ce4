// Reading and writing a bounded board in bulk.
//
// Byte b of each of a row's k vectors makes up a "slice": 8k neighbouring cells. With those k bytes side by side,
// one shift and one mask turn them into 16 cells of one byte each.
import { board, height, rowBytes, spareRow, stride, vectors, width } from "./board";
import { Run, SCRATCH_BYTES, scratch } from "./scratch";

/** The bytes of one slice, for the widest board. */
const SLICE = memory.data((SCRATCH_BYTES >> 7) + 16, 16);

/** Puts the cells from `left` up to `right`, and the rest of their slices, at their places in `rowBytes`. */
function unpackRow(row: usize, left: i32, right: i32): void {
  const k = vectors;
  const ones = i8x16.splat(1);
  for (let slice = left / (8 * k); slice * 8 * k < right; slice++) {
    for (let i = 0; i < k; i++) store<u8>(SLICE + i, load<u8>(row + i * 16 + slice, 16));
    let to = rowBytes + slice * 8 * k;
    for (let bit = 0; bit < 8; bit++, to += k) {
      for (let i = 0; i < k; i += 16) v128.store(to + i, v128.and(i16x8.shr_u(v128.load(SLICE + i), bit), ones));
    }
  }
}

/** The inverse of `unpackRow`. Any byte but 0 is alive. */
function packRow(row: usize, left: i32, right: i32): void {
  const k = vectors;
  const ones = i8x16.splat(1);
  for (let slice = left / (8 * k); slice * 8 * k < right; slice++) {
    const from = rowBytes + slice * 8 * k;
    for (let i = 0; i < k; i += 16) {
      let bytes = i8x16.splat(0);
      for (let bit = 7; bit >= 0; bit--) {
        bytes = v128.or(i8x16.add(bytes, bytes), i8x16.min_u(v128.load(from + bit * k + i), ones));
      }
      v128.store(SLICE + i, bytes);
    }
    for (let i = 0; i < k; i++) store<u8>(row + i * 16 + slice, load<u8>(SLICE + i), 16);
  }
}

/** A row with the cells that are alive in any row from `top` up to `bottom`. */
function mergeRows(top: i32, bottom: i32): usize {
  const step = stride;
  const end = board + bottom * step;
  const merged = spareRow;
  memory.copy(merged, board + top * step, step);
  for (let row = board + (top + 1) * step; row < end; row += step) {
    for (let at = 0; at < step; at += 16) {
      v128.store(merged + at, v128.or(v128.load(merged + at), v128.load(row + at)));
    }
  }
  return merged;
}

/** Fills the scratch bytes with whether each column has a live cell, from row `top` up to `bottom`. */
export function plotLiveColumns(top: i32, bottom: i32): void {
  unpackRow(mergeRows(top, bottom), 0, width);
  memory.copy(scratch, rowBytes, width);
}

/** The first cell at or after `place`, kept on the board. */
function cellFrom(place: f64, size: i32): i32 {
  return <i32>min(max(ceil(place), 0), <f64>size);
}

/** Fills the scratch bytes with a picture from (x, y), in which a pixel is 1 if any of its `span`² cells is alive. */
export function plotBoard(x: f64, y: f64, span: f64, columns: i32, rows: i32): void {
  assert(span >= 1 && columns * rows <= SCRATCH_BYTES);
  memory.fill(scratch, 0, columns * rows);
  const left = cellFrom(x, width);
  const right = cellFrom(x + columns * span, width);
  if (left === right) return;
  const firstColumn = <i32>max(floor((left - x) / span) - 1, 0);
  for (let row = 0; row < rows; row++) {
    const top = cellFrom(y + row * span, height);
    const bottom = cellFrom(y + (row + 1) * span, height);
    if (top === bottom) continue;
    unpackRow(bottom - top === 1 ? board + top * stride : mergeRows(top, bottom), left, right);
    const pixels = scratch + row * columns;
    if (span === 1) memory.copy(pixels + <i32>(left - ceil(x)), rowBytes + left, right - left);
    else shrinkRow(pixels, x, span, firstColumn, left, right);
  }
}

function shrinkRow(pixels: usize, x: f64, span: f64, column: i32, cell: i32, right: i32): void {
  const cells = rowBytes;
  for (; cell < right; column++) {
    const edge = ceil(x + (column + 1) * span);
    const end = edge < right ? <i32>edge : right;
    if (end <= cell) continue;
    let alive: u64 = 0;
    for (; end - cell > 8; cell += 8) alive |= load<u64>(cells + cell);
    alive |= load<u64>(cells + cell) << (64 - 8 * (end - cell));
    store<bool>(pixels + column, alive !== 0);
    cell = end;
  }
}

/** Replaces a region with the scratch bytes. */
export function writeBoard(x: i32, y: i32, columns: i32, rows: i32): void {
  assert(x >= 0 && y >= 0 && x + columns <= width && y + rows <= height);
  for (let i = 0; i < rows; i++) {
    const row = board + (y + i) * stride;
    if (columns < width) unpackRow(row, x, x + columns);
    memory.copy(rowBytes + x, scratch + i * columns, columns);
    packRow(row, x, x + columns);
  }
}

/** Brings the scratch runs to life, moved by (dx, dy). */
export function addBoardRuns(count: i32, dx: f64, dy: f64): void {
  const k = vectors;
  for (let i = 0; i < count; i++) {
    const run = Run.at(i);
    const x = <i32>(run.x + dx);
    const y = <i32>(run.y + dy);
    assert(x >= 0 && y >= 0 && x + <i32>run.length <= width && y < height);
    const row = board + y * stride + 16;
    let bit = x / k;
    let vector = x - bit * k;
    for (let left = <i32>run.length; left > 0; left--) {
      const at = row + vector * 16 + (bit >> 3);
      store<u8>(at, <i32>load<u8>(at) | (1 << (bit & 7)));
      if (++vector < k) continue;
      vector = 0;
      bit++;
    }
  }
}

/** The lowest `count` bits of a 64-bit lane, for any count. */
function lowBits(count: i32): i64 {
  return count <= 0 ? 0 : count >= 64 ? -1 : ((<i64>1) << count) - 1;
}

/** Clears every bit that is not a cell, seams included, and returns the population. */
export function tidyBoard(): f64 {
  const step = stride;
  const masks = spareRow;
  memory.fill(masks, 0, step);
  for (let i = 0; i < vectors; i++) {
    const cells = (width - i + vectors - 1) / vectors;
    store<i64>(masks + i * 16, lowBits(cells), 16);
    store<i64>(masks + i * 16, lowBits(cells - 64), 24);
  }
  let population: u64 = 0;
  for (let row = board, end = board + height * step; row < end; row += step) {
    for (let at = 0; at < step; at += 16) {
      const low = load<u64>(row + at) & load<u64>(masks + at);
      const high = load<u64>(row + at, 8) & load<u64>(masks + at, 8);
      store<u64>(row + at, low);
      store<u64>(row + at, high, 8);
      population += popcnt(low) + popcnt(high);
    }
  }
  return <f64>population;
}

/** On a tidy board that is not empty, the first row with a live cell, going from `y` in a `direction` of 1 or -1. */
export function findLiveRow(y: i32, direction: i32): i32 {
  while (true) {
    assert(y >= 0 && y < height);
    const row = board + y * stride;
    for (let at = 0; at < stride; at += 16) if (v128.any_true(v128.load(row + at))) return y;
    y += direction;
  }
}
