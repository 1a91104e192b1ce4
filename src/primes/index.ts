import { runJob } from "../core/job.js";
import type { CountPrimesOptions } from "./count.js";
import { countPrimesJob, nthPrimeAfterJob, nthPrimeJob, primeArrayJob } from "./jobs.js";
import type { Integer } from "./range.js";
import { countSmall, isSmall, listSmall, nthSmall } from "./small.js";

export { LimitError, ParseError } from "../core/errors.js";
export { useModules } from "../core/kernel.js";
export { parseInteger } from "../core/parse-integer.js";
export { primes } from "./iterator.js";
export { isPrime, nextPrime, previousPrime } from "./single.js";
export type { CountPrimesOptions };

/** Counts the primes up to and including `stop`, which is below 2^64. */
export function countPrimes(stop: number, options?: CountPrimesOptions): number;
export function countPrimes(stop: bigint, options?: CountPrimesOptions): bigint;
export function countPrimes(stop: Integer, options?: CountPrimesOptions): Integer;
/** Counts the primes from `start` to `stop`, both included and below 2^64. */
export function countPrimes(start: number, stop: number, options?: CountPrimesOptions): number;
export function countPrimes(start: bigint, stop: Integer, options?: CountPrimesOptions): bigint;
export function countPrimes(start: Integer, stop: bigint, options?: CountPrimesOptions): bigint;
export function countPrimes(start: Integer, stop: Integer, options?: CountPrimesOptions): Integer;
export function countPrimes(
  first: Integer,
  second?: Integer | CountPrimesOptions,
  third?: CountPrimesOptions,
): Integer {
  const start = second === undefined ? 0 : first;
  const stop = second === undefined ? first : second;
  if (third === undefined && isSmall(start, stop)) return countSmall(start as number, stop as number);
  return runJob(countPrimesJob(first, second, third));
}

/** Lists the primes up to and including `stop`. For more than 250 million, there is `primes`. */
export function primeArray(stop: number): Float64Array;
export function primeArray(stop: bigint): BigUint64Array;
/** Lists the primes from `start` to `stop`, both included. For more than 250 million, there is `primes`. */
export function primeArray(start: number, stop: number): Float64Array;
export function primeArray(start: bigint, stop: Integer): BigUint64Array;
export function primeArray(start: Integer, stop: bigint): BigUint64Array;
export function primeArray(first: Integer, second?: Integer): Float64Array | BigUint64Array;
export function primeArray(first: Integer, second?: Integer): Float64Array | BigUint64Array {
  const start = second === undefined ? 0 : first;
  const stop = second === undefined ? first : second;
  return isSmall(start, stop) ? listSmall(start as number, stop as number) : runJob(primeArrayJob(first, second));
}

/** The nth prime: `nthPrime(1)` is 2. */
export function nthPrime(n: number): number;
export function nthPrime(n: bigint): bigint;
export function nthPrime(n: Integer): Integer;
export function nthPrime(n: Integer): Integer {
  return nthSmall(n) ?? runJob(nthPrimeJob(n));
}

/** The nth prime above `start`: `nthPrimeAfter(1, 7)` is 11. */
export function nthPrimeAfter(n: number, start: number): number;
export function nthPrimeAfter(n: bigint, start: Integer): bigint;
export function nthPrimeAfter(n: Integer, start: bigint): bigint;
export function nthPrimeAfter(n: Integer, start: Integer): Integer;
export function nthPrimeAfter(n: Integer, start: Integer): Integer {
  return runJob(nthPrimeAfterJob(n, start));
}
