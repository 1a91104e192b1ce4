// Drops lanes from a vector of four 32-bit values without a branch: a table holds a swizzle for each set of lanes.

export const LANE_BYTES: usize = 4;
export const VECTOR_BYTES: usize = 16;

const PACKINGS = memory.data(16 * 16, 16);

function buildPackings(): void {
  for (let dropped: usize = 0; dropped < 16; dropped++) {
    let next = PACKINGS + dropped * VECTOR_BYTES;
    for (let lane: u32 = 0; lane < 4; lane++) {
      if (dropped & (1 << lane)) continue;
      store<u32>(next, 0x03020100 + lane * 0x04040404);
      next += LANE_BYTES;
    }
  }
}
buildPackings();

export class Lanes {
  /** One bit for each lane that is zero. */
  @inline static zeros(values: v128): i32 {
    return i32x4.bitmask(i32x4.eq(values, i32x4.splat(0)));
  }

  /** The swizzle that moves all lanes but the dropped ones to the front. */
  @inline static packing(dropped: i32): v128 {
    return v128.load(<usize>dropped * VECTOR_BYTES, PACKINGS);
  }

  @inline static keptBytes(dropped: i32): usize {
    return VECTOR_BYTES - <usize>popcnt(dropped) * LANE_BYTES;
  }
}
