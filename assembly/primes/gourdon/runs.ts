// The leaves of the tree of φ are quotients X / m, for the squarefree m in a range whose prime factors all lie above
// some prime and up to y. With m = q · r, where r is the largest factor, the leaves that share a q are X / q divided
// by consecutive primes. Such a run needs no table of factors and no filter, and suits vectors.
import { allocate } from "../../shared/arena";
import { pi, primes, y, z } from "./tables";

/** The leaves dividend / primes[i], for i above `after` and up to `last`. */
@unmanaged
export class Run {
  dividend: u64;
  after: u32;
  last: u32;
  /** −μ(m): 1 where m has an odd number of factors, else −1. */
  sign: i64;
}

/** The first primes, 2 to 17, are left to a pattern, so the tree's lowest level is the 8th prime. */
export const PATTERN_LEVELS: u32 = 7;

let runs: usize = 0;
export let runCount: u32 = 0;
export let leafCount: u32 = 0;

export function runAt(index: u32): Run {
  return changetype<Run>(runs + index * offsetof<Run>());
}

/** How many q there are with all factors above primes[level], and room for a larger one with m at most `most`. */
function countCofactors(level: u32, most: u32): u32 {
  let count: u32 = 1;
  for (let b = level + 1; <u64>primes[b] * primes[b] < most; b++) count += countCofactors(b, most / primes[b]);
  return count;
}

export function allocateRuns(): void {
  runs = allocate(<u64>countCofactors(PATTERN_LEVELS, z) * offsetof<Run>());
}

function addRuns(dividend: u64, level: u32, above: u32, most: u32, sign: i64): void {
  const after = max(level, pi(min(above, y)));
  const last = pi(min(most, y));
  if (after < last) {
    const run = runAt(runCount++);
    run.dividend = dividend;
    run.after = after;
    run.last = last;
    run.sign = sign;
    leafCount += last - after;
  }
  for (let b = level + 1; <u64>primes[b] * primes[b] < most; b++) {
    const prime = primes[b];
    const nextAbove = above / prime;
    const nextMost = most / prime;
    if (nextAbove < nextMost) addRuns(dividend / prime, b, nextAbove, nextMost, -sign);
  }
}

/** Lists the runs of dividend / m, for m above `above`, up to `most` and to z, with factors above primes[level]. */
export function listRuns(dividend: u64, level: u32, above: u64, most: u64): void {
  runCount = leafCount = 0;
  if (above < min<u64>(most, z)) addRuns(dividend, level, <u32>above, <u32>min<u64>(most, z), 1);
}
