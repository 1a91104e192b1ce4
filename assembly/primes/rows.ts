// Where a prime's multiples start in each plane. They are worked out once for the plane of residue 1; from one plane
// to the next, they move by a multiple of a fixed step, which vectors add for four primes at a time.
import { inverseOfOdd, SHIFTER } from "./math";
import { newRecord, newTable, Table } from "./table";
import { Wheel } from "./wheel";

/** So that eight times a prime is a positive i32. */
export const MAX_TRACKED_PRIME: u32 = 1 << 28;
/** With so many bits, multiplying by a modulus's reciprocal divides exactly up to there. */
const RECIPROCAL_BITS: u64 = 40;

@unmanaged
export class FirstRows {
  /** For each prime, the row of its first multiple in the plane at hand, */
  rows: Table<u32>;
  /** and what that gains, modulo the prime, when the residue gains 2. */
  steps: Table<u32>;

  static create(capacity: u32): FirstRows {
    const firstRows = newRecord<FirstRows>();
    firstRows.rows = newTable<u32>(capacity);
    firstRows.steps = newTable<u32>(capacity);
    return firstRows;
  }

  /** For the primes from index `first` to before `end`, in a window from `base`. The patterns' primes get nonsense. */
  start(primes: Table<u32>, first: u32, end: u32, wheel: Wheel, base: u64): void {
    assert(primes[end - 1] <= MAX_TRACKED_PRIME);
    const rows = this.rows;
    const steps = this.steps;
    // No vector can look things up in a table, so this comes first. The steps' place is free until then.
    const inverses = steps;
    lookUpInverses(primes.from(first), end - first, wheel, inverses.from(first));

    const baseRow = base / wheel.modulus;
    const perHalfModulus = i32x4.splat(<u32>inverseOfOdd(wheel.modulus / 2));
    let i = first;
    do {
      const prime = v128.load(primes.addressOf(i));
      // The multiple with residue 1 is prime · inverse, and its row, counted from 0, is −1 / modulus modulo the prime.
      // The division is exact, so a multiplication modulo 2^32 does it.
      const rowStart = i32x4.sub(i32x4.mul(prime, v128.load(inverses.addressOf(i))), i32x4.splat(1));
      const row = i32x4.shr_u(i32x4.mul(rowStart, perHalfModulus), 1);
      const fromBase = i32x4.sub(row, inline.always(roughRemainders(baseRow, prime)));
      v128.store(rows.addressOf(i), inline.always(reduce(i32x4.add(fromBase, i32x4.shl(prime, 1)), prime)));
      v128.store(steps.addressOf(i), inline.always(takeAway(i32x4.shl(row, 1), prime)));
      i += 4;
    } while (i < end);
  }
}

/** Each prime's inverse, modulo the wheel's modulus. */
function lookUpInverses(primes: Table<u32>, count: u32, wheel: Wheel, inverses: Table<u32>): void {
  const modulus = wheel.modulus;
  const reciprocal = ((<u64>1) << RECIPROCAL_BITS) / modulus + 1;
  const inverseOf = wheel.inverseOf;
  for (let i: u32 = 0; i < count; i++) {
    inverses[i] = inverseOf[primes[i] - <u32>((reciprocal * primes[i]) >> RECIPROCAL_BITS) * modulus];
  }
}

/**
 * A row modulo four primes, give or take twice the prime. For a prime above 137, the quotient is below 2^52 and doubles
 * miss it by less than 2. The low 32 bits of everything are enough for what is left.
 */
function roughRemainders(row: u64, primes: v128): v128 {
  const dividend = f64x2.splat(<f64>(<i64>row));
  const shifter = f64x2.splat(SHIFTER);
  const lower = f64x2.div(dividend, f64x2.convert_low_i32x4_s(primes));
  const upper = f64x2.div(dividend, f64x2.convert_low_i32x4_s(v128.shuffle<u64>(primes, primes, 1, 1)));
  const quotients = v128.shuffle<u32>(f64x2.add(lower, shifter), f64x2.add(upper, shifter), 0, 2, 4, 6);
  return i32x4.sub(i32x4.splat(<u32>row), i32x4.mul(quotients, primes));
}

/** Subtracts in the lanes where that leaves no less than 0. */
function takeAway(numbers: v128, amounts: v128): v128 {
  return i32x4.min_u(numbers, i32x4.sub(numbers, amounts));
}

/** Four numbers modulo four primes, where each is below 8 times its prime. */
function reduce(numbers: v128, primes: v128): v128 {
  return takeAway(takeAway(takeAway(numbers, i32x4.shl(primes, 2)), i32x4.shl(primes, 1)), primes);
}

/** Moves four primes' first rows on to the plane whose residue is larger by twice `halfGap`. No gap is above 14. */
export function advanceRows(rows: v128, steps: v128, halfGap: v128, primes: v128): v128 {
  return inline.always(reduce(i32x4.add(rows, i32x4.mul(steps, halfGap)), primes));
}
