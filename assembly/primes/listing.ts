// Primes for the kernel's own use: as a bitmap, or in batches. The sieve needs these for its sieving primes
// and they need the sieve, each time for the square root of the last limit, until the plain sieve takes over.

import { mark, releaseTo } from "../shared/arena";
import { Bitmap, BYTE_SPAN, newBitmap, WORD_SPAN } from "./bitmap";
import { decode } from "./decode";
import { squareRoot } from "./math";
import { Sieve } from "./sieve";
import { listSmallPrimes, MAX_SMALL_LIMIT } from "./small-primes";
import { newRecord, Table } from "./table";
import { wheel30 } from "./wheel";

/** A window whose bitmap has this many words has planes that fit the L1 cache. */
export const WINDOW_WORDS: u32 = 32768;
export const WINDOW_SPAN: u32 = WINDOW_WORDS * WORD_SPAN;
/** The primes of this many words stay in the L1 cache. */
const BATCH_WORDS: u32 = 256;
export const MAX_FED_PRIMES: u32 = 64 * BATCH_WORDS;

/** Writes the primes from 7 on in a window to a bitmap, all in one go. Gives the bitmap's length in words. */
export function sieveInto(bitmap: Bitmap, start: u64, stop: u64): u32 {
  const before = mark();
  const sieve = Sieve.create(start, stop, squareRoot(stop), wheel30, true, 0);
  while (sieve.step());
  sieve.writeBitmap(bitmap);
  const wordCount = sieve.wordCount;
  releaseTo(before);
  return wordCount;
}

/** The primes in a range that starts at 7 or later, in batches. */
@unmanaged
export class PrimeFeed {
  /** What has not been sieved yet. */
  start: u64;
  stop: u64;
  bitmap: Bitmap;
  base: u32;
  wordCount: u32;
  word: u32;

  static create(start: u32, stop: u32): PrimeFeed {
    const feed = newRecord<PrimeFeed>();
    feed.bitmap = newBitmap(min(WINDOW_SPAN, stop - start) / WORD_SPAN + 2);
    feed.start = start;
    feed.stop = stop;
    feed.wordCount = feed.word = 0;
    return feed;
  }

  get isDone(): bool {
    return this.word === this.wordCount && this.start > this.stop;
  }

  /** Writes out the next primes, and gives their count. */
  nextBatch(primes: Table<u32>): u32 {
    if (this.stop <= MAX_SMALL_LIMIT) {
      const count = listSmallPrimes(<u32>this.start, <u32>this.stop, primes);
      this.start = this.stop + 1;
      return count;
    }
    if (this.word === this.wordCount) {
      this.base = <u32>(this.start - (this.start % BYTE_SPAN));
      this.wordCount = sieveInto(this.bitmap, this.start, min(this.stop, <u64>this.base + WINDOW_SPAN - 1));
      this.start = <u64>this.base + WINDOW_SPAN;
      this.word = 0;
    }
    const first = this.word;
    this.word = min(this.wordCount, first + BATCH_WORDS);
    return decode<u32>(this.bitmap.from(first), this.word - first, this.base + first * WORD_SPAN, primes);
  }
}
