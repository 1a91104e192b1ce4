// From a bitmap to its numbers, with no branch on its bits. A table gives each byte's numbers as a vector of 16-bit
// offsets, which is appended whole, so that the next overwrites its unused lanes. A second loop widens the offsets.
import { Bitmap, BYTE_SPAN, lowestNumber, WORD_SPAN } from "./bitmap";
import { Table } from "./table";

/** The offsets in so many words fit 16 bits. */
const CHUNK_WORDS: u32 = 256;

const OFFSETS_OF_BYTE = memory.data(256 * 16, 16);
const OFFSETS = memory.data(2 * 64 * CHUNK_WORDS + 16, 16);

export function buildDecoder(): void {
  for (let byte: u32 = 0; byte < 256; byte++) {
    let at = OFFSETS_OF_BYTE + 16 * byte;
    for (let bits = byte; bits !== 0; bits &= bits - 1, at += 2) store<u16>(at, lowestNumber(bits));
  }
}

/** Gives how many offsets it has listed. */
function listOffsets(start: usize, end: usize): u32 {
  const step = i16x8.splat(<i16>BYTE_SPAN);
  let base = i16x8.splat(0);
  let length: u32 = 0;
  let at = start;
  do {
    const byte = <u32>load<u8>(at);
    v128.store(length, i16x8.add(base, v128.load(byte * 16, OFFSETS_OF_BYTE)), OFFSETS);
    length += popcnt(byte) * 2;
    base = i16x8.add(base, step);
  } while (++at < end);
  return length / 2;
}

/** Writes whole groups of four. */
function widen<T extends number>(count: u32, base: T, to: usize): void {
  let at: usize = 0;
  do {
    const offsets = v128.load16x4_u(at, OFFSETS);
    if (sizeof<T>() === 4) {
      v128.store(to, i32x4.add(i32x4.splat(<i32>base), offsets));
    } else if (isFloat<T>()) {
      const upper = v128.shuffle<u64>(offsets, offsets, 1, 1);
      v128.store(to, f64x2.add(f64x2.splat(<f64>base), f64x2.convert_low_i32x4_s(offsets)));
      v128.store(to, f64x2.add(f64x2.splat(<f64>base), f64x2.convert_low_i32x4_s(upper)), 16);
    } else {
      v128.store(to, i64x2.add(i64x2.splat(<i64>base), i64x2.extend_low_i32x4_u(offsets)));
      v128.store(to, i64x2.add(i64x2.splat(<i64>base), i64x2.extend_high_i32x4_u(offsets)), 16);
    }
    to += 4 * sizeof<T>();
    at += 8;
  } while (at < count * 2);
}

/** Writes out the numbers in a bitmap that starts at `base`, as u32, u64 or f64, and gives their count. */
export function decode<T extends number>(bitmap: Bitmap, wordCount: u32, base: T, numbers: Table<T>): u32 {
  let total: u32 = 0;
  for (let word: u32 = 0; word < wordCount; word += CHUNK_WORDS) {
    const count = listOffsets(bitmap.addressOf(word), bitmap.addressOf(min(wordCount, word + CHUNK_WORDS)));
    widen<T>(count, <T>(base + <T>(word * WORD_SPAN)), numbers.addressOf(total));
    total += count;
  }
  return total;
}
