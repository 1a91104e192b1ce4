// Lists of signatures in the arena: growing them, and sorting them by a field.
import { allocate, mark, releaseTo } from "../shared/arena";
import { SIGNATURE_BYTES } from "./signature";

export const ADDRESS_BYTES = 4;
/** A few milliseconds, even when each signature's new place is a cache miss. */
const SORTED_BYTES_PER_SLICE: usize = 2 << 20;

// The sort that is under way. It works from a copy of the list, which lies at the top of the arena.
let copy: usize = 0;
let unsorted: usize = 0;
let cursors: usize = 0;
let fieldOffset = 0;
let fieldMask = 0;

/** Grows the arena's last block. */
export function extendTo(end: usize): void {
  if (end > mark()) allocate(end - mark());
}

/** In Gray code order, neighbours differ in one bit, so any run of values has many bits in common. */
export function grayCode(place: i32): i32 {
  return place ^ (place >> 1);
}

/**
 * Starts a counting sort by the `bits` bits from `shift` up, which must start a byte. For each value of that field,
 * the array `ends` will get the address where its signatures end. Allocate nothing until the sort has ended.
 */
export function startSort(start: usize, end: usize, shift: i32, bits: i32, inGrayOrder: bool, ends: usize): void {
  assert(shift % 8 === 0 && bits <= 16);
  unsorted = copy = allocate(end - start);
  memory.copy(copy, start, end - start);
  cursors = ends;
  const offset = shift / 8;
  const mask = (1 << bits) - 1;
  fieldOffset = offset;
  fieldMask = mask;

  memory.fill(ends, 0, ADDRESS_BYTES << bits);
  for (let field = start + offset; field < end; field += SIGNATURE_BYTES) {
    const counter = ends + (load<u16>(field) & mask) * ADDRESS_BYTES;
    store<usize>(counter, load<usize>(counter) + SIGNATURE_BYTES);
  }
  for (let place = 0, next = start; place <= mask; place++) {
    const counter = ends + select(grayCode(place), place, inGrayOrder) * ADDRESS_BYTES;
    const bytes = load<usize>(counter);
    store<usize>(counter, next);
    next += bytes;
  }
}

/** Moves a slice's worth of signatures to their places. True when the sort has ended. */
export function sortSome(): bool {
  const end = min(unsorted + SORTED_BYTES_PER_SLICE, mark());
  for (let at = unsorted, ends = cursors, offset = fieldOffset, mask = fieldMask; at < end; at += SIGNATURE_BYTES) {
    const cursor = ends + (load<u16>(at + offset) & mask) * ADDRESS_BYTES;
    const to = load<usize>(cursor);
    store<u64>(to, load<u64>(at));
    store<usize>(cursor, to + SIGNATURE_BYTES);
  }
  unsorted = end;
  if (end < mark()) return false;
  releaseTo(copy);
  return true;
}
