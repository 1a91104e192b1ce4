// Turns bitmaps into numbers and text, a block at a time. The host copies a block in and the result out, and nothing
// lasts from call to call.
import { decode } from "./decode";
import { isPrime } from "./primality";
import { listSmallPrimes, MAX_SMALL_LIMIT } from "./small-primes";
import { Table } from "./table";
import { wheel30 } from "./wheel";
import { clearWorkspace } from "./workspace";

/** A block's numbers stay in the L2 cache, and its text is about what a pipe holds. */
export const BLOCK_BYTES: u32 = 4096;
const MAX_BLOCK_NUMBERS: u32 = 8 * BLOCK_BYTES + 8;
/** Four triplets can start in a byte, and a member has up to 20 digits and its punctuation. */
const MAX_TEXT_PER_BYTE: u32 = 4 * 3 * 28;

export const BLOCK: usize = memory.data(BLOCK_BYTES, 16);
export const NUMBERS: usize = memory.data(8 * MAX_BLOCK_NUMBERS, 16);
export const TEXT: usize = memory.data(MAX_TEXT_PER_BYTE * BLOCK_BYTES, 16);

/** Testing a number costs about as much as sieving this many. */
const SIEVED_PER_TESTED: u32 = 8;

/** Leaves the primes of a low or a narrow range in NUMBERS as u32, and gives their count. */
export function smallPrimes(start: u32, stop: u32): u32 {
  assert(start <= stop && stop - start <= MAX_SMALL_LIMIT);
  const primes = changetype<Table<u32>>(NUMBERS);
  if (stop <= min(MAX_SMALL_LIMIT, (stop - start) * SIEVED_PER_TESTED)) return listSmallPrimes(start, stop, primes);
  let count: u32 = 0;
  for (let n = <u64>start; n <= stop; n++) if (isPrime(n)) primes[count++] = <u32>n;
  return count;
}

/** Leaves the block's numbers in NUMBERS as f64, and gives their count. */
export function decodeDoubles(bytes: u32, base: f64): u32 {
  clearWorkspace();
  return decode<f64>(changetype<Table<u64>>(BLOCK), bytes / 8, base, changetype<Table<f64>>(NUMBERS));
}

/** Leaves the block's numbers in NUMBERS as u64, and gives their count. */
export function decodeIntegers(bytes: u32, base: u64): u32 {
  clearWorkspace();
  return decode<u64>(changetype<Table<u64>>(BLOCK), bytes / 8, base, changetype<Table<u64>>(NUMBERS));
}

/** Neighbouring primes differ only in their last digits, so those come from a table and the rest is copied. */
const TAIL_SPAN: u64 = 10_000;
const TAILS = memory.data(4 * <i32>TAIL_SPAN);
const HEAD = memory.data(16);

function buildTails(): void {
  for (let n: u32 = 0; n < <u32>TAIL_SPAN; n++) {
    const digits = (n / 1000) | (((n / 100) % 10) << 8) | (((n / 10) % 10) << 16) | ((n % 10) << 24);
    store<u32>(TAILS + 4 * n, digits | 0x3030_3030);
  }
}

/** Writes a number the slow way, and gives its length. */
function writeDigits(at: usize, n: u64): u32 {
  let length: u32 = 0;
  for (let rest = n; rest !== 0; rest /= 10) length++;
  for (let i = length; i !== 0; i--, n /= 10) store<u8>(at + i - 1, 0x30 + <u32>(n % 10));
  return length;
}

/** Writes up to 4 characters that are packed into a word, the first lowest, and gives their end. */
function writePacked(at: usize, characters: u32): usize {
  store<u32>(at, characters);
  return at + 4 - (clz(characters) >> 3);
}

/**
 * Takes the first `count` u64 in NUMBERS as the first members of tuplets, leaves those in TEXT, and gives its length.
 * The punctuation is packed: what comes before each tuplet, between its members, and after it.
 */
export function formatTuplets(count: u32, size: u32, before: u32, between: u32, after: u32): u32 {
  if (load<u32>(TAILS) === 0) buildTails();
  const numbers = changetype<Table<u64>>(NUMBERS);
  let at = TEXT;
  let headValue: u64 = 0;
  let headLength: u32 = 0;
  for (let i: u32 = 0; i < count; i++) {
    let n = numbers[i];
    at = inline.always(writePacked(at, before));
    for (let membersLeft = size; ; n += wheel30.gapAfter[<u32>(n % 30)]) {
      if (n < headValue || n - headValue >= TAIL_SPAN) {
        headValue = n - (n % TAIL_SPAN);
        headLength = writeDigits(HEAD, n / TAIL_SPAN);
      }
      if (headLength === 0) at += writeDigits(at, n);
      else {
        v128.store(at, v128.load(HEAD));
        store<u32>(at + headLength, load<u32>(4 * <u32>(n - headValue), TAILS));
        at += headLength + 4;
      }
      if (--membersLeft === 0) break;
      at = inline.always(writePacked(at, between));
    }
    at = inline.always(writePacked(at, after));
  }
  return <u32>(at - TEXT);
}
