// The infinite plane: a quadtree, tiles, and the memory that they share.
//
// Either the tiles hold the whole pattern, and the tree is made from them when it is asked for; or the tree holds it,
// and tiles stand in for the few squares that are being edited. Memory is the tree's records, then the tiles.
import { allocate } from "../shared/arena";
import { unpinFrom } from "./collector";
import { RECORDS_PER_LEVEL, workLeft } from "./hashlife";
import {
  BYTES_PER_RECORD,
  capacity,
  EMPTY,
  joinFour,
  LEAF_LEVEL,
  layOutRecords,
  leafOf,
  leafRow,
  Node,
  RECORD_BYTES,
  RECORDS_PER_PAGE,
  recordCount,
  records,
  resetRecords,
} from "./nodes";
import {
  addTile,
  awakeCount,
  dropTiles,
  findTile,
  moveTiles,
  restartTiles,
  stepAwakeTiles,
  TILE_BYTES,
  Tile,
  tileCount,
  tilesEnd,
} from "./tiles";
import { clearTree, collectTree, leapTree, putSquare, root, rootLevel, squareAt, TILE_LEVEL, tilesIn } from "./tree";

/** The least room for records. A new plane has none, since it needs none while it stays on tiles. */
const FIRST_CAPACITY: u32 = 1024;
/** Below this, the table grows fourfold, which saves rehashing; above it, twofold, which saves memory. */
const SMALL_CAPACITY: u32 = 1 << 20;
/** Edits go into the tree when they have this many tiles, so that a vast and regular pattern stays small. */
const MAX_EDITED_TILES = 1 << 16;
/** The cells of tiles have 64-bit coordinates. */
const MAX_TILED_LEVEL = 60;

let maxBytes: u32 = 0;
let tilesHoldAll = true;
let treeIsBehind = false;
/** The tiles are restarted when they outnumber this: at once after an edit, and now and then to drop the empty ones. */
let restartAbove = -1;
/** How many of the records were made by leaps since the last collection, and so are worth keeping. */
let memoRecords: u32 = 0;
/** The futures or the tiles that the last step computed. */
let work = 0;

export function lastWork(): i32 {
  return work;
}

export function layOutPlane(memoryCap: u32): void {
  maxBytes = memoryCap;
  tilesHoldAll = true;
  treeIsBehind = false;
  restartAbove = -1;
  memoRecords = 0;
  clearTree();
  unpinFrom(0);
  resetRecords(allocate(0));
  moveTiles(records);
  layOutRecords(0);
}

function resize(wanted: u32): void {
  const newCapacity = (wanted + RECORDS_PER_PAGE - 1) & -RECORDS_PER_PAGE;
  const grows = newCapacity > capacity;
  if (grows) moveTiles(records + newCapacity * BYTES_PER_RECORD);
  layOutRecords(newCapacity);
  if (!grows) moveTiles(records + newCapacity * BYTES_PER_RECORD);
}

function maxCapacity(): u32 {
  return ((maxBytes - min(<u32>tilesEnd, maxBytes / 2)) / BYTES_PER_RECORD) & -RECORDS_PER_PAGE;
}

function nextCapacity(): u32 {
  return min(max(capacity * (capacity < SMALL_CAPACITY ? 4 : 2), FIRST_CAPACITY), maxCapacity());
}

function collectGarbage(withFutures: bool): void {
  collectTree(withFutures);
  memoRecords = 0;
}

/** Makes room for more records, past the cap if need be: a pattern that is there can always be read. */
export function reserveRecords(count: u32): void {
  if (recordCount() + count <= capacity) return;
  if (memoRecords < recordCount() / 2 || capacity >= maxCapacity()) collectGarbage(false);
  const needed = recordCount() + count;
  const wanted = max(nextCapacity(), needed + needed / 4);
  if (needed > capacity / 2 && wanted > capacity) resize(wanted);
}

/** Whether edits have made a pattern too large for the cap. */
export function isOverCap(): bool {
  if (recordCount() <= maxCapacity()) return false;
  collectGarbage(false);
  return recordCount() > maxCapacity();
}

const LEAF = memory.data(32, 16);

/** The square of a tile whose corner is so many leaves across and down. */
function squareOfTile(tile: Tile, level: i32, across: i32, down: i32): usize {
  if (level === LEAF_LEVEL) {
    const from = tile.row(down * 16) + across * 2;
    for (let y = 0; y < 16; y++) store<u16>(leafRow(LEAF, y), load<u16>(from + y * 16));
    return leafOf(v128.load(LEAF), v128.load(LEAF, 16));
  }
  const half = 1 << (level - 1 - LEAF_LEVEL);
  return joinFour(
    squareOfTile(tile, level - 1, across, down),
    squareOfTile(tile, level - 1, across + half, down),
    squareOfTile(tile, level - 1, across, down + half),
    squareOfTile(tile, level - 1, across + half, down + half),
  );
}

/** Copies a square into the tile at (x, y), or makes the tiles for a larger one. Returns the last tile. */
function addTilesOf(square: usize, level: i32, x: i64, y: i64): usize {
  let offset: usize = 0;
  if (level > TILE_LEVEL) {
    const half = (<i64>1) << (level - 1 - TILE_LEVEL);
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const child = Node.child(square, quadrant);
      if (child !== EMPTY) offset = addTilesOf(child, level - 1, x + half * (quadrant & 1), y + half * (quadrant >> 1));
    }
    return offset;
  }
  offset = addTile(x, y);
  for (let i = 0; i < 16; i++) {
    const across = i & 3;
    const down = i >> 2;
    const leaf = Node.child(Node.child(square, (across >> 1) + (down & 2)), (across & 1) + 2 * (down & 1));
    if (leaf === EMPTY) continue;
    const to = Tile.at(offset).row(down * 16) + across * 2;
    for (let row = 0; row < 16; row++) store<u16>(to + row * 16, load<u16>(leafRow(leaf, row)));
  }
  return offset;
}

