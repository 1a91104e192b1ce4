// HashLife's base case: four leaves make a block of 32 × 32 cells, whose centre is stepped with vectors.
// A block is eight vectors, and the four lanes of vector r are rows r, r + 8, r + 16 and r + 24.
import { leafOf } from "./nodes";
import { Layout, Sweep } from "./sweep";

const BLOCK_VECTORS = 8;
/** With a vector above and one below. */
const BLOCK_BYTES = (BLOCK_VECTORS + 2) * 16;
const BLOCKS = memory.data(2 * BLOCK_BYTES, 16);

class Block {
  /** Lays four vectors of a block, from half of each leaf. */
  @inline static gather(to: usize, nw: v128, ne: v128, sw: v128, se: v128): void {
    const northLow = i16x8.shuffle(nw, ne, 0, 8, 1, 9, 2, 10, 3, 11);
    const southLow = i16x8.shuffle(sw, se, 0, 8, 1, 9, 2, 10, 3, 11);
    const northHigh = i16x8.shuffle(nw, ne, 4, 12, 5, 13, 6, 14, 7, 15);
    const southHigh = i16x8.shuffle(sw, se, 4, 12, 5, 13, 6, 14, 7, 15);
    v128.store(to, i64x2.shuffle(northLow, southLow, 0, 2));
    v128.store(to, i64x2.shuffle(northLow, southLow, 1, 3), 16);
    v128.store(to, i64x2.shuffle(northHigh, southHigh, 0, 2), 32);
    v128.store(to, i64x2.shuffle(northHigh, southHigh, 1, 3), 48);
  }

  /** The middle 16 bits of the two middle lanes of two vectors, each in the low half of a lane. */
  @inline static middles(from: usize): v128 {
    return i32x4.shr_u(i32x4.shl(i32x4.shuffle(v128.load(from), v128.load(from, 16), 1, 2, 5, 6), 8), 16);
  }

  /** Half of the central leaf, from four vectors of a block. */
  @inline static centre(from: usize): v128 {
    return i16x8.narrow_i32x4_u(Block.middles(from), Block.middles(from + 32));
  }
}

/** The leaf at the centre of four leaves, 0 to 8 generations on. */
export function stepLeaves(nw: usize, ne: usize, sw: usize, se: usize, generations: i32): usize {
  assert(generations >= 0 && generations <= 8);
  let from = BLOCKS + 16;
  let to = from + BLOCK_BYTES;
  Block.gather(from, v128.load(nw), v128.load(ne), v128.load(sw), v128.load(se));
  Block.gather(from + 64, v128.load(nw, 16), v128.load(ne, 16), v128.load(sw, 16), v128.load(se, 16));
  for (; generations > 0; generations--) {
    const first = v128.load(from);
    const last = v128.load(from, (BLOCK_VECTORS - 1) * 16);
    v128.store(from - 16, i32x4.shuffle(last, last, 3, 0, 1, 2));
    v128.store(from, i32x4.shuffle(first, first, 1, 2, 3, 0), BLOCK_VECTORS * 16);
    Sweep.column(Layout.Block, from, to, 16, BLOCK_VECTORS);
    const stepped = to;
    to = from;
    from = stepped;
  }
  return leafOf(Block.centre(from), Block.centre(from + 64));
}
