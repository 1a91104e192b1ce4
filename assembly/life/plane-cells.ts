// Reading and editing the plane's cells. Edits always go to tiles. Coordinates are whole numbers in an f64.
import { LEAF_LEVEL, leafRow, Node } from "./nodes";
import { holdsTiles, tileToEdit } from "./plane";
import { Cells, SEGMENT_MASK, Segment, scratch } from "./scratch";
import { findTile, TILE_BYTES, Tile, tileCount, tilesEnd, unionOfRows } from "./tiles";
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

/** In the row of a tile that has cell (x, y), kills some cells and then brings some to life. */
function editRow(x: i64, y: i64, killed: u64, born: u64): void {
  const offset = tileToEdit(x >> TILE_LEVEL, y >> TILE_LEVEL, born !== 0);
  if (offset === 0) return;
  const row = Tile.at(offset).row(<i32>(y & 63));
  store<u64>(row, (load<u64>(row) & ~killed) | born);
}

/** Replaces `count` cells from (x, y), which lie in one tile, with the low bits of `cells`. */
function putCells(x: i64, y: i64, count: i64, cells: u64): void {
  const mask = (~(<u64>0) >> (64 - count)) << (x & 63);
  editRow(x, y, mask, (cells << (x & 63)) & mask);
}

export function setPlaneCell(x: f64, y: f64, alive: bool): void {
  putCells(<i64>x, <i64>y, 1, u64(alive));
}

/** Brings the scratch segments to life, moved by (dx, dy). */
export function addPlaneSegments(count: i32, dx: f64, dy: f64): void {
  for (let i = 0; i < count; i++) {
    const segment = Segment.at(i);
    const x = <i64>segment.x + <i64>dx;
    const y = <i64>segment.y + <i64>dy;
    const cells = <u64>(<i32>segment.cells);
    editRow(x, y, 0, cells << (x & 63));
    const inNextTile = (cells >> 1) >> (63 - (x & 63));
    if (inNextTile !== 0) editRow(x + 64, y, 0, inNextTile);
  }
}

/** Further out, in tiles, an f64 cannot hold a cell's place. */
const MAX_LISTED_PLACE: i64 = ((<i64>1) << (53 - TILE_LEVEL)) - 1;

/** Lists the pattern as scratch segments, in no order, and counts them. Gives -1 unless it is small and on tiles. */
export function listTileSegments(limit: i32): i32 {
  if (!holdsTiles() || tileCount() > limit) return -1;
  let count = 0;
  for (let offset: usize = TILE_BYTES; offset < tilesEnd; offset += TILE_BYTES) {
    const tile = Tile.at(offset);
    if (unionOfRows(tile) === 0) continue;
    if (max(abs(tile.x), abs(tile.y)) > MAX_LISTED_PLACE) return -1;
    for (let rows = liveRows(tile); rows !== 0; rows &= rows - 1) {
      const row = <i32>ctz(rows);
      for (let cells = load<u64>(tile.row(row)); cells !== 0; count++) {
        if (count === limit) return -1;
        const column = ctz(cells);
        const segment = Segment.at(count);
        segment.x = <f64>((tile.x << TILE_LEVEL) + <i64>column);
        segment.y = <f64>((tile.y << TILE_LEVEL) + row);
        segment.cells = <i32>(cells >> column) & SEGMENT_MASK;
        cells &= ~((<u64>SEGMENT_MASK) << column);
      }
    }
  }
  return count;
}

/** A bit for each of a tile's rows that has a live cell. */
function liveRows(tile: Tile): u64 {
  const zero = i64x2.splat(0);
  let dead = zero;
  for (let first = tile.cells, at = first + 30 * 16; at >= first; at -= 32) {
    const odd = i64x2.eq(v128.load(at, 16), zero);
    const two = i64x2.add(i64x2.add(odd, odd), i64x2.eq(v128.load(at), zero));
    dead = i64x2.sub(i64x2.shl(dead, 2), two);
  }
  return ~(i64x2.extract_lane(dead, 0) | (i64x2.extract_lane(dead, 1) << 32));
}

/** Replaces a region with the scratch bytes. Any byte but 0 is alive. */
export function writePlane(left: f64, top: f64, columns: i32, rows: i32): void {
  const end = <i64>left + columns;
  for (let x = <i64>left; x < end; x = (x | 63) + 1) {
    for (let row = 0; row < rows; row++) {
      const bytes = scratch + row * columns + <usize>(x - <i64>left);
      let cells: u64 = 0;
      for (let i = 0; i < 64; i += 16) cells |= (<u64>Cells.toBits(bytes + i)) << i;
      putCells(x, <i64>top + row, min(end, (x | 63) + 1) - x, cells);
    }
  }
}

/** The population, while tiles hold the pattern. */
export function countTileCells(): f64 {
  let population: u64 = 0;
  for (let offset: usize = TILE_BYTES; offset < tilesEnd; offset += TILE_BYTES) {
    for (let at = Tile.at(offset).cells, end = at + 64 * 8; at < end; at += 32) {
      population += popcnt(load<u64>(at)) + popcnt(load<u64>(at, 8));
      population += popcnt(load<u64>(at, 16)) + popcnt(load<u64>(at, 24));
    }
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
    const rows = liveRows(tile);
    top = min(top, y + <i64>ctz(rows));
    bottom = max(bottom, y + 64 - <i64>clz(rows));
  }
  v128.store(scratch, i64x2(left, top));
  v128.store(scratch, i64x2(right, bottom), 16);
  return left < right;
}
