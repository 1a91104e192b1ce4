// HashLife's recursion. The future of a node is its central square, 2^(level − 2) generations on: nothing outside the
// node can reach it in that time, so it is computed once and remembered.
//
// Nine overlapping squares of half the size go half of the way, and the four squares made of their futures go the
// rest. A node's four children are one vector, so an overlapping square is one shuffle.
//
// A leap stops when it has used up its work or its memory. Since all that it finished is remembered, the same call
// takes it up again at the cost of one descent.
import { pin, pinCount, unpinFrom } from "./collector";
import { stepLeaves } from "./leaf";
import { EMPTY, join, joinFour, LEAF_LEVEL, Node, recordsEnd, UNKNOWN } from "./nodes";

/** The most records that one level of the recursion adds after the leap has been stopped. */
export const RECORDS_PER_LEVEL = 24;

/** The host's stack holds so many levels of the recursion with ease, and a tree may have thousands. */
const MAX_DEPTH = 256;

/** The leap takes 2^exponent generations. */
let exponent = 0;
/** How many more futures may be computed. */
export let workLeft = 0;
let recordsLimit: usize = 0;
let lowestLevel = 0;
let stopped = false;
let tooDeep: usize = EMPTY;

/** The central square of `node`, 2^leapExponent generations on; or UNKNOWN if the work or the records run out. */
export function leapFrom(node: usize, level: i32, leapExponent: i32, work: i32, limit: usize): usize {
  assert(leapExponent <= level - 2);
  exponent = leapExponent;
  workLeft = work;
  recordsLimit = limit;
  return node === EMPTY ? EMPTY : descend(node, level, 0);
}

/** Whenever the recursion gets too deep, unwinds it, computes that node on a short stack, and starts again. */
function descend(node: usize, level: i32, pinsAbove: i32): usize {
  while (true) {
    unpinFrom(pinsAbove);
    stopped = false;
    tooDeep = EMPTY;
    lowestLevel = level - MAX_DEPTH;
    const future = computeFuture(node, level);
    if (tooDeep === EMPTY) return future;
    if (descend(tooDeep, level - MAX_DEPTH - 1, pinCount) === UNKNOWN) return UNKNOWN;
  }
}

/** The children of the square at the centre of four nodes' children. */
export function innerChildren(nw: usize, ne: usize, sw: usize, se: usize): v128 {
  return i32x4(<i32>Node.at(nw).se, <i32>Node.at(ne).sw, <i32>Node.at(sw).ne, <i32>Node.at(se).nw);
}

/** The square at the centre of four squares of this level. */
function centreOf(nw: usize, ne: usize, sw: usize, se: usize, level: i32): usize {
  return level === LEAF_LEVEL ? stepLeaves(nw, ne, sw, se, 0) : join(innerChildren(nw, ne, sw, se));
}

class Future {
  /** `near` is for a node so large that the leap is shorter than its full reach. */
  @inline static of(node: usize, level: i32, near: bool): usize {
    const known = Node.at(node);
    let future = known.future;
    if (near && node !== EMPTY) future = known.nearExponent === exponent ? known.nearFuture : UNKNOWN;
    return future !== UNKNOWN ? future : computeFuture(node, level);
  }

  @inline static remember(node: usize, future: usize, near: bool): usize {
    if (near) {
      Node.at(node).nearFuture = future;
      Node.at(node).nearExponent = exponent;
    } else {
      Node.at(node).future = future;
    }
    return future;
  }
}

function computeFuture(node: usize, level: i32): usize {
  const near = level - 2 > exponent;
  const square = Node.at(node);
  const half = level - 1;
  if (stopped) return UNKNOWN;
  workLeft--;
  if (half === LEAF_LEVEL) {
    return Future.remember(
      node,
      stepLeaves(square.nw, square.ne, square.sw, square.se, near ? 1 << exponent : 8),
      near,
    );
  }
  if (workLeft < 0 || recordsEnd > recordsLimit || level < lowestLevel) {
    if (workLeft >= 0 && recordsEnd <= recordsLimit) tooDeep = node;
    stopped = true;
    return UNKNOWN;
  }

  const nwChildren = v128.load(square.nw);
  const neChildren = v128.load(square.ne);
  const swChildren = v128.load(square.sw);
  const seChildren = v128.load(square.se);
  const northChildren = i32x4.shuffle(nwChildren, neChildren, 1, 4, 3, 6);
  const southChildren = i32x4.shuffle(swChildren, seChildren, 1, 4, 3, 6);
  const north = join(northChildren);
  const west = join(i32x4.shuffle(nwChildren, swChildren, 2, 3, 4, 5));
  const middle = join(i32x4.shuffle(northChildren, southChildren, 2, 3, 4, 5));
  const east = join(i32x4.shuffle(neChildren, seChildren, 2, 3, 4, 5));
  const south = join(southChildren);

  const halvesAreNear = half - 2 > exponent;
  const nw = Future.of(square.nw, half, halvesAreNear);
  const n = Future.of(north, half, halvesAreNear);
  const ne = Future.of(square.ne, half, halvesAreNear);
  const w = Future.of(west, half, halvesAreNear);
  const c = Future.of(middle, half, halvesAreNear);
  const e = Future.of(east, half, halvesAreNear);
  const sw = Future.of(square.sw, half, halvesAreNear);
  const s = Future.of(south, half, halvesAreNear);
  const se = Future.of(square.se, half, halvesAreNear);

  if (!stopped) {
    if (near) {
      // The nine have gone all the way already.
      const future = joinFour(
        centreOf(nw, n, w, c, half - 1),
        centreOf(n, ne, c, e, half - 1),
        centreOf(w, c, sw, s, half - 1),
        centreOf(c, e, s, se, half - 1),
      );
      return Future.remember(node, future, true);
    }
    const northWest = joinFour(nw, n, w, c);
    const northEast = joinFour(n, ne, c, e);
    const southWest = joinFour(w, c, sw, s);
    const southEast = joinFour(c, e, s, se);
    const nwFuture = Future.of(northWest, half, false);
    const neFuture = Future.of(northEast, half, false);
    const swFuture = Future.of(southWest, half, false);
    const seFuture = Future.of(southEast, half, false);
    if (!stopped) return Future.remember(node, joinFour(nwFuture, neFuture, swFuture, seFuture), false);
    pin(northWest);
    pin(northEast);
    pin(southWest);
    pin(southEast);
  }
  pin(north);
  pin(west);
  pin(middle);
  pin(east);
  pin(south);
  return UNKNOWN;
}
