// Sums the ranks of a number's quotients by consecutive primes, which is where a count spends half its time.
// No integer is divided: vectors multiply by the primes' reciprocals and note where each quotient lies in the bitmap,
// and a second loop does nothing but look up and add.
import { Bitmap, WORD_SPAN } from "../bitmap";
import { Table } from "../table";
import { rank, rankInWord } from "./rank";
import { primes, reciprocals } from "./tables";

/** Below this, (dividend + ½) · (1 / p) in doubles is nearer to the true quotient than that is to any integer. */
const MAX_DOUBLE_DIVIDEND: u64 = 1 << 50;
/** Adding this to a double rounds it to an integer, and leaves that in its low bits. */
const ROUNDER: f64 = 1.5 / f64.EPSILON;

/** So many places stay in the L1 cache between the two loops. */
const BATCH_SIZE: u32 = 512;
/** For each quotient, its word of the bitmap and the rest of it. */
const WORDS = memory.data(4 * BATCH_SIZE, 16);
const RESTS = memory.data(4 * BATCH_SIZE, 16);

/** ⌊numerator · factor⌋ − offset for four factors, where `shift` is offset + ½. */
function floors(numerator: v128, factors01: v128, factors23: v128, shift: v128): v128 {
  const rounder = f64x2.splat(ROUNDER);
  const floors01 = f64x2.add(f64x2.sub(f64x2.mul(numerator, factors01), shift), rounder);
  const floors23 = f64x2.add(f64x2.sub(f64x2.mul(numerator, factors23), shift), rounder);
  return v128.shuffle<u32>(floors01, floors23, 0, 2, 4, 6);
}

// These loops test at their end, because V8 moves what does not change out of no other kind.

export function locate(dividend: f64, low: f64, factors: Table<f64>, count: u32): void {
  const numerator = f64x2.splat(dividend + 0.5);
  const shift = f64x2.splat(low + 0.5);
  const wordNumerator = f64x2.splat((dividend + 0.5) / WORD_SPAN);
  const wordShift = f64x2.splat(low / WORD_SPAN + 0.5);
  let from = factors.addressOf(0);
  let at: usize = 0;
  do {
    const factors01 = v128.load(from);
    const factors23 = v128.load(from, 16);
    const quotients = inline.always(floors(numerator, factors01, factors23, shift));
    const words = inline.always(floors(wordNumerator, factors01, factors23, wordShift));
    v128.store(at, words, WORDS);
    v128.store(at, i32x4.sub(quotients, i32x4.mul(words, i32x4.splat(WORD_SPAN))), RESTS);
    from += 32;
    at += 16;
  } while (at < count * 4);
}

function sumLocated(bitmap: Bitmap, counts: Table<u32>, count: u32): u64 {
  let sum: u64 = 0;
  let at: usize = 0;
  do {
    const word = load<u32>(at, WORDS);
    sum += rankInWord(bitmap[word], load<u32>(at, RESTS)) + counts[word];
    at += 4;
  } while (at < count * 4);
  return sum;
}

/** The sum of the ranks of ⌊dividend / primes[i]⌋, for i above `after` and up to `last`, in a bitmap from `low`. */
export function sumRanks(bitmap: Bitmap, counts: Table<u32>, low: u64, dividend: u64, after: u32, last: u32): u64 {
  assert(low % WORD_SPAN === 0 && after <= last);
  let sum: u64 = 0;
  if (dividend >= MAX_DOUBLE_DIVIDEND) {
    for (let i = after + 1; i <= last; i++) sum += rank(bitmap, counts, <u32>(dividend / primes[i] - low));
    return sum;
  }
  for (; after < last; after += BATCH_SIZE) {
    const count = min(BATCH_SIZE, last - after);
    locate(<f64>(<i64>dividend), <f64>(<i64>low), reciprocals.from(after + 1), count);
    sum += sumLocated(bitmap, counts, count);
  }
  return sum;
}
