// Merges the 8 planes of the wheel of 30 into a bitmap. That is a transposition: shuffles bring together the 8 bytes
// that belong in a word, and shifts turn the word over as a square of bits.
import { Bitmap } from "./bitmap";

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
