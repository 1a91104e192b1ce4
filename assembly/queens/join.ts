// Counts the solutions whose top half uses a given set of columns: the pairs of a top and a bottom half whose
// signatures have no bit in common. It pays because a board has far fewer halves than backtracking has nodes,
// and the join tests 256 pairs at a time.
//
//   quadrants.ts   lists quadrants, once for many joins
//   halves.ts      pairs them into top and bottom halves
//   keys.ts        picks the diagonals to sort both lists by
//   block.ts       turns 256 halves of one list into lookup tables
//   probes.ts      looks the other list up in those tables
import { allocate } from "../shared/arena";
import { BLOCK_BYTES, buildTables, padBlock } from "./block";
import { Halves, listHalves } from "./halves";
import { chooseKey } from "./keys";
import { ADDRESS_BYTES, startSort } from "./lists";
import { prepareProbes, probeBlock } from "./probes";
import { quadrantOf, releaseAllButQuadrants, startQuadrants } from "./quadrants";
import { halfSize, KEY_SHIFT, keyBits, layOutSignatures } from "./signature";

/** From this many halves in each list, the probing costs more than choosing a key and building tables. */
const LONG_LIST = 1500;

const tops = changetype<Halves>(memory.data(offsetof<Halves>(), 4));
const bottoms = changetype<Halves>(memory.data(offsetof<Halves>(), 4));

let blocks = tops;
let probes = bottoms;
/** For each key, where its halves end in the list that was sorted last. */
let keyEnds: usize = 0;
let nextBlock: usize = 0;
/** Twice the count, since a solution with a tied half is worth a half. */
let doubledCount: u64 = 0;

/** Follow it with `allowInRow` for each row. On an odd board, the masks must reflect the middle row's queen. */
export function startBoard(n: i32, bitsInKey: i32): void {
  layOutSignatures(n, bitsInKey);
  startQuadrants();
}

// A join takes the steps below, in order. On the largest boards, each is a slice's work.

export function startJoin(): void {
  doubledCount = 0;
  releaseAllButQuadrants();
}

/** For the top, and then for the bottom, before anything else takes up the arena. Most are at hand already. */
export function findQuadrants(bottom: bool, columns: u32): void {
  assert(<i32>popcnt(columns) === halfSize);
  quadrantOf(bottom, false, columns);
  quadrantOf(bottom, true, columns);
}

/** For the tops, and then for the bottoms. Says whether there are any. See halves.ts for `maxRank`. */
export function findHalves(bottom: bool, columns: u32, maxRank: i32): bool {
  const halves = bottom ? bottoms : tops;
  listHalves(halves, quadrantOf(bottom, false, columns), quadrantOf(bottom, true, columns), columns, maxRank);
  return halves.count > 0;
}

/** Settles which list makes the blocks and which the probes, and by what key. */
export function planJoin(): void {
  assert(tops.count > 0 && bottoms.count > 0);
  const bothAreLong = min(tops.count, bottoms.count) >= LONG_LIST;
  if (bothAreLong) chooseKey(tops, bottoms);
  // The longer list's blocks share more of their key and so get fewer probes, but the shorter needs fewer tables.
  const topsAreLonger = tops.count >= bottoms.count;
  blocks = topsAreLonger === bothAreLong ? tops : bottoms;
  probes = blocks === tops ? bottoms : tops;
}

/** For the blocks, and then for the probes, which go by the tie bit too. Follow each with `sortSome` until it ends. */
export function startSortByKey(ofProbes: bool): void {
  const halves = ofProbes ? probes : blocks;
  const bits = keyBits + <i32>ofProbes;
  keyEnds = allocate(ADDRESS_BYTES << bits);
  startSort(halves.start, halves.end, KEY_SHIFT, bits, true, keyEnds);
}

export function startProbing(): void {
  prepareProbes(probes, keyEnds);
  padBlock(blocks.start, blocks.end);
  nextBlock = blocks.start;
}

/** Joins at most so many blocks. True when the join has ended. */
export function joinSome(count: i32): bool {
  for (; count > 0 && nextBlock < blocks.end; count--, nextBlock += BLOCK_BYTES) {
    buildTables(nextBlock);
    doubledCount += probeBlock(false) + probeBlock(true);
  }
  return nextBlock >= blocks.end;
}

export function joinedCount(): f64 {
  return <f64>doubledCount / 2;
}
