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

function columnOf(x: f64): f64 {
  return floor((x - viewX) / viewSpan);
}

function rowOf(y: f64): f64 {
  return floor((y - viewY) / viewSpan);
}

/** Pixels outside the picture all share one byte after it. */
function pixelAt(column: f64, row: f64): usize {
  const inside = column >= 0 && row >= 0 && column < viewColumns && row < viewRows;
  return scratch + (inside ? <i32>row * viewColumns + <i32>column : viewColumns * viewRows);
}

/** The pixel column of each of a leaf's columns, or -1. */
const LEAF_COLUMNS = memory.data(16 * 4, 4);

function plotLeaf(leaf: usize, x: f64, y: f64): void {
  let visible = 0;
  for (let i = 0; i < 16; i++) {
    const column = columnOf(x + i);
    if (column < 0 || column >= viewColumns) continue;
    visible |= 1 << i;
    store<i32>(LEAF_COLUMNS + i * 4, <i32>column);
  }
  const isWhole = viewSpan === 1 && visible === 0xffff;
  for (let i = 0; i < 16; ) {
    const row = rowOf(y + i);
    let cells = 0;
    // The rows of one pixel are plotted together.
    do cells |= <i32>load<u16>(leafRow(leaf, i)) & visible;
    while (++i < 16 && rowOf(y + i) === row);
    if (row < 0 || row >= viewRows) continue;
    const pixels = scratch + <i32>row * viewColumns;
    if (isWhole) v128.store(pixels + load<i32>(LEAF_COLUMNS), bytesOf(cells));
    else for (; cells !== 0; cells &= cells - 1) store<u8>(pixels + load<i32>(LEAF_COLUMNS + ctz(cells) * 4), 1);
  }
}

/** 16 bits as 16 bytes. */
function bytesOf(bits: i32): v128 {
  const halves = i8x16.swizzle(i16x8.splat(<i16>bits), i64x2(0, 0x0101_0101_0101_0101));
  return i8x16.min_u(v128.and(halves, i64x2.splat(0x8040_2010_0804_0201)), i8x16.splat(1));
}

function plotSquare(square: usize, level: i32, x: f64, y: f64, size: f64): void {
  const left = columnOf(x);
  const right = columnOf(x + size - 1);
  const top = rowOf(y);
  const bottom = rowOf(y + size - 1);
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
    plotLeaf(square, x, y);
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
