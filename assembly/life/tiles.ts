// The plane as tiles of 64 × 64 cells: the engine for chaos, where there is nothing to remember.
//
// A tile holds two generations, and each step overwrites the older. If that changes nothing, the tile is still or has
// period 2, and it sleeps until a neighbour's border changes. The two lanes of vector r are rows r and r + 32.
// A tile hands its first and last rows to the tiles above and below, so that a sweep reads three tiles, not nine.
//
// Tiles refer to each other by their offset in the array, which can therefore move. Offset 0 is a tile that stays
// empty and stands for all that are missing: a tile with a live cell on a border always has a neighbour there.
import { allocate, releaseTo } from "../shared/arena";
import { Layout, Sweep } from "./sweep";

const TILE_VECTORS = 32;
/** With a vector above and one below. */
const GENERATION_BYTES = (TILE_VECTORS + 2) * 16;
const HEADER_BYTES = 64;
export const TILE_BYTES = HEADER_BYTES + 2 * GENERATION_BYTES;

/** Only new tiles and edits search, so long chains on the very largest patterns cost little. */
const BUCKET_BITS = 16;
/** A new instance's memory is 0, and a board never touches this. */
const buckets: usize = allocate(4 << BUCKET_BITS);

/** Directions count row by row through the 3 × 3 tiles around one. */
const NORTH = 1;
const WEST = 3;
const SELF = 4;
const EAST = 5;
const SOUTH = 7;

@unmanaged
export class Tile {
  x: i64;
  y: i64;
  /** Two links: the next in the list of tiles awake, for even and for odd generations. 0 if it is not in the list. */
  nextAwake: u64;
  nextInBucket: usize;
  /** The first of nine, one for each direction. */
  neighbours: usize;

  @inline static at(offset: usize): Tile {
    return changetype<Tile>(tiles + offset);
  }

  @inline link(direction: i32): usize {
    return changetype<usize>(this) + offsetof<Tile>("neighbours") + direction * 4;
  }

  @inline neighbour(direction: i32): usize {
    return load<usize>(this.link(direction));
  }

  /** Its first vector in this generation. */
  get cells(): usize {
    return changetype<usize>(this) + current;
  }

  /** The address of a row of 64 cells. */
  @inline row(y: i32): usize {
    return this.cells + (y & 31) * 16 + (y >> 5) * 8;
  }
}

let tiles: usize = 0;
/** The offset after the last tile, and after the last that there is memory for. */
export let tilesEnd: usize = TILE_BYTES;
let roomEnd: usize = 0;

/** Where in a tile this generation's vectors start, and the other's. */
let current: usize = HEADER_BYTES + 16;
let other: usize = HEADER_BYTES + 16 + GENERATION_BYTES;

/** The list of tiles to step next: which of `nextAwake` it uses, its first link, and the address of its last. */
let listLink: usize = 0;
const FIRST_AWAKE = memory.data(4, 4);
let listEnd: usize = FIRST_AWAKE;
const END_OF_LIST: usize = 1;
export let awakeCount = 0;

export function tileCount(): i32 {
  return <i32>(tilesEnd / TILE_BYTES) - 1;
}

function bucketOf(x: i64, y: i64): usize {
  return buckets + <usize>(<u64>(x * 0x9e3779b97f4a7c15 + y * 0xc2b2ae3d27d4eb4f) >> (64 - BUCKET_BITS)) * 4;
}

/** Forgets all tiles, though their memory stays as it is. */
export function dropTiles(): void {
  for (let offset: usize = TILE_BYTES; offset < tilesEnd; offset += TILE_BYTES) {
    store<usize>(bucketOf(Tile.at(offset).x, Tile.at(offset).y), 0);
  }
  tilesEnd = TILE_BYTES;
}

/** Puts the array at `start`, as the last thing in memory. */
export function moveTiles(start: usize): void {
  releaseTo(start);
  allocate(tilesEnd);
  memory.copy(start + TILE_BYTES, tiles + TILE_BYTES, tilesEnd - TILE_BYTES);
  memory.fill(start, 0, TILE_BYTES);
  tiles = start;
  roomEnd = tilesEnd;
}

/** The tile at a place, or 0. */
export function findTile(x: i64, y: i64): usize {
  let offset = load<usize>(bucketOf(x, y));
  while (offset !== 0 && (Tile.at(offset).x !== x || Tile.at(offset).y !== y)) offset = Tile.at(offset).nextInBucket;
  return offset;
}

/** Makes the memory at the array's end a tile, and introduces it to its neighbours. */
function enrol(x: i64, y: i64): usize {
  const offset = tilesEnd;
  tilesEnd += TILE_BYTES;
  const tile = Tile.at(offset);
  tile.x = x;
  tile.y = y;
  tile.nextInBucket = load<usize>(bucketOf(x, y));
  store<usize>(bucketOf(x, y), offset);
  for (let direction = 0, down: i64 = -1; down <= 1; down++) {
    for (let across: i64 = -1; across <= 1; across++, direction++) {
      const neighbour = inline.always(findTile(x + across, y + down));
      store<usize>(tile.link(direction), neighbour);
      if (neighbour !== 0) store<usize>(Tile.at(neighbour).link(8 - direction), offset);
    }
  }
  return offset;
}

/** A new, empty tile. */
export function addTile(x: i64, y: i64): usize {
  if (tilesEnd === roomEnd) {
    const more = (16 + tileCount() / 4) * TILE_BYTES;
    releaseTo(tiles + roomEnd);
    allocate(more);
    roomEnd += more;
  }
  memory.fill(tiles + tilesEnd, 0, TILE_BYTES);
  return enrol(x, y);
}

