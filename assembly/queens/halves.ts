// Lists the half boards that use a set of columns, by pairing left and right quadrants.
//
// The diagonal symmetry comes in here. A half's rank says which of its rows have their queen on the left: it is the
// smaller of that bit pattern and its complement. The board's left and right halves have ranks too, which follow
// from the column set, and reflecting in a diagonal swaps the two pairs. So a caller may drop the halves that rank
// above both of those, and count the remaining solutions twice. A half that equals the higher of them is tied: its
// solutions are also found reflected, and are worth half.
import { allocate, releaseTo } from "../shared/arena";
import { BLOCK_BYTES } from "./block";
import { extendTo } from "./lists";
import { leftColumns, Quadrant } from "./quadrants";
import { halfSize, SIGNATURE_BYTES, tieBit } from "./signature";

/** A list of signatures, with room after it for a block's padding. */
@unmanaged
export class Halves {
  start: usize;
  end: usize;

  @inline get count(): i32 {
    return <i32>((this.end - this.start) / SIGNATURE_BYTES);
  }
}

/** Appends each union of two signatures that have no bit in common. It stores them all, to spare a branch. */
function pairUp(lefts: usize, leftsEnd: usize, rights: usize, rightsEnd: usize, flag: u64, end: usize): usize {
  for (let leftAt = lefts; leftAt < leftsEnd; leftAt += SIGNATURE_BYTES) {
    const left = load<u64>(leftAt) | flag;
    for (let rightAt = rights; rightAt < rightsEnd; rightAt += SIGNATURE_BYTES) {
      const right = load<u64>(rightAt);
      store<u64>(end, left | right);
      end += <usize>((left & right) === 0) * SIGNATURE_BYTES;
    }
  }
  return end;
}

/** The next larger set with as many members (Gosper's hack). After the empty set comes one larger than any. */
function nextSet(set: i32): i32 {
  const carried = set + (set & -set);
  return set === 0 ? i32.MAX_VALUE : carried | (((set ^ carried) >> 2) >> ctz(set));
}

/** A `maxRank` above all ranks drops no half and ties none. */
export function listHalves(halves: Halves, left: Quadrant, right: Quadrant, columns: u32, maxRank: i32): void {
  const allRows = (1 << halfSize) - 1;
  halves.start = allocate(0);
  let end = halves.start;
  for (let leftRows = (1 << popcnt(leftColumns(columns))) - 1; leftRows <= allRows; leftRows = nextSet(leftRows)) {
    const rightRows = allRows ^ leftRows;
    const rank = min(leftRows, rightRows);
    if (rank > maxRank) continue;
    const lefts = left.listStart(leftRows);
    const leftsEnd = left.listEnd(leftRows);
    const rights = right.listStart(rightRows);
    const rightsEnd = right.listEnd(rightRows);
    inline.always(extendTo(end + ((leftsEnd - lefts) / SIGNATURE_BYTES) * (rightsEnd - rights)));
    end = inline.always(pairUp(lefts, leftsEnd, rights, rightsEnd, (<u64>(rank === maxRank)) << tieBit(), end));
  }
  halves.end = end;
  releaseTo(end);
  allocate(BLOCK_BYTES);
}
