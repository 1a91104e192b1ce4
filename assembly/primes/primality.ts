// Miller–Rabin on 64 bits, with bases that no composite of that size passes (Jaeschke below 2^32, Sinclair above).
// Montgomery's form leaves no division in the loop, and three bases at once hide the latency of the multiplications.
import { inverseOfOdd } from "./math";
import { hasSmallFactor, LAST_DIVISOR } from "./trial-division";

const LOW_HALF: u64 = 0xffff_ffff;
const PRIMES_BELOW_64: u64 = 0x2820_8a20_a08a_28ac;

let modulus: u64 = 0;
/** The modulus's inverse modulo 2^64. */
let inverse: u64 = 0;
/** 2^64 modulo the modulus: the number 1 in Montgomery's form. */
let one: u64 = 0;

function highProduct(a: u64, b: u64): u64 {
  const lower = (a >> 32) * (b & LOW_HALF) + (((a & LOW_HALF) * (b & LOW_HALF)) >> 32);
  const upper = (a & LOW_HALF) * (b >> 32) + (lower & LOW_HALF);
  return (a >> 32) * (b >> 32) + (lower >> 32) + (upper >> 32);
}

function subtract(a: u64, b: u64): u64 {
  return a - b + select<u64>(modulus, 0, a < b);
}

/** a · b / 2^64, modulo the modulus. */
function multiply(a: u64, b: u64): u64 {
  return inline.always(subtract(highProduct(a, b), highProduct(a * b * inverse, modulus)));
}

function double(a: u64): u64 {
  return inline.always(subtract(a, modulus - a));
}

/** Whether `power`, a base to the odd part of modulus − 1, squares its way to 1 as it must for a prime. */
function squaresLikePrime(power: u64): bool {
  if (power === one) return true;
  for (let squarings = ctz(modulus - 1); power !== modulus - one; power = multiply(power, power)) {
    if (--squarings === 0) return false;
  }
  return true;
}

function passesBaseTwo(exponent: u64): bool {
  let power = one;
  for (let bit = (<u64>1) << (63 - clz(exponent)); bit !== 0; bit >>= 1) {
    power = inline.always(multiply(power, power));
    power = select(inline.always(double(power)), power, (exponent & bit) !== 0);
  }
  return squaresLikePrime(power);
}

/** `shift` is 2^128 modulo the modulus, which takes a number into Montgomery's form. */
function passesBases(exponent: u64, shift: u64, first: u64, second: u64, third: u64): bool {
  const baseA = multiply(first, shift);
  const baseB = multiply(second, shift);
  const baseC = multiply(third, shift);
  let a = baseA;
  let b = baseB;
  let c = baseC;
  for (let bit = ((<u64>1) << (63 - clz(exponent))) >> 1; bit !== 0; bit >>= 1) {
    a = inline.always(multiply(a, a));
    b = inline.always(multiply(b, b));
    c = inline.always(multiply(c, c));
    if ((exponent & bit) === 0) continue;
    a = inline.always(multiply(a, baseA));
    b = inline.always(multiply(b, baseB));
    c = inline.always(multiply(c, baseC));
  }
  return squaresLikePrime(a) && squaresLikePrime(b) && squaresLikePrime(c);
}

/** Whether an odd number above 64 is prime. */
export function passesMillerRabin(n: u64): bool {
  assert(n > 64 && (n & 1) === 1);
  modulus = n;
  one = (0 - n) % n;
  inverse = inverseOfOdd(n);
  const exponent = (n - 1) >> ctz(n - 1);
  if (!passesBaseTwo(exponent)) return false;

  let shift = double(one);
  for (let step = 0; step < 6; step++) shift = multiply(shift, shift);
  if (n <= LOW_HALF) return passesBases(exponent, shift, 2, 7, 61);
  return passesBases(exponent, shift, 325, 9375, 28178) && passesBases(exponent, shift, 450775, 9780504, 1795265022);
}

export function isPrime(n: u64): bool {
  if (n < 64) return ((PRIMES_BELOW_64 >> n) & 1) !== 0;
  if ((n & 1) === 0) return false;
  if (n <= LOW_HALF) return !hasSmallFactor(<u32>n) && (n <= LAST_DIVISOR * LAST_DIVISOR || passesMillerRabin(n));
  const rest = <u32>(n % (3 * 5 * 7 * 11 * 13 * 17 * 19 * 23));
  if (rest % 3 === 0 || rest % 5 === 0 || rest % 7 === 0 || rest % 11 === 0) return false;
  if (rest % 13 === 0 || rest % 17 === 0 || rest % 19 === 0 || rest % 23 === 0) return false;
  return passesMillerRabin(n);
}

/** The nearest prime above `n`, or 0 if there is none below 2^64. */
export function primeAbove(n: u64): u64 {
  do n++;
  while (n !== 0 && !isPrime(n));
  return n;
}

/** The nearest prime below `n`, or 0 if there is none. */
export function primeBelow(n: u64): u64 {
  while (n !== 0) if (isPrime(--n)) break;
  return n;
}

// The same for JS numbers, where making a bigint would take longer than the answer.

export function isPrimeDouble(n: f64): bool {
  return isPrime(<u64>n);
}

export function primeAboveDouble(n: f64): f64 {
  return <f64>primeAbove(<u64>n);
}

export function primeBelowDouble(n: f64): f64 {
  return <f64>primeBelow(<u64>n);
}
