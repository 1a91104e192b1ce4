// Filters a list four items at a time and without a branch: a shuffle packs the chosen lanes to the front, and the
// whole vector is appended, so that the next overwrites its unused lanes.

/** For each set of four lanes, the shuffle that packs them. */
const PACKINGS = memory.data(16 * 16, 16);

export function buildPackings(): void {
  for (let lanes: u32 = 0; lanes < 16; lanes++) {
    let at = PACKINGS + 16 * lanes;
    for (let rest = lanes; rest !== 0; rest &= rest - 1, at += 4) store<u32>(at, 0x0302_0100 + 0x0404_0404 * ctz(rest));
  }
}

/** Appends the items whose lane of `chosen` is set to the list that ends at `end`, and gives its new end. */
export function appendChosen(end: usize, items: v128, chosen: v128): usize {
  const lanes = i32x4.bitmask(chosen);
  v128.store(end, i8x16.swizzle(items, v128.load(lanes * 16, PACKINGS)));
  return end + 4 * popcnt(lanes);
}
