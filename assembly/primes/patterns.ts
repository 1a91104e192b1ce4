// The smallest primes cross out the most, so their multiples are laid down ready-made, 128 bits at a time.
// A pattern is a row of bits in which those at multiples of a few primes are clear. Every plane shows that same
// row from some bit on, and because the period is odd, some byte of eight periods starts at just that bit.
import { allocate } from "../shared/arena";
import { crossOutByTurns } from "./crossing";
import { inverseModulo, roundUp } from "./math";
import { listSmallPrimes, primeCountBound } from "./small-primes";
import { newTable, Table } from "./table";

/** Patterns are applied this many at a time, which is about as many addresses as there are registers for. */
const PATTERNS_PER_PASS: u32 = 6;
/** More patterns save crossing out, until they crowd a plane out of the L2 cache. rows.ts needs them to pass 137. */
const PATTERN_COUNT: u32 = 20;
/** Primes share a pattern while their product is below this. */
const MAX_PERIOD: u32 = 65536;
const MAX_PRIMES_PER_PATTERN: u32 = 3;
/** The primes up to here are more than enough for the patterns. */
const PRIME_BOUND: u32 = 256;
/** A pattern runs on for this long after its period, so that a stretch never wraps around. */
const STRETCH_BYTES: u32 = 2048;

@unmanaged
class Pattern {
  bits: usize;
  /** The product of its primes. */
  period: u32;
  /** A multiple of the period that is at least a stretch. */
  length: u32;
  /** The inverse of 8 · 2310, without the primes of this pattern. */
  inverse: u32;
}

let patterns: usize = 0;
export let lastPatternPrime: u32 = 5;

function patternAt(index: u32): Pattern {
  return changetype<Pattern>(patterns + index * offsetof<Pattern>());
}

export function buildPatterns(): void {
  patterns = allocate(PATTERN_COUNT * offsetof<Pattern>());
  let primes = newTable<u32>(primeCountBound(PRIME_BOUND));
  listSmallPrimes(7, PRIME_BOUND, primes);
  const cursors = newTable<u32>(MAX_PRIMES_PER_PATTERN);
  for (let index: u32 = 0; index < PATTERN_COUNT; index++) {
    const pattern = patternAt(index);
    const first = primes[0];
    let count: u32 = 1;
    pattern.period = first;
    // 7 and 11 each have a pattern to themselves, since some wheels have no use for it.
    while (first > 11 && pattern.period * primes[count] < MAX_PERIOD) pattern.period *= primes[count++];
    pattern.inverse = inverseModulo(8 * (first > 11 ? 2310 : 2310 / first), pattern.period);
    pattern.length = roundUp(STRETCH_BYTES, pattern.period);
    const bytes = pattern.length + STRETCH_BYTES;
    // The last turns run over the end.
    pattern.bits = allocate(bytes + PRIME_BOUND);
    memory.fill(pattern.bits, 0xff, bytes);
    for (let i: u32 = 0; i < count; i++) cursors[i] = 8 * <u32>pattern.bits;
    crossOutByTurns(primes, cursors, count, pattern.bits + bytes);
    lastPatternPrime = primes[count - 1];
    primes = primes.from(count);
  }
  assert(lastPatternPrime > 137 && lastPatternPrime < PRIME_BOUND);
}

/** For each pattern, the byte that the plane has reached in it. */
export type Phases = Table<u32>;

export function newPhases(): Phases {
  return newTable<u32>(PATTERN_COUNT);
}

/** Lines the patterns up with the plane of `first`, `first + modulus`, and so on. */
export function alignPatterns(phases: Phases, first: u64, modulus: u32): void {
  for (let index = firstPattern(modulus); index < PATTERN_COUNT; index++) {
    const pattern = patternAt(index);
    const period = <u64>pattern.period;
    // The plane starts at bit first / modulus of the pattern, so at byte first / (8 · modulus).
    const surplus = (period > 11 ? 2310 : 2310 / <u32>period) / modulus;
    phases[index] = <u32>(((first % period) * pattern.inverse * surplus) % period);
  }
}

/** Skips the patterns of primes that the wheel has taken out. */
function firstPattern(modulus: u32): u32 {
  return u32(modulus % 7 === 0) + u32(modulus % 11 === 0);
}

/** Where a pattern's next stretch is. An index past the last gives one that does no harm to apply twice. */
function stretchOf(phases: Phases, index: u32): usize {
  index = min(index, PATTERN_COUNT - 1);
  return patternAt(index).bits + phases[index];
}

function and3(a: v128, b: v128, c: v128): v128 {
  return v128.and(v128.and(a, b), c);
}

function applyPass(phases: Phases, first: u32, from: usize, bytes: u32): void {
  let a = inline.always(stretchOf(phases, first));
  let b = inline.always(stretchOf(phases, first + 1));
  let c = inline.always(stretchOf(phases, first + 2));
  let d = inline.always(stretchOf(phases, first + 3));
  let e = inline.always(stretchOf(phases, first + 4));
  let f = inline.always(stretchOf(phases, first + 5));
  for (let at = from; at < from + bytes; at += 32, a += 32, b += 32, c += 32, d += 32, e += 32, f += 32) {
    const abc = and3(v128.load(a), v128.load(b), v128.load(c));
    const def = and3(v128.load(d), v128.load(e), v128.load(f));
    const nextAbc = and3(v128.load(a, 16), v128.load(b, 16), v128.load(c, 16));
    const nextDef = and3(v128.load(d, 16), v128.load(e, 16), v128.load(f, 16));
    v128.store(at, and3(v128.load(at), abc, def));
    v128.store(at, and3(v128.load(at, 16), nextAbc, nextDef), 16);
  }
}

/** Crosses the patterns' primes out of the plane's next bytes, which are a multiple of 64. */
export function applyPatterns(phases: Phases, modulus: u32, from: usize, to: usize): void {
  const first = firstPattern(modulus);
  for (let at = from; at < to; at += STRETCH_BYTES) {
    const bytes = min(STRETCH_BYTES, <u32>(to - at));
    for (let index = first; index < PATTERN_COUNT; index += PATTERNS_PER_PASS) applyPass(phases, index, at, bytes);
    for (let index = first; index < PATTERN_COUNT; index++) {
      const phase = phases[index] + bytes;
      phases[index] = min(phase, phase - patternAt(index).length);
    }
  }
}
