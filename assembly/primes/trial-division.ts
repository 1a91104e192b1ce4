// Trial division of 32-bit numbers, by eight primes at a time and without dividing: multiplying by an odd prime's
// inverse modulo 2^32 takes its multiples, and nothing else, to their quotients (Hacker's Delight, 10-17).
import { inverseOfOdd } from "./math";
import { listSmallPrimes } from "./small-primes";
import { Table } from "./table";

/** Up to here, trying every prime is quicker than Miller–Rabin. There are 176 odd primes: whole groups of eight. */
export const LAST_DIVISOR: u32 = 1051;
const DIVISOR_COUNT: u32 = 176;

const DIVISORS = memory.data(4 * (DIVISOR_COUNT + 4), 16);
const INVERSES = memory.data(4 * DIVISOR_COUNT, 16);
const MAX_QUOTIENTS = memory.data(4 * DIVISOR_COUNT, 16);

function buildDivisors(): void {
  const count = listSmallPrimes(3, LAST_DIVISOR, changetype<Table<u32>>(DIVISORS));
  assert(count === DIVISOR_COUNT);
  for (let at: usize = 0; at < 4 * count; at += 4) {
    const prime = load<u32>(at, DIVISORS);
    store<u32>(at, <u32>inverseOfOdd(prime), INVERSES);
    store<u32>(at, u32.MAX_VALUE / prime, MAX_QUOTIENTS);
  }
}

function dividesEvenly(n: v128, at: usize): v128 {
  return i32x4.le_u(i32x4.mul(n, v128.load(at, INVERSES)), v128.load(at, MAX_QUOTIENTS));
}

/** Whether an odd prime up to LAST_DIVISOR divides `n`, which is above 64. */
export function hasSmallFactor(n: u32): bool {
  if (load<u32>(DIVISORS) === 0) buildDivisors();
  const lanes = i32x4.splat(n);
  let at: usize = 0;
  do {
    if (v128.any_true(v128.or(dividesEvenly(lanes, at), dividesEvenly(lanes, at + 16)))) return true;
    at += 32;
  } while (at < 4 * DIVISOR_COUNT && load<u32>(at, DIVISORS) * load<u32>(at, DIVISORS) <= n);
  return false;
}
