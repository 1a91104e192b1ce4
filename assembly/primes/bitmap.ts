// A bitmap lists numbers in order. A byte stands for 30 numbers, and its bits for the 8 of them that 2, 3 and 5 do
// not divide: 1, 7, 11, 13, 17, 19, 23 and 29. It starts at a multiple of 30 and is read in words of 64 bits.
import { newTable, Table } from "./table";
import { wheel30 } from "./wheel";

export type Bitmap = Table<u64>;

export const BYTE_SPAN: u32 = 30;
export const WORD_SPAN: u32 = 240;

/** The number that each bit of a word stands for. It has a 65th item, for the `ctz` of an empty word. */
const NUMBER_AT = memory.data(65);

export function buildBitmapTables(): void {
  for (let bit: u32 = 0; bit < 64; bit++)
    store<u8>(NUMBER_AT + bit, (bit >> 3) * BYTE_SPAN + wheel30.residues[bit & 7]);
}

/** The number that the lowest set bit stands for, within its word. */
export function lowestNumber(bits: u64): u32 {
  return load<u8>(<usize>ctz(bits), NUMBER_AT);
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

/** Writes out the numbers in a bitmap that starts at `base`, and gives their count. */
export function decode<T extends number>(bitmap: Bitmap, wordCount: u32, base: T, numbers: Table<T>): u32 {
  let count: u32 = 0;
  for (let word: u32 = 0; word < wordCount; word++, base = <T>(base + <T>WORD_SPAN)) {
    let bits = bitmap[word];
    let at = numbers.addressOf(count);
    count += <u32>popcnt(bits);
    // Four at a time makes the loop's end easier to predict. The next word overwrites the surplus.
    do {
      store<T>(at, base + <T>inline.always(lowestNumber(bits)));
      bits &= bits - 1;
      store<T>(at, base + <T>inline.always(lowestNumber(bits)), sizeof<T>());
      bits &= bits - 1;
      store<T>(at, base + <T>inline.always(lowestNumber(bits)), 2 * sizeof<T>());
      bits &= bits - 1;
      store<T>(at, base + <T>inline.always(lowestNumber(bits)), 3 * sizeof<T>());
      bits &= bits - 1;
      at += 4 * sizeof<T>();
    } while (bits !== 0);
  }
  return count;
}

/**
 * For each size, the bits at which a tuplet can start: twins at 11, 17 and 29, triplets at 7, 11, 13 and 17,
 * quadruplets at 11, quintuplets at 7 and 11, sextuplets at 7. Its other members are the bits that follow.
 */
const TUPLET_STARTS = memory.data<u8>([0, 0xff, 0b1001_0100, 0b0001_1110, 0b0000_0100, 0b0000_0110, 0b0000_0010]);

/** Leaves only the first member of each prime tuplet. The word after the last must be empty. */
export function keepTuplets(bitmap: Bitmap, wordCount: u32, size: u32): void {
  const possibleStarts = <u64>load<u8>(TUPLET_STARTS + size) * 0x0101_0101_0101_0101;
  for (let word: u32 = 0; word < wordCount; word++) {
    const bits = bitmap[word];
    let starts = bits & possibleStarts & ((bits >> 1) | (bitmap[word + 1] << 63));
    for (let member: u64 = 2; member < size; member++) starts &= bits >> member;
    bitmap[word] = starts;
  }
}

function zipLow8(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

function zipHigh8(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

/** Exchanges the bits under `mask` with those `distance` places up, in both words. */
function swapBits(words: v128, distance: i32, mask: u64): v128 {
  const change = v128.and(v128.xor(words, i64x2.shr_u(words, distance)), i64x2.splat(mask));
  return v128.xor(v128.xor(words, change), i64x2.shl(change, distance));
}

/** Transposes each word as a square of 8 by 8 bits (Hacker's Delight, 7-3). */
function transposeBits(words: v128): v128 {
  words = inline.always(swapBits(words, 7, 0x00aa_00aa_00aa_00aa));
  words = inline.always(swapBits(words, 14, 0x0000_cccc_0000_cccc));
  return inline.always(swapBits(words, 28, 0x0000_0000_f0f0_f0f0));
}

/** Takes four bytes from each of planes 0 to 3 and of planes 4 to 7, and stores the four words that they make. */
function storeFourWords(at: usize, planes0123: v128, planes4567: v128): void {
  v128.store(at, inline.always(transposeBits(v128.shuffle<u32>(planes0123, planes4567, 0, 4, 1, 5))));
  v128.store(at, inline.always(transposeBits(v128.shuffle<u32>(planes0123, planes4567, 2, 6, 3, 7))), 16);
}

function storeEightWords(at: usize, planes01: v128, planes23: v128, planes45: v128, planes67: v128): void {
  const low0123 = v128.shuffle<u16>(planes01, planes23, 0, 8, 1, 9, 2, 10, 3, 11);
  const low4567 = v128.shuffle<u16>(planes45, planes67, 0, 8, 1, 9, 2, 10, 3, 11);
  const high0123 = v128.shuffle<u16>(planes01, planes23, 4, 12, 5, 13, 6, 14, 7, 15);
  const high4567 = v128.shuffle<u16>(planes45, planes67, 4, 12, 5, 13, 6, 14, 7, 15);
  inline.always(storeFourWords(at, low0123, low4567));
  inline.always(storeFourWords(at + 32, high0123, high4567));
}

/** Merges 8 planes, one for each residue and `stride` bytes apart, into a bitmap. Writes whole groups of 16 words. */
export function interleave(planes: usize, stride: usize, bitmap: Bitmap, wordCount: u32): void {
  for (let word: u32 = 0; word < wordCount; word += 16) {
    const p0 = v128.load(planes + word);
    const p1 = v128.load(planes + word + stride);
    const p2 = v128.load(planes + word + 2 * stride);
    const p3 = v128.load(planes + word + 3 * stride);
    const p4 = v128.load(planes + word + 4 * stride);
    const p5 = v128.load(planes + word + 5 * stride);
    const p6 = v128.load(planes + word + 6 * stride);
    const p7 = v128.load(planes + word + 7 * stride);
    const at = bitmap.addressOf(word);
    inline.always(storeEightWords(at, zipLow8(p0, p1), zipLow8(p2, p3), zipLow8(p4, p5), zipLow8(p6, p7)));
    inline.always(storeEightWords(at + 64, zipHigh8(p0, p1), zipHigh8(p2, p3), zipHigh8(p4, p5), zipHigh8(p6, p7)));
  }
}

/** Room for a bitmap of so many words, and for the empty ones that follow it. */
export function newBitmap(wordCount: u32): Bitmap {
  return newTable<u64>(wordCount + 16);
}
