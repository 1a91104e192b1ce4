// A batch of large primes on their way through a window, from multiple to multiple. Each round takes one step with
// every walk and packs together those that are still inside, so no branch depends on how many multiples a prime has.

import { Lanes } from "../shared/lanes";
import { SHIFTER } from "./math";
import { Table } from "./table";
import { wheel2310 } from "./wheel";

/** So many primes stay in the L1 cache while they go through the window. */
export const BATCH_SIZE: u32 = 1024;

/** With a prime above this, a quotient is below 2^50, and doubles take it apart exactly. */
export const MIN_WALKING_PRIME: u32 = 1 << 14;

/** A walk skips the multiples whose other factor is off this wheel, since the patterns have those. */
const TURN: u32 = 2310;

/** For each walk: its prime, and a word with its multiple's offset in the window and the other factor modulo TURN. */
const PRIMES = memory.data(4 * BATCH_SIZE, 16);
const PLACES = memory.data(8 * BATCH_SIZE, 16);
const OFFSET: usize = 0;
const FACTOR: usize = 4;

/** For each prime that is yet to start: about base / prime, and that modulo TURN. */
const QUOTIENTS = memory.data(8 * BATCH_SIZE, 16);
const FACTORS = memory.data(8 * BATCH_SIZE, 16);

/** The primes of a batch that are not sure to miss the window. */
const SUSPECTS = memory.data(4 * BATCH_SIZE + 16, 16);

function distanceToInteger(x: v128): v128 {
  return f64x2.abs(f64x2.sub(x, f64x2.nearest(x)));
}

/**
 * Most primes above the window's width miss it, which takes far less to see than where their multiples are: an odd
 * multiple of p is near the middle only if middle / 2p is about halfway between two integers.
 * Lists the other primes in SUSPECTS, and gives their count.
 */
function listSuspects(primes: Table<u32>, count: u32, base: u64, span: u64): u32 {
  const middle = <f64>base + <f64>span / 2;
  const reach = <f64>span / 2 + middle * 8 * f64.EPSILON;
  const halfMiddle = f64x2.splat(middle / 2);
  const leastDistance = f64x2.splat(0.5 - reach / 2 / primes[0]);
  let at = primes.addressOf(0);
  let end = SUSPECTS;
  do {
    const p = f64x2.convert_low_i32x4_u(v128.load64_zero(at));
    const q = f64x2.convert_low_i32x4_u(v128.load64_zero(at, 8));
    // One division serves both vectors.
    const shared = f64x2.div(halfMiddle, f64x2.mul(p, q));
    const pMayHit = f64x2.le(leastDistance, inline.always(distanceToInteger(f64x2.mul(shared, q))));
    const qMayHit = f64x2.le(leastDistance, inline.always(distanceToInteger(f64x2.mul(shared, p))));
    end = Lanes.appendChosen(end, v128.load(at), v128.shuffle<u32>(pMayHit, qMayHit, 0, 2, 4, 6));
    at += 16;
  } while (at < primes.addressOf(count));
  return <u32>(end - SUSPECTS) / 4;
}

/** Gives the new number of walks. */
function keepIfInside(count: u32, prime: u64, offset: u64, factor: u32, span: u64): u32 {
  store<u32>(count * 4, <u32>prime, PRIMES);
  store<u64>(count * 8, ((<u64>factor) << 32) | <u32>offset, PLACES);
  return count + u32(offset < span);
}

function wrap(factor: u32): u32 {
  return min(factor, factor - TURN);
}

/** Divides in doubles, two at a time. A quotient is never too large, and seldom too small. */
function estimateQuotients(primes: Table<u32>, count: u32, base: u64): void {
  const dividend = f64x2.splat(<f64>base * (1 - 4 * f64.EPSILON));
  const turn = f64x2.splat(TURN);
  const perTurn = f64x2.splat(1 / <f64>TURN);
  const half = f64x2.splat(0.5);
  const shifter = f64x2.splat(SHIFTER);
  let i: u32 = 0;
  do {
    const divisors = f64x2.convert_low_i32x4_u(v128.load64_zero(primes.addressOf(i)));
    const quotients = f64x2.floor(f64x2.div(dividend, divisors));
    const turns = f64x2.floor(f64x2.mul(f64x2.add(quotients, half), perTurn));
    v128.store(i * 8, v128.xor(f64x2.add(quotients, shifter), shifter), QUOTIENTS);
    v128.store(i * 8, f64x2.add(f64x2.sub(quotients, f64x2.mul(turns, turn)), shifter), FACTORS);
    i += 2;
  } while (i < count);
}

/** Starts the walks of the primes that hit the `span` numbers from `base`, and gives their count. */
export function startWalks(primes: Table<u32>, count: u32, base: u64, span: u64): u32 {
  assert(count <= BATCH_SIZE && count % 4 === 0 && primes[0] > MIN_WALKING_PRIME);
  if (primes[0] > span) {
    count = listSuspects(primes, count, base, span);
    primes = changetype<Table<u32>>(SUSPECTS);
  }
  estimateQuotients(primes, count, base);
  const gapAfter = wheel2310.gapAfter;
  let kept: u32 = 0;
  for (let i: u32 = 0; i < count; i++) {
    const prime = <u64>primes[i];
    let factor = load<u32>(i * 8, FACTORS);
    let offset = load<u64>(i * 8, QUOTIENTS) * prime - base;
    do {
      const gap = <u32>gapAfter[factor];
      offset += prime * gap;
      factor = wrap(factor + gap);
    } while (<i64>offset < 0);
    kept = inline.always(keepIfInside(kept, prime, offset, factor, span));
  }
  return kept;
}

/** Gives the number of walks that are still inside. */
export function advanceWalks(count: u32, span: u64): u32 {
  const gapAfter = wheel2310.gapAfter;
  let kept: u32 = 0;
  for (let i: u32 = 0; i < count; i++) {
    const prime = <u64>load<u32>(i * 4, PRIMES);
    const factor = load<u32>(i * 8, PLACES + FACTOR);
    const gap = <u32>gapAfter[factor];
    kept = inline.always(keepIfInside(kept, prime, prime * gap + offsetOfWalk(i), wrap(factor + gap), span));
  }
  return kept;
}

export function offsetOfWalk(index: u32): u32 {
  return load<u32>(index * 8, PLACES + OFFSET);
}
