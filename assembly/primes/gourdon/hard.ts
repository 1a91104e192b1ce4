// The hard leaves: φ(n, b − 1) where n = x / (p · m) is at least p², for the b-th prime p. They all lie below x / z.
// A segment of that range is crossed out one prime at a time, and before each prime it answers that prime's leaves.
import { WORD_SPAN } from "../bitmap";
import { roundUp, squareRoot } from "../math";
import { leafCount, listRuns, PATTERN_LEVELS, runAt, runCount } from "./runs";
import {
  crossOutPrime,
  prepareRanks,
  SEGMENT_UNIT_WORDS,
  SEGMENT_WORDS,
  startSegment,
  sumSegmentRanks,
  survivors,
} from "./segment";
import { pi, primes, rootX, x, z } from "./tables";
import { addRanks, clearTally, passSegment } from "./tally";

/** A step ends after about this many leaves and words. */
const WORK_PER_STEP: u32 = 1 << 19;

let low: u64 = 0;
let end: u64 = 0;
let level: u32 = 0;

/** The last level with a hard leaf at `n` or above. Its prime p is below m, so p² < x / n, and p² ≤ n. */
export function lastHardLevel(n: u64): u32 {
  return pi(squareRoot(min<u64>(rootX, x / max<u64>(n, 1))));
}

/** Where a part starts. Leaves crowd the low end, so parts widen from one segment with the square of their number. */
function startOfPart(part: u64, parts: u64): u64 {
  const span = <u64>SEGMENT_WORDS * WORD_SPAN;
  const spareSegments = max(x / z / span + 1, parts) - parts;
  return min((part + (spareSegments * part * part * part) / (parts * parts * parts)) * span, x / z + 1);
}

export function startHardLeaves(part: u32, parts: u32): void {
  low = startOfPart(part, parts);
  end = startOfPart(part + 1, parts);
  level = PATTERN_LEVELS;
  clearTally(lastHardLevel(low));
}

function addLeaves(high: u64): void {
  const prime = primes[level];
  const dividend = x / prime;
  listRuns(dividend, level, max<u64>(z / prime, dividend / high), dividend / max(low, <u64>prime * prime));
  if (leafCount !== 0) prepareRanks(leafCount);
  for (let i: u32 = 0; i < runCount; i++) {
    const run = runAt(i);
    addRanks(level, run.sign, run.last - run.after, sumSegmentRanks(run));
  }
}

export function stepHardLeaves(): bool {
  if (low >= end) return false;
  const high = min(end, low + SEGMENT_WORDS * WORD_SPAN);
  const lastLevel = lastHardLevel(low);
  // Only the last segment is short, and nothing asks for its counts.
  if (level === PATTERN_LEVELS) startSegment(low, roundUp(<u32>(high - low - 1) / WORD_SPAN + 1, SEGMENT_UNIT_WORDS));
  for (let work: u32 = 0; level < lastLevel; work += leafCount + SEGMENT_WORDS / 8) {
    if (work > WORK_PER_STEP) return true;
    level++;
    addLeaves(high);
    passSegment(level, survivors);
    crossOutPrime(primes[level]);
  }
  low = high;
  level = PATTERN_LEVELS;
  return true;
}
