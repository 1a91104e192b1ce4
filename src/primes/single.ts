// Questions about one number, by Miller–Rabin.
import { scratch, unsigned } from "./kernel.js";
import { checkBound, type Integer, MAX_SAFE, pastSafeIntegers } from "./range.js";

/** Whether `x` is prime. Exact for all `x` below 2^64; negatives are not prime. */
export function isPrime(x: Integer): boolean {
  if ((typeof x === "bigint" || Number.isInteger(x)) && x < 0) return false;
  return scratch().isPrime(checkBound("x", x)) !== 0;
}

/** The kernel gives 0 for none. */
function likeArgument(x: Integer, prime: bigint): Integer | null {
  if (prime === 0n) return null;
  if (typeof x === "bigint") return unsigned(prime);
  if (prime > MAX_SAFE) throw pastSafeIntegers(`the prime after ${x}`, "x");
  return Number(prime);
}

/** The smallest prime above `x`, or null if there is none below 2^64. */
export function nextPrime(x: number): number;
export function nextPrime(x: bigint): bigint | null;
export function nextPrime(x: Integer): Integer | null;
export function nextPrime(x: Integer): Integer | null {
  return likeArgument(x, scratch().primeAbove(checkBound("x", x)));
}

/** The largest prime below `x`, or null if `x` is 2 or less. */
export function previousPrime(x: number): number | null;
export function previousPrime(x: bigint): bigint | null;
export function previousPrime(x: Integer): Integer | null;
export function previousPrime(x: Integer): Integer | null {
  return likeArgument(x, scratch().primeBelow(checkBound("x", x)));
}
