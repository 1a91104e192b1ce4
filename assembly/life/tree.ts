// The plane as one quadtree, whose root is centred on the origin.
import { collect, pin } from "./collector";
import { innerChildren, leapFrom } from "./hashlife";
import { EMPTY, join, joinFour, LEAF_LEVEL, MAX_LEVEL, Node, UNKNOWN } from "./nodes";

/** The tree and the tiles trade squares of 64 × 64 cells. */
export const TILE_LEVEL = 6;
const MIN_ROOT_LEVEL = TILE_LEVEL + 1;
/** What `populationOf` gives for a square of 2^31 cells or more. */
const TOO_MANY: u32 = 0x8000_0000;

export let root: usize = EMPTY;
export let rootLevel = MIN_ROOT_LEVEL;

export function clearTree(): void {
  root = EMPTY;
  rootLevel = MIN_ROOT_LEVEL;
}

/** Takes any node as the root. Needs room for 10 records. */
export function plantTree(node: usize, level: i32): void {
  assert(level > LEAF_LEVEL && level < MAX_LEVEL);
  root = node;
  rootLevel = level;
  while (rootLevel < MIN_ROOT_LEVEL) widen();
}

export function collectTree(withFutures: bool): void {
  root = collect(root, withFutures);
}

/** Surrounds the root with empty space. */
function widen(): void {
  const old = Node.at(root);
  root = joinFour(
    joinFour(EMPTY, EMPTY, EMPTY, old.nw),
    joinFour(EMPTY, EMPTY, old.ne, EMPTY),
    joinFour(EMPTY, old.sw, EMPTY, EMPTY),
    joinFour(old.se, EMPTY, EMPTY, EMPTY),
  );
  rootLevel++;
}

function hasEmptyRim(): bool {
  for (let quadrant = 0; quadrant < 4; quadrant++) {
    const child = Node.child(root, quadrant);
    for (let corner = 0; corner < 4; corner++) {
      if (corner !== 3 - quadrant && Node.child(child, corner) !== EMPTY) return false;
    }
  }
  return true;
}

function trim(): void {
  while (rootLevel > MIN_ROOT_LEVEL && hasEmptyRim()) {
    const old = Node.at(root);
    root = join(innerChildren(old.nw, old.ne, old.sw, old.se));
    rootLevel--;
  }
}

/** Steps 2^exponent generations, unless the work or the records run out first. */
export function leapTree(exponent: i32, work: i32, recordsLimit: usize): bool {
  // The pattern must lie in the central quarter, and may grow by as much again as the future has room for.
  while (rootLevel < exponent + 2 || !hasEmptyRim()) widen();
  widen();
  const future = leapFrom(root, rootLevel, exponent, work, recordsLimit);
  if (future === UNKNOWN) {
    pin(root);
  } else {
    root = future;
    rootLevel--;
  }
  trim();
  return future !== UNKNOWN;
}

/** Whether a coordinate, in tiles, lies in the east or south half of its square of this level. */
function halfOf(coordinate: i64, level: i32): i32 {
  if (level === rootLevel) return i32(coordinate >= 0);
  return <i32>(coordinate >> min(level - 1 - TILE_LEVEL, 63)) & 1;
}

function covers(x: i64, y: i64): bool {
  const shift = min(rootLevel - 1 - TILE_LEVEL, 63);
  return <u64>((x >> shift) + 1) <= 1 && <u64>((y >> shift) + 1) <= 1;
}

/** The square at a tile's place. */
export function squareAt(x: i64, y: i64): usize {
  let node = covers(x, y) ? root : EMPTY;
  for (let level = rootLevel; level > TILE_LEVEL && node !== EMPTY; level--) {
    node = Node.child(node, halfOf(x, level) + 2 * halfOf(y, level));
  }
  return node;
}

function withSquare(node: usize, level: i32, x: i64, y: i64, square: usize): usize {
  if (level === TILE_LEVEL) return square;
  const quadrant = halfOf(x, level) + 2 * halfOf(y, level);
  const child = withSquare(Node.child(node, quadrant), level - 1, x, y, square);
  const isReplaced = i32x4.eq(i32x4(0, 1, 2, 3), i32x4.splat(quadrant));
  return join(v128.bitselect(i32x4.splat(<i32>child), v128.load(node), isReplaced));
}

export function putSquare(x: i64, y: i64, square: usize): void {
  if (squareAt(x, y) === square) return;
  while (!covers(x, y)) widen();
  root = withSquare(root, rootLevel, x, y, square);
}

/** The live cells of a square, or 2^31 if they are that many or more. */
export function populationOf(square: usize, level: i32): u32 {
  if (square === EMPTY) return 0;
  let sum: u64 = 0;
  if (level === LEAF_LEVEL) {
    for (let offset = 0; offset < 32; offset += 8) sum += popcnt(load<u64>(square + offset));
    return <u32>sum;
  }
  const node = Node.at(square);
  if (node.population === 0) {
    for (let quadrant = 0; quadrant < 4; quadrant++) sum += populationOf(Node.child(square, quadrant), level - 1);
    node.population = <u32>min<u64>(sum, TOO_MANY);
  }
  return node.population;
}

/** The tiles that a square would need. The count stops soon after `limit`. */
export function tilesIn(square: usize, level: i32, limit: i32): i32 {
  if (square === EMPTY) return 0;
  if (level === TILE_LEVEL) return 1;
  let count = 0;
  for (let quadrant = 0; quadrant < 4 && count <= limit; quadrant++) {
    count += tilesIn(Node.child(square, quadrant), level - 1, limit - count);
  }
  return count;
}
