// A bitmap lists numbers in order. A byte stands for 30 numbers, and its bits for the 8 of them that 2, 3 and 5 do
// not divide: 1, 7, 11, 13, 17, 19, 23 and 29. It starts at a multiple of 30 and is read in words of 64 bits.
import { newTable, Table } from "./table";
import { wheel30 } from "./wheel";

export type Bitmap = Table<u64>;

export const BYTE_SPAN: u32 = 30;
export const WORD_SPAN: u32 = 240;

/** The number that the lowest set bit stands for, within its word. */
export function lowestNumber(bits: u64): u32 {
  const bit = <u32>ctz(bits);
  return (bit / 8) * BYTE_SPAN + wheel30.residues[bit % 8];
}

/** `offset` counts from the bitmap's first number, and is coprime to 30. */
export function include(bitmap: Bitmap, offset: u32): void {
  const byte = bitmap.addressOf(0) + offset / BYTE_SPAN;
  store<u8>(byte, load<u8>(byte) | (1 << (<u8>wheel30.indexOf[offset % BYTE_SPAN])));
}

/** Reads whole groups of four words, so any words up to the end of the last group must be empty. */
export function countBits(words: Table<u64>, wordCount: u32): u32 {
  let count: u64 = 0;
  for (let at = words.addressOf(0), end = words.addressOf(wordCount); at < end; at += 32) {
    count += popcnt(load<u64>(at)) + popcnt(load<u64>(at, 8)) + popcnt(load<u64>(at, 16)) + popcnt(load<u64>(at, 24));
  }
  return <u32>count;
}

/** Room for a bitmap of so many words, and for the empty ones that follow it. */
export function newBitmap(wordCount: u32): Bitmap {
  return newTable<u64>(wordCount + 16);
}
