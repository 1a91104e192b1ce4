// Turns a block of 256 signatures into tables that test another signature against all of them at once.
//
// The block is transposed into a 256-bit mask for each diagonal. Each table covers a few diagonals, and holds for
// every subset of them the mask of the halves that use none of that subset (the method of the Four Russians).
// ANDing one entry from each table leaves the halves that fit.
import { bitsInOuterByte, KEY_SHIFT, keyBits, OUTER_BYTES, PADDING_BIT, SIGNATURE_BYTES, tieBit } from "./signature";

/** Wider blocks share fewer key bits, and their tables overflow the L1 cache. */
export const BLOCK_HALVES = 256;
export const BLOCK_BYTES = BLOCK_HALVES * SIGNATURE_BYTES;
/** A mask has a bit for each half of the block: two vectors. */
export const MASK_BYTES = BLOCK_HALVES / 8;
export const TABLE_BYTES = 256 * MASK_BYTES;

export const OUTER_TABLES = memory.data(OUTER_BYTES * TABLE_BYTES, 64);
export const LOW_KEY_TABLE = memory.data(TABLE_BYTES, 64);
export const HIGH_KEY_TABLE = memory.data(TABLE_BYTES, 64);
/** For each bit of a signature, the mask of the halves that have it. */
const MASKS = memory.data((PADDING_BIT + 1) * MASK_BYTES, 64);
const NO_HALVES = memory.data(MASK_BYTES, 32);
const SCRATCH = memory.data(2 * BLOCK_BYTES, 64);

export function lowKeyBits(): i32 {
  return keyBits >> 1;
}

export function tiedHalvesMask(): usize {
  return MASKS + tieBit() * MASK_BYTES;
}

/** A perfect shuffle of a block's bytes, which rotates each byte's address left by one bit. */
function riffle(from: usize, to: usize): void {
  for (let at = 0; at < BLOCK_BYTES / 2; at += 16) {
    const a = v128.load(from + at);
    const b = v128.load(from + at, BLOCK_BYTES / 2);
    v128.store(to + 2 * at, i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
    v128.store(to + 2 * at, i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31), 16);
  }
}

/** The halves end up in another order than the block's, but in the same one in every mask. */
export function transpose(block: usize): void {
  // After four riffles, each vector holds the same byte of 16 signatures.
  for (let pass = 0, from = block; pass < 4; pass++) {
    const to = SCRATCH + (pass & 1) * BLOCK_BYTES;
    riffle(from, to);
    from = to;
  }
  for (let byte = 0; byte <= PADDING_BIT / 8; byte++) {
    for (let piece = 0; piece < BLOCK_HALVES / 16; piece++) {
      const bytes = v128.load((piece * SIGNATURE_BYTES + byte) * 16, SCRATCH + BLOCK_BYTES);
      const masks = byte * 8 * MASK_BYTES + piece * 2;
      store<u16>(masks, i8x16.bitmask(i16x8.shl(bytes, 7)), MASKS);
      store<u16>(masks, i8x16.bitmask(i16x8.shl(bytes, 6)), MASKS + MASK_BYTES);
      store<u16>(masks, i8x16.bitmask(i16x8.shl(bytes, 5)), MASKS + 2 * MASK_BYTES);
      store<u16>(masks, i8x16.bitmask(i16x8.shl(bytes, 4)), MASKS + 3 * MASK_BYTES);
      store<u16>(masks, i8x16.bitmask(i16x8.shl(bytes, 3)), MASKS + 4 * MASK_BYTES);
      store<u16>(masks, i8x16.bitmask(i16x8.shl(bytes, 2)), MASKS + 5 * MASK_BYTES);
      store<u16>(masks, i8x16.bitmask(i16x8.shl(bytes, 1)), MASKS + 6 * MASK_BYTES);
      store<u16>(masks, i8x16.bitmask(bytes), MASKS + 7 * MASK_BYTES);
    }
  }
}

/** The number of halves in the mask at this address. */
export function bitsInMask(mask: usize): i32 {
  return <i32>(
    (popcnt(load<u64>(mask)) + popcnt(load<u64>(mask, 8)) + popcnt(load<u64>(mask, 16)) + popcnt(load<u64>(mask, 24)))
  );
}

/** Of the block that was transposed last. */
export function halvesWithBit(bit: i32): i32 {
  return bitsInMask(MASKS + bit * MASK_BYTES);
}

/** Each bit doubles the table: the new entries are the old ones without the halves that have that bit. */
function buildTable(table: usize, firstBit: i32, bits: i32, leftOut: usize): void {
  v128.store(table, v128.not(v128.load(leftOut)));
  v128.store(table, v128.not(v128.load(leftOut, 16)), 16);
  for (let bit = 0; bit < bits; bit++) {
    const low = v128.load((firstBit + bit) * MASK_BYTES, MASKS);
    const high = v128.load((firstBit + bit) * MASK_BYTES, MASKS + 16);
    const builtBytes: usize = MASK_BYTES << bit;
    for (let entry = table; entry < table + builtBytes; entry += MASK_BYTES) {
      v128.store(entry + builtBytes, v128.andnot(v128.load(entry), low));
      v128.store(entry + builtBytes, v128.andnot(v128.load(entry, 16), high), 16);
    }
  }
}

/** Fills up the last block of a list with halves that fit nothing. */
export function padBlock(start: usize, end: usize): void {
  for (let at = end; (at - start) % BLOCK_BYTES !== 0; at += SIGNATURE_BYTES) store<u64>(at, (<u64>1) << PADDING_BIT);
}

/** Replaces the tables of the block before. */
export function buildTables(block: usize): void {
  transpose(block);
  for (let byte = 0; byte < OUTER_BYTES; byte++) {
    buildTable(OUTER_TABLES + byte * TABLE_BYTES, byte * 8, bitsInOuterByte(byte), NO_HALVES);
  }
  buildTable(LOW_KEY_TABLE, KEY_SHIFT, lowKeyBits(), NO_HALVES);
  buildTable(HIGH_KEY_TABLE, KEY_SHIFT + lowKeyBits(), keyBits - lowKeyBits(), MASKS + PADDING_BIT * MASK_BYTES);
}
