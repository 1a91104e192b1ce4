// The main term of P2, which counts the products of two primes above y: the sum of π(x / p) for y < p ≤ √x.
// The quotients lie from √x to x / y, and that range is sieved a window at a time.

import { mark, releaseTo } from "../../shared/arena";
import { newBitmap, WORD_SPAN } from "../bitmap";
import { decode } from "../decode";
import { sieveInto, WINDOW_SPAN, WINDOW_WORDS } from "../listing";
import { newTable } from "../table";
import { countWords, rank } from "./rank";
import { pi, piBitmap, rootX, x, y } from "./tables";
import { addRanks, clearTally, PRIME_LEVEL, passSegment } from "./tally";

/** The divisors p come from this many words of the table of π at a time. */
const BATCH_WORDS: u32 = 128;

let low: u64 = 0;
let end: u64 = 0;

/** Takes an equal share of the windows. */
export function startSemiprimes(part: u32, parts: u32): void {
  const first = <u64>(rootX - (rootX % WORD_SPAN));
  const windowCount = (x / y - first) / WINDOW_SPAN + 1;
  low = first + ((windowCount * part) / parts) * WINDOW_SPAN;
  end = min(first + ((windowCount * (part + 1)) / parts) * WINDOW_SPAN, x / y + 1);
  clearTally(PRIME_LEVEL);
  if (part === 0) passSegment(PRIME_LEVEL, pi(<u32>first - 1));
}

export function stepSemiprimes(): bool {
  if (low >= end) return false;
  const before = mark();
  const bitmap = newBitmap(WINDOW_WORDS);
  const counts = newTable<u32>(WINDOW_WORDS);
  const divisors = newTable<u32>(64 * BATCH_WORDS);
  const high = min(end, low + WINDOW_SPAN);
  const primeCount = countWords(bitmap, counts, sieveInto(bitmap, low, high - 1), 0);

  const above = <u32>max<u64>(y, x / high);
  const most = <u32>min<u64>(rootX, x / low);
  for (let word = above / WORD_SPAN; above < most && word <= most / WORD_SPAN; word += BATCH_WORDS) {
    const wordCount = min(BATCH_WORDS, most / WORD_SPAN + 1 - word);
    const count = decode<u32>(piBitmap.from(word), wordCount, word * WORD_SPAN, divisors);
    let sum: u64 = 0;
    for (let i: u32 = 0; i < count; i++) {
      const divisor = divisors[i];
      if (divisor > above && divisor <= most) sum += rank(bitmap, counts, <u32>(x / divisor - low));
    }
    addRanks(PRIME_LEVEL, -1, 0, sum);
  }
  if (above < most) addRanks(PRIME_LEVEL, -1, pi(most) - pi(above), 0);
  passSegment(PRIME_LEVEL, primeCount);
  releaseTo(before);
  low = high;
  return true;
}
