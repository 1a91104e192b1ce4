// The easy leaves: φ(n, b − 1) where n = x / (p · m) is below p², for the b-th prime p. What is left of the numbers
// up to n is then 1 and the primes from p on, and the table of π counts those.
import { cubeRoot, squareRoot } from "../math";
import { sumRanks } from "./quotients";
import { listRuns, PATTERN_LEVELS, runAt, runCount } from "./runs";
import { pi, piBitmap, piCounts, primes, x, y, z } from "./tables";
import { addToSum, clearTally } from "./tally";

/** A step ends after about this many look-ups. */
const WORK_PER_STEP: u32 = 1 << 19;

let level: u32 = 0;
let levelStride: u32 = 0;
let work: u32 = 0;

/** π of the cube root of x. Above this level every leaf is below its prime, and so is 1. */
export function lastEasyLevel(): u32 {
  return pi(cubeRoot(x));
}

/** Takes every `parts`-th level, so that the parts are equal. */
export function startEasyLeaves(part: u32, parts: u32): void {
  level = PATTERN_LEVELS + 1 + part;
  levelStride = parts;
  clearTally(0);
}

function lookUp(dividend: u64, after: u32, last: u32): u64 {
  work += last - after;
  return sumRanks(piBitmap, piCounts, 0, dividend, after, last);
}

/**
 * The sum of π(dividend / q) for the primes q with an index above `after` and up to `last`.
 * That counts the pairs of primes (q, r) under a hyperbola. Past the root there are fewer r than q, so Gourdon counts
 * those pairs by r; and where both sums ask for the same values, they are looked up once.
 */
function countPairs(dividend: u64, after: u32, last: u32): u64 {
  const root = pi(squareRoot(dividend));
  if (last <= root) return lookUp(dividend, after, last);
  const middle = max(root, after);
  // The first `paired` primes r go with every q past the middle.
  const paired = pi(<u32>(dividend / primes[last]));
  const lastPartner = after < root ? root : pi(<u32>(dividend / primes[after + 1]));
  const rectangles = <u64>paired * (last - middle) - <u64>middle * (lastPartner - paired);
  if (after >= root) return rectangles + lookUp(dividend, paired, lastPartner);
  const shared = max(after, paired);
  return rectangles + lookUp(dividend, min(after, paired), shared) + 2 * lookUp(dividend, shared, root);
}

export function addLevel(): void {
  const prime = primes[level];
  const dividend = x / prime;
  listRuns(dividend, level, max<u64>(z / prime, dividend / prime / prime), z);
  for (let i: u32 = 0; i < runCount; i++) {
    const run = runAt(i);
    let sum = <u64>(run.last - run.after);
    // The leaves after this one are below the prime.
    const last = min(run.last, pi(<u32>min<u64>(y, run.dividend / prime)));
    if (last > run.after) sum += countPairs(run.dividend, run.after, last) - <u64>(level - 1) * (last - run.after);
    addToSum(run.sign * sum);
  }
}

export function stepEasyLeaves(): bool {
  const lastLevel = lastEasyLevel();
  for (work = 0; level <= lastLevel && work < WORK_PER_STEP; level += levelStride) addLevel();
  return level <= lastLevel;
}
