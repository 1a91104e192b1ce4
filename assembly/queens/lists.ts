// Lists of signatures in the arena: growing them, and sorting them by a field.
import { allocate, mark, releaseTo } from "../shared/arena";
import { SIGNATURE_BYTES } from "./signature";

export const ADDRESS_BYTES = 4;

/** Grows the arena's last block. */
export function extendTo(end: usize): void {
  if (end > mark()) allocate(end - mark());
}

/** In Gray code order, neighbours differ in one bit, so any run of values has many bits in common. */
export function grayCode(place: i32): i32 {
  return place ^ (place >> 1);
}

/**
 * A counting sort by the `bits` bits from `shift` up, which must start a byte. For each value of that field,
 * the array `ends` gets the address where its signatures end.
 */
export function sortByField(start: usize, end: usize, shift: i32, bits: i32, inGrayOrder: bool, ends: usize): void {
  assert(shift % 8 === 0 && bits <= 16);
  const arenaTop = mark();
  const unsorted = allocate(end - start);
  const unsortedEnd = unsorted + end - start;
  memory.copy(unsorted, start, end - start);
  const fieldOffset = shift / 8;
  const fieldMask = (1 << bits) - 1;

  memory.fill(ends, 0, ADDRESS_BYTES << bits);
  for (let field = unsorted + fieldOffset; field < unsortedEnd; field += SIGNATURE_BYTES) {
    const counter = ends + (load<u16>(field) & fieldMask) * ADDRESS_BYTES;
    store<usize>(counter, load<usize>(counter) + SIGNATURE_BYTES);
  }
  for (let place = 0, next = start; place <= fieldMask; place++) {
    const counter = ends + select(grayCode(place), place, inGrayOrder) * ADDRESS_BYTES;
    const bytes = load<usize>(counter);
    store<usize>(counter, next);
    next += bytes;
  }
  for (let at = unsorted; at < unsortedEnd; at += SIGNATURE_BYTES) {
    const cursor = ends + (load<u16>(at + fieldOffset) & fieldMask) * ADDRESS_BYTES;
    const to = load<usize>(cursor);
    store<u64>(to, load<u64>(at));
    store<usize>(cursor, to + SIGNATURE_BYTES);
  }
  releaseTo(arenaTop);
}