/** Brings the tree up to date, and returns its root. */
export function updateTree(): usize {
  if (!treeIsBehind) return root;
  if (tilesHoldAll) clearTree();
  for (let offset: usize = TILE_BYTES; offset < tilesEnd; offset += TILE_BYTES) {
    // Its own 21, and widening the root as far as a tile can lie, and the path down.
    reserveRecords(21 + 5 * MAX_TILED_LEVEL + max(rootLevel, MAX_TILED_LEVEL));
    const tile = Tile.at(offset);
    putSquare(tile.x, tile.y, squareOfTile(tile, TILE_LEVEL, 0, 0));
  }
  treeIsBehind = false;
  if (!tilesHoldAll) dropTiles();
  return root;
}

export function treeLevel(): i32 {
  return rootLevel;
}

/** Lets the tree alone hold the pattern. */
export function useTree(): void {
  updateTree();
  dropTiles();
  tilesHoldAll = false;
}

function maxTiles(): i32 {
  return maxBytes / 2 / TILE_BYTES;
}

/** How many tiles the pattern needs; or -1 if that is over `limit`, or more than there is room for. */
export function countTiles(limit: i32): i32 {
  limit = min(limit, maxTiles());
  if (!tilesHoldAll && rootLevel > MAX_TILED_LEVEL) return -1;
  const count = tilesHoldAll ? tileCount() : tilesIn(updateTree(), rootLevel, limit);
  return count > limit ? -1 : count;
}

export function holdsTiles(): bool {
  return tilesHoldAll;
}

/** Lets tiles hold the pattern, once `countTiles` has said that they can. */
function useTiles(): void {
  if (tilesHoldAll) return;
  updateTree();
  if (capacity * BYTES_PER_RECORD > maxBytes / 2) {
    collectGarbage(false);
    resize(max(recordCount(), FIRST_CAPACITY));
  }
  const corner = -((<i64>1) << (rootLevel - 1 - TILE_LEVEL));
  addTilesOf(root, rootLevel, corner, corner);
  tilesHoldAll = true;
  restartAbove = -1;
}

/** The tile at a place, ready to be edited. Or 0, if that place is empty and `toFill` is false. */
export function tileToEdit(x: i64, y: i64, toFill: bool): usize {
  let offset = findTile(x, y);
  if (offset === 0) {
    if (!toFill && (tilesHoldAll || squareAt(x, y) === EMPTY)) return 0;
    if (tileCount() >= min(MAX_EDITED_TILES, maxTiles())) useTree();
    offset = tilesHoldAll ? addTile(x, y) : addTilesOf(squareAt(x, y), TILE_LEVEL, x, y);
  }
  treeIsBehind = true;
  restartAbove = -1;
  return offset;
}

/** Steps the tiles until the generations, the work or the memory run out. Returns the generations done. */
export function stepTiles(generations: i32, maxWork: i32): i32 {
  if (!tilesHoldAll && countTiles(i32.MAX_VALUE) < 0) return 0;
  useTiles();
  work = 0;
  let done = 0;
  for (; done < generations && work < maxWork; done++) {
    if (tileCount() > restartAbove) {
      restartTiles();
      if (tileCount() > maxTiles() - maxTiles() / 8) {
        restartAbove = -1;
        break;
      }
      restartAbove = min(2 * tileCount() + 8, maxTiles());
    }
    work += awakeCount + 1;
    stepAwakeTiles();
    treeIsBehind = true;
  }
  return done;
}

export function awakeTiles(): i32 {
  return awakeCount;
}

enum Outcome {
  Done,
  /** The same call goes on with it. */
  Paused,
  /** It only collected garbage, at the memory cap. The same call goes on with it. */
  Collected,
  /** Memory was so short that all futures were forgotten. */
  Cramped,
  /** The pattern alone all but fills the memory. */
  Full,
}

/** Steps 2^exponent generations with HashLife, computing about `maxWork` futures at most. */
export function leap(exponent: i32, maxWork: i32): Outcome {
  useTree();
  work = 0;
  const margin = <u32>(max(rootLevel, exponent) + 4) * RECORDS_PER_LEVEL;
  while (recordCount() + 2 * margin > capacity) {
    if (capacity < maxCapacity()) {
      resize(nextCapacity());
      continue;
    }
    // A collection that frees less than a quarter would soon be followed by the next.
    const roomy = capacity - capacity / 4;
    collectGarbage(true);
    if (recordCount() + 2 * margin <= roomy) return Outcome.Collected;
    collectGarbage(false);
    return recordCount() + 2 * margin <= roomy ? Outcome.Cramped : Outcome.Full;
  }
  const before = recordCount();
  // Going down to where the last call stopped counts as work too.
  const allowed = maxWork + margin;
  const isDone = leapTree(exponent, allowed, records + (capacity - margin) * RECORD_BYTES);
  work = allowed - workLeft;
  memoRecords += recordCount() - before;
  return isDone ? Outcome.Done : Outcome.Paused;
}
