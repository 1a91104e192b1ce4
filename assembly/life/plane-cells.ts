// Reading and editing the plane's cells. Edits always go to tiles. Coordinates are whole numbers in an f64.
import { LEAF_LEVEL, leafRow, Node } from "./nodes";
import { holdsTiles, tileToEdit } from "./plane";
import { Run, scratch } from "./scratch";
import { findTile, TILE_BYTES, Tile, tilesEnd, unionOfRows } from "./tiles";
import { squareAt, TILE_LEVEL } from "./tree";

export function getPlaneCell(x: f64, y: f64): bool {
  const tileX = <i64>x >> TILE_LEVEL;
  const tileY = <i64>y >> TILE_LEVEL;
  const column = <i32>(<i64>x & 63);
  const row = <i32>(<i64>y & 63);
  const offset = findTile(tileX, tileY);
  if (offset !== 0 || holdsTiles()) return ((load<u64>(Tile.at(offset).row(row)) >> column) & 1) !== 0;
  let square = squareAt(tileX, tileY);
  for (let bit = TILE_LEVEL - 1; bit >= LEAF_LEVEL; bit--) {
    square = Node.child(square, ((column >> bit) & 1) + 2 * ((row >> bit) & 1));
  }
  return ((load<u16>(leafRow(square, row & 15)) >> <u16>(column & 15)) & 1) !== 0;
}

/** Replaces `count` cells from (x, y), which lie in one tile, with the low bits of `cells`. */
function putCells(x: i64, y: i64, count: i64, cells: u64): void {
  const mask = (~(<u64>0) >> (64 - count)) << (x & 63);
  const alive = (cells << (x & 63)) & mask;
  const offset = tileToEdit(x >> TILE_LEVEL, y >> TILE_LEVEL, alive !== 0);
  if (offset === 0) return;
  const row = Tile.at(offset).row(<i32>(y & 63));
  store<u64>(row, (load<u64>(row) & ~mask) | alive);
}

export function setPlaneCell(x: f64, y: f64, alive: bool): void {
  putCells(<i64>x, <i64>y, 1, u64(alive));
}

/** Brings the scratch runs to life, moved by (dx, dy). */
export function addPlaneRuns(count: i32, dx: f64, dy: f64): void {
  for (let i = 0; i < count; i++) {
    const run = Run.at(i);
    const y = <i64>run.y + <i64>dy;
    let x = <i64>run.x + <i64>dx;
    for (const end = x + <i64>run.length; x < end; x = (x | 63) + 1)
      putCells(x, y, min(end, (x | 63) + 1) - x, ~(<u64>0));
  }
}

/** Replaces a region with the scratch bytes. Any byte but 0 is alive. */
export function writePlane(left: f64, top: f64, columns: i32, rows: i32): void {
  const end = <i64>left + columns;
  for (let x = <i64>left; x < end; x = (x | 63) + 1) {
    for (let row = 0; row < rows; row++) {
      const bytes = scratch + row * columns + <usize>(x - <i64>left);
      let dead: u64 = 0;
      for (let i = 0; i < 64; i += 16)
        dead |= (<u64>i8x16.bitmask(i8x16.eq(v128.load(bytes + i), i8x16.splat(0)))) << i;
      putCells(x, <i64>top + row, min(end, (x | 63) + 1) - x, ~dead);
    }
  }
}

/** The population, while tiles hold the pattern. */
export function countTileCells(): f64 {
  let population: u64 = 0;
  for (let offset: usize = TILE_BYTES; offset < tilesEnd; offset += TILE_BYTES) {
    const cells = Tile.at(offset).cells;
    for (let i = 0; i < 64; i++) population += popcnt(load<u64>(cells + i * 8));
  }
  return <f64>population;
}

/** While tiles hold the pattern, whether it has any cells. If so, its left, top, right and bottom go to the scratch. */
export function measureTiles(): bool {
  let left = i64.MAX_VALUE;
  let top = i64.MAX_VALUE;
  let right = i64.MIN_VALUE;
  let bottom = i64.MIN_VALUE;
  for (let offset: usize = TILE_BYTES; offset < tilesEnd; offset += TILE_BYTES) {
    const tile = Tile.at(offset);
    const x = tile.x << TILE_LEVEL;
    const y = tile.y << TILE_LEVEL;
    const columns = unionOfRows(tile);
    if (columns === 0) continue;
    left = min(left, x + <i64>ctz(columns));
    right = max(right, x + 64 - <i64>clz(columns));
    for (let row = 0; y + row < top; row++) if (load<u64>(tile.row(row)) !== 0) top = y + row;
    for (let row = 63; y + row >= bottom; row--) if (load<u64>(tile.row(row)) !== 0) bottom = y + row + 1;
  }
  v128.store(scratch, i64x2(left, top));
  v128.store(scratch, i64x2(right, bottom), 16);
  return left < right;
}
