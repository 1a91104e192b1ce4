// A segment of the sieve for the hard leaves. It is a bitmap from which the primes are crossed out one at a time, and
// it gives ranks in between. Crossing out keeps a count for each cache line, which serves a few leaves; for many,
// it pays to count each word anew.
import { Bitmap, BYTE_SPAN, countBits, newBitmap, WORD_SPAN } from "../bitmap";
import { newTable, Table } from "../table";
import { wheel30 } from "../wheel";
import { sumRanks } from "./quotients";
import { countWords, rank, rankInWord } from "./rank";
import { Run } from "./runs";
import { primes } from "./tables";

const LINE_SHIFT: u32 = 6;
const WORDS_PER_LINE: u32 = 8;
/** Longer segments spend less on starting each prime, shorter ones stay in a nearer cache. The last may be shorter. */
export const SEGMENT_WORDS: u32 = 12_288;
/** Lines are summed four at a time. */
export const SEGMENT_UNIT_WORDS: u32 = 4 * WORDS_PER_LINE;

/** The numbers that 2 to 17 do not divide repeat after this many bytes, in which there are so many of them. */
const PATTERN_BYTES: u32 = 7 * 11 * 13 * 17;
const PATTERN_SURVIVORS: u64 = 8 * 6 * 10 * 12 * 16;
const PATTERN_WORDS: u32 = PATTERN_BYTES / 8 + 1;

/** Counting each word pays where there is a leaf for every so many words. */
const WORDS_PER_DENSE_LEAF: u32 = 16;

let pattern = changetype<Bitmap>(0);
let patternCounts = changetype<Table<u32>>(0);

let bitmap = changetype<Bitmap>(0);
let wordCount: u32 = 0;
let low: u64 = 0;
let lineCounts = changetype<Table<u32>>(0);
/** The count before each word if `isDense`, else before each line. */
let countsBefore = changetype<Table<u32>>(0);
let isDense = false;
/** How many numbers are left in the segment. */
export let survivors: u32 = 0;

export function allocateSegment(): void {
  bitmap = newBitmap(SEGMENT_WORDS);
  lineCounts = newTable<u32>(SEGMENT_WORDS / WORDS_PER_LINE);
  countsBefore = newTable<u32>(SEGMENT_WORDS);

  // The pattern is the first segment, with its primes crossed out.
  low = 0;
  wordCount = PATTERN_WORDS;
  memory.fill(bitmap.addressOf(0), 0xff, 8 * PATTERN_WORDS);
  for (let b: u32 = 4; b <= 7; b++) crossOutPrime(primes[b]);
  pattern = newBitmap(PATTERN_WORDS);
  patternCounts = newTable<u32>(PATTERN_WORDS);
  memory.copy(pattern.addressOf(0), bitmap.addressOf(0), 8 * PATTERN_WORDS);
  countWords(pattern, patternCounts, PATTERN_WORDS, 0);
}

/** φ(n, 7): how many numbers up to n have no factor from 2 to 17. */
export function rankInPattern(n: u64): u64 {
  const periods = n / (PATTERN_BYTES * BYTE_SPAN);
  return periods * PATTERN_SURVIVORS + rank(pattern, patternCounts, <u32>(n - periods * (PATTERN_BYTES * BYTE_SPAN)));
}

/** Starts a segment at a multiple of 30, with the primes to 17 crossed out. */
export function startSegment(first: u64, words: u32): void {
  assert(words % SEGMENT_UNIT_WORDS === 0);
  low = first;
  wordCount = words;
  let phase = <u32>((low / BYTE_SPAN) % PATTERN_BYTES);
  for (let at = bitmap.addressOf(0), end = bitmap.addressOf(words); at < end; phase = 0) {
    const bytes = min<usize>(PATTERN_BYTES - phase, end - at);
    memory.copy(at, pattern.addressOf(0) + phase, bytes);
    at += bytes;
  }
  survivors = 0;
  for (let line: u32 = 0; line < words / WORDS_PER_LINE; line++) {
    lineCounts[line] = countBits(bitmap.from(line * WORDS_PER_LINE), WORDS_PER_LINE);
    survivors += lineCounts[line];
  }
}

