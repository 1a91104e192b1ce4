// Prime tuplets. From 7 on, a tuplet's members are neighbours on the wheel of 30, so they lie in the same row of
// neighbouring planes, or in neighbouring bits of a bitmap, and an AND finds them. Many planes can hold no member and
// are never sieved: of the 48 on the wheel of 210, twins need 30 and sextuplets 6.
import { Bitmap, BYTE_SPAN } from "./bitmap";
import { Table } from "./table";
import { PlaneSet, Wheel, wheel30 } from "./wheel";

/**
 * For each size, the bits of a byte at which a tuplet can start: twins at 11, 17 and 29, triplets at 7, 11, 13 and 17,
 * quadruplets at 11, quintuplets at 7 and 11, sextuplets at 7.
 */
const STARTS = memory.data<u8>([0, 0xff, 0b1001_0100, 0b0001_1110, 0b0000_0100, 0b0000_0110, 0b0000_0010]);

/** Whether a tuplet can start in a plane, with none of its members taken out by the wheel. */
function canStartIn(wheel: Wheel, plane: u32, size: u32): bool {
  let member = <u32>wheel.residues[plane];
  if (((<u32>load<u8>(STARTS + size) >> wheel30.indexOf[member % BYTE_SPAN]) & 1) === 0) return false;
  for (let i: u32 = 1; i < size; i++) {
    const gap = wheel30.gapAfter[member % BYTE_SPAN];
    if (wheel.gapAfter[member] !== gap) return false;
    member += gap;
  }
  return true;
}

export function planesWithoutMembers(wheel: Wheel, size: u32): PlaneSet {
  if (size === 1) return 0;
  assert(wheel.residueCount <= 64);
  let planes: PlaneSet = u64.MAX_VALUE;
  for (let first: u32 = 0; first < wheel.residueCount; first++) {
    if (!canStartIn(wheel, first, size)) continue;
    for (let plane = first; plane < first + size; plane++) planes &= ~((<u64>1) << (plane % wheel.residueCount));
  }
  return planes;
}

/** The twins that start in the last plane end in the first, one row on. */
function countWrappedTwins(last: Table<u64>, first: Table<u64>, wordCount: u32): u32 {
  first[wordCount] = 0;
  let count: u64 = 0;
  for (let word: u32 = 0; word < wordCount; word++) {
    count += popcnt(last[word] & ((first[word] >> 1) | (first[word + 1] << 63)));
  }
  return <u32>count;
}

function countFullRows(plane: usize, stride: u32, bytes: u32, size: u32): u32 {
  let count: u64 = 0;
  for (let at = plane; at < plane + bytes; at += 16) {
    let rows = v128.and(v128.load(at), v128.load(at + stride));
    for (let member: u32 = 2; member < size; member++) rows = v128.and(rows, v128.load(at + member * stride));
    count += popcnt(i64x2.extract_lane(rows, 0)) + popcnt(i64x2.extract_lane(rows, 1));
  }
  return <u32>count;
}

/** Counts the tuplets in planes of so many bytes, which lie `stride` apart with room for a word between them. */
export function countTuplets(wheel: Wheel, planes: usize, stride: u32, bytes: u32, size: u32): u32 {
  assert(size > 1 && stride >= bytes + 8);
  let count: u32 = 0;
  for (let first: u32 = 0; first < wheel.residueCount; first++) {
    if (!canStartIn(wheel, first, size)) continue;
    const plane = planes + first * stride;
    if (first + size <= wheel.residueCount) count += countFullRows(plane, stride, bytes, size);
    else count += countWrappedTwins(changetype<Table<u64>>(plane), changetype<Table<u64>>(planes), bytes / 8);
  }
  return count;
}

/** Leaves only the first member of each tuplet in so many words. It looks at the first bit of the next. */
export function keepTuplets(bitmap: Bitmap, wordCount: u32, size: u32): void {
  const possibleStarts = <u64>load<u8>(STARTS + size) * 0x0101_0101_0101_0101;
  for (let word: u32 = 0; word < wordCount; word++) {
    const bits = bitmap[word];
    let starts = bits & possibleStarts & ((bits >> 1) | (bitmap[word + 1] << 63));
    for (let member: u64 = 2; member < size; member++) starts &= bits >> member;
    bitmap[word] = starts;
  }
}
