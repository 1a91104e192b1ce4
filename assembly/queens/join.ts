// Counts the solutions whose top half uses a given set of columns: the pairs of a top and a bottom half whose
// signatures have no bit in common. It pays because a board has far fewer halves than backtracking has nodes,
// and the join tests 256 pairs at a time.
//
//   quadrants.ts   lists quadrants, once for many joins
//   halves.ts      pairs them into top and bottom halves
//   keys.ts        picks the diagonals to sort both lists by
//   block.ts       turns 256 halves of one list into lookup tables
//   probes.ts      looks the other list up in those tables
import { BLOCK_BYTES, buildTables, padBlock } from "./block";
import { Halves, listHalves, sortByKey } from "./halves";
import { chooseKey } from "./keys";
import { prepareProbes, probeBlock } from "./probes";
import { quadrantOf, releaseAllButQuadrants, startQuadrants } from "./quadrants";
import { halfSize, keyBits, layOutSignatures } from "./signature";

/** From this many halves in each list, the probing costs more than choosing a key and building tables. */
const LONG_LIST = 1500;

const tops = changetype<Halves>(memory.data(offsetof<Halves>(), 4));
const bottoms = changetype<Halves>(memory.data(offsetof<Halves>(), 4));

let nextBlock: usize = 0;
let blocksEnd: usize = 0;
/** Twice the count, since a solution with a tied half is worth a half. */
let doubledCount: u64 = 0;

/** Follow it with `allowInRow` for each row. On an odd board, the masks must reflect the middle row's queen. */
export function startBoard(n: i32, bitsInKey: i32): void {
  layOutSignatures(n, bitsInKey);
  startQuadrants();
}

/** Lists both halves, and says whether there are any to join. See halves.ts for `maxRank`. */
export function startJoin(topColumns: u32, bottomColumns: u32, maxRank: i32): bool {
  assert(<i32>popcnt(topColumns) === halfSize && <i32>popcnt(bottomColumns) === halfSize);
  doubledCount = 0;
  releaseAllButQuadrants();
  const topLeft = quadrantOf(false, false, topColumns);
  const topRight = quadrantOf(false, true, topColumns);
  const bottomLeft = quadrantOf(true, false, bottomColumns);
  const bottomRight = quadrantOf(true, true, bottomColumns);
  listHalves(tops, topLeft, topRight, topColumns, maxRank);
  if (tops.count === 0) return false;
  listHalves(bottoms, bottomLeft, bottomRight, bottomColumns, maxRank);
  return bottoms.count > 0;
}

/** Comes between `startJoin` and `joinSome`. On the largest boards each of the three is a slice's work. */
export function sortHalves(): void {
  assert(tops.count > 0 && bottoms.count > 0);
  const shorter = tops.count < bottoms.count ? tops : bottoms;
  const longer = shorter === tops ? bottoms : tops;
  const bothAreLong = shorter.count >= LONG_LIST;
  if (bothAreLong) chooseKey(tops, bottoms);
  // The longer list's blocks share more of their key and so get fewer probes, but the shorter needs fewer tables.
  const blocks = bothAreLong ? longer : shorter;
  prepareProbes(bothAreLong ? shorter : longer);
  sortByKey(blocks, keyBits);
  padBlock(blocks.start, blocks.end);
  nextBlock = blocks.start;
  blocksEnd = blocks.end;
}

/** Joins at most so many blocks. True when the join has ended. */
export function joinSome(blocks: i32): bool {
  for (; blocks > 0 && nextBlock < blocksEnd; blocks--, nextBlock += BLOCK_BYTES) {
    buildTables(nextBlock);
    doubledCount += probeBlock(false) + probeBlock(true);
  }
  return nextBlock >= blocksEnd;
}

export function joinedCount(): f64 {
  return <f64>doubledCount / 2;
}