/** Crosses out all multiples, the prime too. Those with the same bit lie `prime` bytes apart. */
export function crossOutPrime(prime: u32): void {
  const bytes = changetype<Table<u8>>(bitmap);
  const counts = lineCounts;
  const end = wordCount * 8;
  const phase = <u32>((low / BYTE_SPAN) % prime);
  let crossed: u32 = 0;
  for (let i: u32 = 0; i < 8; i++) {
    const multiple = prime * wheel30.residues[i];
    const bit = <u32>wheel30.indexOf[multiple % BYTE_SPAN];
    const behind = multiple / BYTE_SPAN - phase;
    for (let at = min(behind, behind + prime); at < end; at += prime) {
      const byte = <u32>bytes[at];
      const wasSet = (byte >> bit) & 1;
      bytes[at] = <u8>(byte & ~(1 << bit));
      counts[at >> LINE_SHIFT] -= wasSet;
      crossed += wasSet;
    }
  }
  survivors -= crossed;
}

function sumLines(): void {
  const zero = i32x4.splat(0);
  let total = zero;
  for (let line: u32 = 0, end = wordCount / WORDS_PER_LINE; line < end; line += 4) {
    const counts = v128.load(lineCounts.addressOf(line));
    let sums = i32x4.add(counts, v128.shuffle<u32>(zero, counts, 3, 4, 5, 6));
    sums = i32x4.add(sums, v128.shuffle<u32>(zero, sums, 2, 3, 4, 5));
    v128.store(countsBefore.addressOf(line), i32x4.add(total, i32x4.sub(sums, counts)));
    total = i32x4.add(total, v128.shuffle<u32>(sums, sums, 3, 3, 3, 3));
  }
}

/** Gets ready to give so many ranks. */
export function prepareRanks(leafCount: u32): void {
  isDense = leafCount > wordCount / WORDS_PER_DENSE_LEAF;
  if (isDense) countWords(bitmap, countsBefore, wordCount, 0);
  else sumLines();
}

/** Seven full words and seven empty ones. A stretch of it picks a line's first few words, without a branch. */
const FULL_THEN_EMPTY = memory.data<i64>([-1, -1, -1, -1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0]);

function rankByLine(n: u32): u64 {
  const word = n / WORD_SPAN;
  const line = bitmap.addressOf(word & ~(WORDS_PER_LINE - 1));
  const picks = FULL_THEN_EMPTY + 8 * (WORDS_PER_LINE - 1 - (word % WORDS_PER_LINE));
  return (
    popcnt(load<u64>(line) & load<u64>(picks)) +
    popcnt(load<u64>(line, 8) & load<u64>(picks, 8)) +
    popcnt(load<u64>(line, 16) & load<u64>(picks, 16)) +
    popcnt(load<u64>(line, 24) & load<u64>(picks, 24)) +
    popcnt(load<u64>(line, 32) & load<u64>(picks, 32)) +
    popcnt(load<u64>(line, 40) & load<u64>(picks, 40)) +
    popcnt(load<u64>(line, 48) & load<u64>(picks, 48)) +
    rankInWord(bitmap[word], n - word * WORD_SPAN) +
    countsBefore[word / WORDS_PER_LINE]
  );
}

/** The sum of the ranks of a run's leaves, which all lie in this segment. */
export function sumSegmentRanks(run: Run): u64 {
  assert(run.dividend / primes[run.last] >= low && run.dividend / primes[run.after + 1] - low < wordCount * WORD_SPAN);
  if (isDense) return sumRanks(bitmap, countsBefore, low, run.dividend, run.after, run.last);
  let sum: u64 = 0;
  for (let i = run.after + 1; i <= run.last; i++) sum += rankByLine(<u32>(run.dividend / primes[i] - low));
  return sum;
}
