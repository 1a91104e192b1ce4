// Reading and writing a bounded board in bulk.
//
// Byte b of each of a row's k vectors makes up a "slice": 8k neighbouring cells. With those k bytes side by side,
// one shift and one mask turn them into 16 cells of one byte each. A row of one vector is simply its cells in order.
import { board, cellMasks, height, rowBytes, spareRow, stride, vectors, width } from "./board";
import { Cells, SCRATCH_BYTES, Segment, scratch } from "./scratch";

/** The bytes of one slice, for the widest board. */
const SLICE = memory.data((SCRATCH_BYTES >> 7) + 16, 16);

/** Puts the cells from `left` up to `right`, and the rest of their slices, at their places in `rowBytes`. */
function unpackRow(row: usize, left: i32, right: i32): void {
  const k = vectors;
  if (k === 1) {
    for (let x = left & ~15; x < right; x += 16) v128.store(rowBytes + x, Cells.toBytes(load<u16>(row + (x >> 3), 16)));
    return;
  }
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
  if (k === 1) {
    for (let x = left & ~15; x < right; x += 16) store<u16>(row + (x >> 3), Cells.toBits(rowBytes + x), 16);
    return;
  }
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

/** The first cell at or after `place`, kept on the board. */
function cellFrom(place: f64, size: i32): i32 {
  return place <= 0 ? 0 : place >= size ? size : <i32>ceil(place);
}

/** Fills the scratch bytes with a picture from (x, y), in which a pixel is 1 if any of its `span`² cells is alive. */
export function plotBoard(x: f64, y: f64, span: f64, columns: i32, rows: i32): void {
  assert(span >= 1 && columns * rows <= SCRATCH_BYTES);
  memory.fill(scratch, 0, columns * rows);
  const left = cellFrom(x, width);
  const right = cellFrom(x + columns * span, width);
  if (left === right) return;
  const firstColumn = <i32>max(floor((left - x) / span) - 1, 0);
  for (let row = 0, bottom = cellFrom(y, height); row < rows; row++) {
    const top = bottom;
    bottom = cellFrom(y + (row + 1) * span, height);
    if (top === bottom) continue;
    unpackRow(bottom - top === 1 ? board + top * stride : mergeRows(top, bottom), left, right);
    const pixels = scratch + row * columns;
    if (span === 1) copyRow(pixels + <i32>(left - ceil(x)), rowBytes + left, right - left);
    else shrinkRow(pixels, x, span, firstColumn, left, right);
  }
}

/** Leaves dead the pixels that follow. On a short row, `memory.copy` would take longer than all the rest. */
function copyRow(pixels: usize, cells: usize, count: i32): void {
  for (let i = 0; i < count; i += 16) v128.store(pixels + i, v128.load(cells + i));
  v128.store(pixels + count, i8x16.splat(0));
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

/** Brings the scratch segments to life, moved by (dx, dy). */
export function addBoardSegments(count: i32, dx: f64, dy: f64): void {
  const k = vectors;
  for (let i = 0; i < count; i++) {
    const segment = Segment.at(i);
    const gap = ctz(<i32>segment.cells);
    const x = <i32>(segment.x + dx) + gap;
    const y = <i32>(segment.y + dy);
    let cells = <i32>segment.cells >> gap;
    assert(x >= 0 && y >= 0 && x + 32 - clz(cells) <= width && y < height);
    const row = board + y * stride + 16;
    let bit = x / k;
    for (let vector = x - bit * k; cells !== 0; cells >>= 1) {
      const at = row + vector * 16 + (bit >> 3);
      store<u8>(at, <i32>load<u8>(at) | ((cells & 1) << (bit & 7)));
      if (++vector < k) continue;
      vector = 0;
      bit++;
    }
  }
}

/** Clears every bit that is not a cell, seams included, and returns the population. */
export function tidyBoard(): f64 {
  const step = stride;
  const masks = cellMasks;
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

function isDead(y: i32): bool {
  const row = board + y * stride;
  for (let at = 16; at <= vectors * 16; at += 16) {
    if (v128.any_true(v128.and(v128.load(row + at), v128.load(cellMasks + at)))) return false;
  }
  return true;
}

/** Whether the board has any live cells. If so, their left, top, right and bottom go to the scratch, as f64. */
export function measureBoard(): bool {
  let top = 0;
  let bottom = height;
  while (top < bottom && isDead(top)) top++;
  if (top === bottom) return false;
  while (isDead(bottom - 1)) bottom--;

  const k = vectors;
  const merged = mergeRows(top, bottom);
  let left = width;
  let right = 0;
  for (let lane = 0; lane < 2 * k; lane++) {
    const cells = load<u64>(merged + lane * 8, 16) & load<u64>(cellMasks + lane * 8, 16);
    if (cells === 0) continue;
    const first = (lane & 1) * 64 * k + (lane >> 1);
    left = min(left, first + <i32>ctz(cells) * k);
    right = max(right, first + (63 - <i32>clz(cells)) * k + 1);
  }
  v128.store(scratch, f64x2(left, top));
  v128.store(scratch, f64x2(right, bottom), 16);
  return true;
}