function startList(): void {
  listLink ^= 4;
  listEnd = FIRST_AWAKE;
  store<usize>(FIRST_AWAKE, END_OF_LIST);
  awakeCount = 0;
}

function wake(offset: usize): void {
  const link = tiles + offset + offsetof<Tile>("nextAwake") + listLink;
  if (load<usize>(link) !== 0) return;
  store<usize>(link, END_OF_LIST);
  store<usize>(listEnd, offset);
  listEnd = link;
  awakeCount++;
}

/** Three bits: whether a row has anything at its west end, at all, and at its east end. */
function reachOf(row: u64): i32 {
  return (<i32>row & 1) | (i32(row !== 0) << 1) | ((<i32>(row >> 63)) << 2);
}

/** Wakes each tile that some cells touch, given their first row, the union of all their rows, and their last row. */
function wakeAround(tile: Tile, firstRow: u64, anyRow: u64, lastRow: u64): void {
  for (let reach = reachOf(firstRow) | (reachOf(anyRow) << 3) | (reachOf(lastRow) << 6); reach; reach &= reach - 1) {
    const direction = ctz(reach);
    let neighbour = tile.neighbour(direction);
    if (neighbour === 0) neighbour = addTile(tile.x + (direction % 3) - 1, tile.y + direction / 3 - 1);
    inline.always(wake(neighbour));
  }
}

/** Copies the rows at the ends of each lane to where the sweeps of this tile and its neighbours read them. */
function shareRows(tile: Tile, generation: usize): void {
  const cells = changetype<usize>(tile) + generation;
  const below = TILE_VECTORS * 16;
  store<u64>(cells - 8, load<u64>(cells + below - 16));
  store<u64>(cells + below, load<u64>(cells, 8));
  store<u64>(tiles + tile.neighbour(NORTH) + generation + below, load<u64>(cells), 8);
  store<u64>(tiles + tile.neighbour(SOUTH) + generation - 16, load<u64>(cells + below - 8));
}

export function unionOfRows(tile: Tile): u64 {
  let union = i64x2.splat(0);
  for (let at = tile.cells, end = at + TILE_VECTORS * 16; at < end; at += 64) {
    const four = v128.or(v128.or(v128.load(at), v128.load(at, 16)), v128.or(v128.load(at, 32), v128.load(at, 48)));
    union = v128.or(union, four);
  }
  return i64x2.extract_lane(union, 0) | i64x2.extract_lane(union, 1);
}

/** After a restart, the older generation that a tile holds is not its past, so no tile may fall asleep yet. */
let isRestless = false;

function dropEmptyTiles(): void {
  const end = tilesEnd;
  let offset: usize = TILE_BYTES;
  while (offset < end && unionOfRows(Tile.at(offset)) !== 0) offset += TILE_BYTES;
  if (offset === end) return;
  dropTiles();
  for (offset = TILE_BYTES; offset < end; offset += TILE_BYTES) {
    const tile = Tile.at(offset);
    if (unionOfRows(tile) === 0) continue;
    memory.copy(Tile.at(tilesEnd).cells, tile.cells, TILE_VECTORS * 16);
    enrol(tile.x, tile.y);
  }
}

/** Drops the empty tiles and makes the rest fit to be stepped. To be called after any edit. */
export function restartTiles(): void {
  dropEmptyTiles();
  for (let offset: usize = TILE_BYTES; offset < tilesEnd; offset += TILE_BYTES) {
    const tile = Tile.at(offset);
    memory.fill(changetype<usize>(tile) + other - 16, 0, GENERATION_BYTES);
    store<u64>(tile.cells - 16, 0);
    store<u64>(tile.cells + TILE_VECTORS * 16, 0, 8);
    tile.nextAwake = 0;
  }
  startList();
  for (let offset: usize = TILE_BYTES; offset < tilesEnd; offset += TILE_BYTES) {
    const tile = Tile.at(offset);
    wakeAround(tile, load<u64>(tile.row(0)), unionOfRows(tile), load<u64>(tile.row(63)));
    shareRows(tile, current);
  }
  isRestless = true;
}

/** Exported so that it stays a function, which V8 can optimise during a long step. */
export function stepTile(tile: Tile): void {
  const next = changetype<usize>(tile) + other;
  const self = tile.neighbour(SELF);
  const oldFirstRow = load<u64>(next);
  const oldLastRow = load<u64>(next, TILE_VECTORS * 16 - 8);
  const west = tile.neighbour(WEST) - self;
  const east = tile.neighbour(EAST) - self;
  const changes = Sweep.column(Layout.Tile, tile.cells, next, 16, TILE_VECTORS, west, east);
  const anyChange = <u64>(i64x2.extract_lane(changes, 0) | i64x2.extract_lane(changes, 1));
  if (anyChange === 0) return;
  const firstRowChange = load<u64>(next) ^ oldFirstRow;
  const lastRowChange = load<u64>(next, TILE_VECTORS * 16 - 8) ^ oldLastRow;
  inline.always(wakeAround(tile, firstRowChange, anyChange, lastRowChange));
  inline.always(shareRows(tile, other));
}

/** One generation. */
export function stepAwakeTiles(): void {
  const linkOffset = offsetof<Tile>("nextAwake") + listLink;
  let offset = load<usize>(FIRST_AWAKE);
  startList();
  while (offset !== END_OF_LIST) {
    const link = tiles + offset + linkOffset;
    const tile = Tile.at(offset);
    offset = load<usize>(link);
    store<usize>(link, 0);
    stepTile(tile);
  }
  if (isRestless) for (offset = TILE_BYTES; offset < tilesEnd; offset += TILE_BYTES) wake(offset);
  isRestless = false;
  const stepped = other;
  other = current;
  current = stepped;
}
