// Where a prime's multiples start in each plane. They are worked out once for the plane of residue 1; from one plane
// to the next, they move by a multiple of a fixed step, which vectors add for four primes at a time.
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

  /** For the primes from index `first` to before `end`, in a window that starts at `base`. */
  start(primes: Table<u32>, first: u32, end: u32, wheel: Wheel, base: u64): void {
    const modulus = wheel.modulus;
    const baseRow = base / modulus;
    const reciprocal = ((<u64>1) << RECIPROCAL_BITS) / modulus + 1;
    const inverseOf = wheel.inverseOf;
    const rows = this.rows;
    const steps = this.steps;
    for (let i = first; i < end; i++) {
      const prime = primes[i];
      assert(prime <= MAX_TRACKED_PRIME);
      // The row, counted from 0, of the multiple with residue 1. Modulo the prime, it is −1 / modulus.
      const turns = <u32>((reciprocal * prime) >> RECIPROCAL_BITS);
      const residue = prime - turns * modulus;
      const inverse = <u32>inverseOf[residue];
      const row = turns * inverse + <u32>((reciprocal * (residue * inverse)) >> RECIPROCAL_BITS);
      const fromBase = row - <u32>(baseRow % prime);
      rows[i] = min(fromBase, fromBase + prime);
      steps[i] = min(row * 2, row * 2 - prime);
    }
  }
}

/** Moves four primes' first rows on to the plane whose residue is larger by twice `halfGap`. */
export function advanceRows(rows: v128, steps: v128, halfGap: v128, primes: v128): v128 {
  // No wheel has a gap above 14, so the sum is below 8 times the prime.
  rows = i32x4.add(rows, i32x4.mul(steps, halfGap));
  rows = i32x4.min_u(rows, i32x4.sub(rows, i32x4.shl(primes, 2)));
  rows = i32x4.min_u(rows, i32x4.sub(rows, i32x4.shl(primes, 1)));
  return i32x4.min_u(rows, i32x4.sub(rows, primes));
}
