// Questions about one number, by trial division and Miller–Rabin. The kernel gives 0 for no prime.
import { scratch, unsigned } from "./kernel.js";
import { checkBound, type Integer, pastSafeIntegers } from "./range.js";

/** Whether `x` can go to the kernel as it is. The rest are bigints, or fail their check. */
const isPlain = (x: Integer): x is number => Number.isSafeInteger(x) && x >= 0;

/** 2, 3, 5 or 7 divides most numbers, and in 32 bits that takes less time to see than entering the kernel does. */
function isPlainlyComposite(x: Integer): boolean {
  const n = typeof x === "number" ? x | 0 : 0;
  return n > 7 && n === x && (n % 2 === 0 || n % 3 === 0 || n % 5 === 0 || n % 7 === 0);
}

/** Whether `x` is prime. Exact for all `x` below 2^64; negatives are not prime. */
export function isPrime(x: Integer): boolean {
  if (isPlainlyComposite(x)) return false;
  if (isPlain(x)) return scratch().isPrimeDouble(x) !== 0;
  if ((typeof x === "bigint" || Number.isInteger(x)) && x < 0) return false;
  return scratch().isPrime(checkBound("x", x)) !== 0;
}

/** The smallest prime above `x`, or null if there is none below 2^64. */
export function nextPrime(x: number): number;
export function nextPrime(x: bigint): bigint | null;
export function nextPrime(x: Integer): Integer | null;
export function nextPrime(x: Integer): Integer | null {
  if (!isPlain(x)) return unsigned(scratch().primeAbove(checkBound("x", x))) || null;
  const prime = scratch().primeAboveDouble(x);
  if (prime > Number.MAX_SAFE_INTEGER) throw pastSafeIntegers(`the prime after ${x}`, "x");
  return prime;
}

/** The largest prime below `x`, or null if `x` is 2 or less. */
export function previousPrime(x: number): number | null;
export function previousPrime(x: bigint): bigint | null;
export function previousPrime(x: Integer): Integer | null;
export function previousPrime(x: Integer): Integer | null {
  return (isPlain(x) ? scratch().primeBelowDouble(x) : unsigned(scratch().primeBelow(checkBound("x", x)))) || null;
}
