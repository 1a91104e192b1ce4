// The rank of n in a bitmap is how many of its numbers are at most n. With a running count beside each word, that
// takes one popcount. Every term of the count of primes is a sum of ranks.
import { Bitmap, lowestNumber, WORD_SPAN } from "../bitmap";
import { Table } from "../table";

/** For each n in a word's span, the bits of the numbers up to n. */
const BITS_UP_TO = memory.data(8 * WORD_SPAN, 8);

export function buildRankMasks(): void {
  let above: u64 = u64.MAX_VALUE;
  for (let n: u32 = 0; n < WORD_SPAN; n++) {
    if (above !== 0 && lowestNumber(above) === n) above &= above - 1;
    store<u64>(BITS_UP_TO + 8 * n, ~above);
  }
}

/** Notes how many bits come before each word, starting from `total`. Gives the count after the last. */
export function countWords(bitmap: Bitmap, counts: Table<u32>, wordCount: u32, total: u32): u32 {
  for (let at = bitmap.addressOf(0), to = counts.addressOf(0), end = bitmap.addressOf(wordCount); at < end; at += 8) {
    store<u32>(to, total);
    total += <u32>popcnt(load<u64>(at));
    to += 4;
  }
  return total;
}

/** How many of a word's numbers are at most `rest` past its start. */
export function rankInWord(bits: u64, rest: u32): u64 {
  return popcnt(bits & load<u64>(rest * 8, BITS_UP_TO));
}

export function rank(bitmap: Bitmap, counts: Table<u32>, n: u32): u32 {
  const word = n / WORD_SPAN;
  return counts[word] + <u32>rankInWord(bitmap[word], n - word * WORD_SPAN);
}
