// The plain sieve of Eratosthenes on odd numbers. It has no set-up, so it is the quickest for small limits,
// and it gives the segmented sieve its first primes.
import { Table } from "./table";

/** Past this, the segmented sieve is quicker. */
export const MAX_SMALL_LIMIT: u32 = 8192;

/** Byte i stands for 2i + 1. */
const IS_PRIME = memory.data(MAX_SMALL_LIMIT / 2);

/** Writes out the primes from `start` to `stop`, and gives their count. */
export function listSmallPrimes(start: u32, stop: u32, primes: Table<u32>): u32 {
  assert(stop <= MAX_SMALL_LIMIT);
  const end = (stop + 1) >> 1;
  memory.fill(IS_PRIME, 1, end);
  for (let n: u32 = 3; n * n <= stop; n += 2) {
    if (load<u8>(n >> 1, IS_PRIME) === 0) continue;
    for (let i = (n * n) >> 1; i < end; i += n) store<u8>(i, 0, IS_PRIME);
  }
  primes[0] = 2;
  let count = u32(start <= 2 && stop >= 2);
  for (let i = max<u32>(start >> 1, 1); i < end; i++) {
    primes[count] = 2 * i + 1;
    count += load<u8>(i, IS_PRIME);
  }
  return count;
}

/** At least as many as there are primes up to `limit` (Rosser and Schoenfeld: π(x) < 1.26 x / ln x). */
export function primeCountBound(limit: u32): u32 {
  return <u32>((<u64>limit * 2) / max<u32>(1, 31 - clz(limit | 1))) + 1;
}
