// Every solution is a list of transfers, and a transfer splits into three smaller ones (Frame and Stewart, 1941).
// Listing, counting and skipping moves all rest on that one split.
import { lowestBit } from "../core/bits.js";

/** Carries a tower from the top of one peg to another. One disk alone is a tower too. */
export interface Transfer {
  sizes: number;
  /** Disks of each size. */
  copies: number;
  from: number;
  to: number;
  /** The other pegs that it may use, one bit each. */
  spares: number;
  spareCount: number;
}

/** How many sizes can be carried so that none moves more than 2^level times: C(level + spares, spares). */
function reach(level: number, spareCount: number): number {
  let sizes = 1;
  for (let i = 1; i <= level; i++) sizes = (sizes * (spareCount + i)) / i;
  return sizes;
}

/** How many of the smallest sizes to set aside, so that the three parts take the fewest moves. */
function sizesToSetAside({ sizes, spareCount }: Transfer): number {
  if (spareCount === 1) return sizes - 1;
  let level = 0;
  while (reach(level + 1, spareCount) < sizes) level++;
  return Math.min(reach(level, spareCount), sizes - reach(level, spareCount - 1));
}

/** Replaces a transfer of several sizes by its three parts, on a stack whose top comes first. */
export function pushParts(stack: Transfer[], transfer: Transfer): void {
  const { sizes, copies, from, to, spares, spareCount } = transfer;
  const aside = sizesToSetAside(transfer);
  const via = lowestBit(spares);
  const others = spares & ~(1 << via);
  stack.push(
    { sizes: aside, copies, from: via, to, spares: others | (1 << from), spareCount },
    { sizes: sizes - aside, copies, from, to, spares: others, spareCount: spareCount - 1 },
    { sizes: aside, copies, from, to: via, spares: others | (1 << to), spareCount },
  );
}

export function moveCount({ sizes, copies, spareCount }: Transfer): bigint {
  if (spareCount <= 1) return (BigInt(copies) << BigInt(sizes)) - BigInt(copies);
  let moves = 0n;
  for (let level = 0, counted = 0; counted < sizes; level++) {
    const reached = Math.min(sizes, reach(level, spareCount));
    moves += BigInt(reached - counted) << BigInt(level);
    counted = reached;
  }
  return BigInt(copies) * moves;
}
