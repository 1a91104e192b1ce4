// Drops lanes from a vector without a branch: a table holds a swizzle for each set of lanes. `Lane` is u16 or u32.

export const VECTOR_BYTES: usize = 16;

const NARROW_PACKINGS = memory.data(16 << 8, 16);
const WIDE_PACKINGS = memory.data(16 << 4, 16);

function buildPackings(table: usize, laneBytes: usize): void {
  for (let dropped: usize = 0; dropped < 1 << (VECTOR_BYTES / laneBytes); dropped++) {
    let next = table + dropped * VECTOR_BYTES;
    for (let byte: usize = 0; byte < VECTOR_BYTES; byte++) {
      if (!(dropped & (1 << (byte / laneBytes)))) store<u8>(next++, byte);
    }
  }
}
buildPackings(NARROW_PACKINGS, sizeof<u16>());
buildPackings(WIDE_PACKINGS, sizeof<u32>());

export class Lanes {
  /** One bit for each lane that is zero. */
  @inline static zeros<Lane>(values: v128): i32 {
    return v128.bitmask<Lane>(v128.eq<Lane>(values, i32x4.splat(0)));
  }

  /** The swizzle that moves all lanes but the dropped ones to the front. */
  @inline static packing<Lane>(dropped: i32): v128 {
    return v128.load(<usize>dropped * VECTOR_BYTES, sizeof<Lane>() === 2 ? NARROW_PACKINGS : WIDE_PACKINGS);
  }

  @inline static keptBytes<Lane>(dropped: i32): usize {
    return VECTOR_BYTES - <usize>popcnt(dropped) * sizeof<Lane>();
  }

  /** Appends the items whose lane of `chosen` is set to the list that ends at `end`, and gives its new end. */
  @inline static appendChosen(end: usize, items: v128, chosen: v128): usize {
    const dropped = i32x4.bitmask(chosen) ^ 0b1111;
    // The next vector overwrites the lanes that are not kept.
    v128.store(end, i8x16.swizzle(items, Lanes.packing<u32>(dropped)));
    return end + Lanes.keptBytes<u32>(dropped);
  }
}
