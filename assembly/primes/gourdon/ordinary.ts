// The ordinary leaves, μ(m) · φ(x / m, 7) for m up to z, and the terms that have a closed form.
import { lastEasyLevel } from "./easy";
import { listRuns, PATTERN_LEVELS, runAt, runCount } from "./runs";
import { rankInPattern } from "./segment";
import { pi, primes, rootX, x, y, z } from "./tables";
import { addToSum, clearTally } from "./tally";

const LEAVES_PER_STEP: u32 = 1 << 16;

let nextRun: u32 = 0;

/** 0 + 1 + … + (n − 1) */
function triangle(n: u64): u64 {
  return (n * (n - 1)) / 2;
}

export function startOrdinaryLeaves(): void {
  clearTally(0);
  const a = <u64>pi(y);
  // π(x) = φ(x, a) + a − 1 − P2, and m = 1 is in no run.
  addToSum(a - 1 + rankInPattern(x));
  // Each pair of primes between the cube root and y is a leaf worth 1.
  addToSum(triangle(a - lastEasyLevel()));
  // P2 is the sum of π(x / p) − (π(p) − 1) for y < p ≤ √x.
  addToSum(triangle(pi(rootX)) - triangle(a));
  listRuns(x, PATTERN_LEVELS, 1, z);
  nextRun = 0;
}

export function stepOrdinaryLeaves(): bool {
  for (let work: u32 = 0; nextRun < runCount && work < LEAVES_PER_STEP; ) {
    const run = runAt(nextRun);
    const last = min(run.last, run.after + LEAVES_PER_STEP);
    let sum: u64 = 0;
    for (let i = run.after + 1; i <= last; i++) sum += rankInPattern(run.dividend / primes[i]);
    addToSum(-run.sign * sum);
    work += last - run.after;
    run.after = last;
    if (last === run.last) nextRun++;
  }
  return nextRun < runCount;
}
