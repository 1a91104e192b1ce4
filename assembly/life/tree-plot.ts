// Draws the quadtree, in time that goes with the pixels: a square that lies within one pixel is not opened.
import { EMPTY, LEAF_LEVEL, leafRow, Node } from "./nodes";
import { SCRATCH_BYTES, scratch } from "./scratch";
import { root, rootLevel } from "./tree";

/** Larger squares have no size in an f64, and only their corner at the origin can be in view. */
const MAX_PLOT_LEVEL = 1000;
/** A square this much smaller than a pixel counts for its corner's pixel alone, even if it reaches into the next. */
const NEGLIGIBLE = 1.0 / 128;

let viewX: f64 = 0;
let viewY: f64 = 0;
let viewSpan: f64 = 1;
let viewColumns = 0;
let viewRows = 0;

// An f64 holds the corner of a square further out than it holds each cell, so the view's place is taken off first.
function columnOf(corner: f64, across: f64): f64 {
  return floor((corner - viewX + across) / viewSpan);
}

function rowOf(corner: f64, down: f64): f64 {
  return floor((corner - viewY + down) / viewSpan);
}

/** Pixels outside the picture all share one byte after it. */
function pixelAt(column: f64, row: f64): usize {
  const inside = column >= 0 && row >= 0 && column < viewColumns && row < viewRows;
  return scratch + (inside ? <i32>row * viewColumns + <i32>column : viewColumns * viewRows);
}

/** For each of the 16 pixel columns from a leaf's first visible one on, which of the leaf's columns it shows. */
const SHOWN_COLUMNS = memory.data(16 * 2, 16);

/** Takes no branch on a cell, which a soup would make unpredictable. */
function plotLeaf(leaf: usize, x: f64, y: f64, firstColumn: f64): void {
  const zero = i32x4.splat(0);
  v128.store(SHOWN_COLUMNS, zero);
  v128.store(SHOWN_COLUMNS, zero, 16);
  for (let i = 0; i < 16; i++) {
    const column = columnOf(x, i);
    if (column < 0 || column >= viewColumns) continue;
    const shown = SHOWN_COLUMNS + min(<i32>(column - firstColumn), 15) * 2;
    store<u16>(shown, <i32>load<u16>(shown) | (1 << i));
  }
  const west = v128.load(SHOWN_COLUMNS);
  const east = v128.load(SHOWN_COLUMNS, 16);
  for (let i = 0; i < 16; i++) {
    const row = rowOf(y, i);
    if (row < 0 || row >= viewRows) continue;
    const cells = v128.load16_splat(leafRow(leaf, i));
    const dead = i8x16.narrow_i16x8_s(i16x8.eq(v128.and(cells, west), zero), i16x8.eq(v128.and(cells, east), zero));
    const pixels = scratch + <i32>row * viewColumns + <i32>firstColumn;
    v128.store(pixels, v128.or(v128.load(pixels), v128.andnot(i8x16.splat(1), dead)));
  }
}

function plotSquare(square: usize, level: i32, x: f64, y: f64, size: f64): void {
  const left = columnOf(x, 0);
  const right = columnOf(x, size - 1);
  const top = rowOf(y, 0);
  const bottom = rowOf(y, size - 1);
  if (right < 0 || bottom < 0 || left >= viewColumns || top >= viewRows) return;
  if ((left === right && top === bottom) || size < viewSpan * NEGLIGIBLE) {
    store<u8>(pixelAt(left, top), 1);
    return;
  }
  if (size <= viewSpan) {
    const above = load<u8>(pixelAt(left, top)) & load<u8>(pixelAt(right, top));
    if (above & load<u8>(pixelAt(left, bottom)) & load<u8>(pixelAt(right, bottom))) return;
  }
  if (level === LEAF_LEVEL) {
    plotLeaf(square, x, y, max(left, 0));
    return;
  }
  const half = size / 2;
  for (let quadrant = 0; quadrant < 4; quadrant++) {
    const child = Node.child(square, quadrant);
    if (child !== EMPTY) plotSquare(child, level - 1, x + (quadrant & 1) * half, y + (quadrant >> 1) * half, half);
  }
}

/** Fills the scratch bytes with a picture from (x, y), in which a pixel is 1 if any of its `span`² cells is alive. */
export function plotTree(x: f64, y: f64, span: f64, columns: i32, rows: i32): void {
  assert(span >= 1 && columns * rows <= SCRATCH_BYTES);
  viewX = x;
  viewY = y;
  viewSpan = span;
  viewColumns = columns;
  viewRows = rows;
  memory.fill(scratch, 0, columns * rows);
  store<u8>(pixelAt(-1, -1), 1);
  for (let quadrant = 0; quadrant < 4; quadrant++) {
    let square = Node.child(root, quadrant);
    let level = rootLevel - 1;
    for (; level > MAX_PLOT_LEVEL; level--) square = Node.child(square, 3 - quadrant);
    const size = reinterpret<f64>((<u64>(1023 + level)) << 52);
    if (square !== EMPTY) plotSquare(square, level, quadrant & 1 ? 0 : -size, quadrant & 2 ? 0 : -size, size);
  }
}
