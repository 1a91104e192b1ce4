// Primes and tuplets as text, for the command line. The kernel writes the digits.
import { blocksOf, lazyBitmaps } from "./decode.js";
import { scratch } from "./kernel.js";
import { type Range, tupletsOffTheWheel } from "./range.js";

/** What comes before each tuplet, between its members and after it: up to 4 ASCII characters each. */
export type Punctuation = readonly [before: string, between: string, after: string];

const pack = (text: string): number => [...text].reduceRight((word, char) => (word << 8) | char.charCodeAt(0), 0);

/** The tuplets of a size in a range, in pieces that are made as they are read. A tuplet of size 1 is a prime. */
export function* tupletsAsText(range: Range, size: number, punctuation: Punctuation): Generator<Uint8Array> {
  const [before, between, after] = punctuation;
  const first = tupletsOffTheWheel(range, size).map((members) => before + members.join(between) + after);
  yield new TextEncoder().encode(first.join(""));
  const packed = [pack(before), pack(between), pack(after)] as const;
  const { memory, TEXT, formatTuplets } = scratch();
  for (const bitmap of lazyBitmaps(range, size)) {
    for (const { length } of blocksOf(bitmap, true)) {
      const bytes = formatTuplets(length, size, ...packed);
      yield new Uint8Array(memory.buffer, TEXT.value, bytes).slice();
    }
  }
}
