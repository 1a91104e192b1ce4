// What a part of the count hands back. A part that sieves a stretch knows only the ranks within it. So for each level
// it also notes how many ranks it added up, less those it took away, and how many numbers its stretch has at that
// level. The host, taking the stretches in order, adds what lies before each. Sums wrap around at 2^64.
import { newTable, Table } from "../table";

/** Level b is the numbers that the first b − 1 primes do not divide. This one is the primes. */
export const PRIME_LEVEL: u32 = 0;

/** The sum, and then each level's weight and count. */
export let tally = changetype<Table<u64>>(0);
export let tallyLength: u32 = 0;

export function allocateTally(lastLevel: u32): void {
  tally = newTable<u64>(3 + 2 * lastLevel);
}

export function clearTally(lastLevel: u32): void {
  tallyLength = 3 + 2 * lastLevel;
  memory.fill(tally.addressOf(0), 0, 8 * tallyLength);
}

export function addToSum(amount: u64): void {
  tally[0] += amount;
}

/** Adds `count` ranks at a level, which make `sum` in the segment at hand, with a sign. */
export function addRanks(level: u32, sign: i64, count: u32, sum: u64): void {
  tally[0] += sign * (sum + tally[2 + 2 * level] * count);
  tally[1 + 2 * level] += sign * count;
}

/** Moves a level on past a segment that has `count` numbers in it. */
export function passSegment(level: u32, count: u32): void {
  tally[2 + 2 * level] += count;
}
