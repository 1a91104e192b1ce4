/** Adding this to a double from 0 to 2^52 rounds it to an integer, and leaves that in its low bits. */
export const SHIFTER: f64 = 1 / f64.EPSILON;

/** The largest number whose square is at most `n`. */
export function squareRoot(n: u64): u32 {
  // Rounding to a double can carry the root up to the next integer, but never down past one.
  const root = <u64>min(sqrt(<f64>n), 4294967295.0);
  return <u32>(root * root > n ? root - 1 : root);
}

/** The largest number whose cube is at most `n`. */
export function cubeRoot(n: u64): u32 {
  let root: u32 = 0;
  for (let bit: u32 = 1 << 21; bit !== 0; bit >>= 1) {
    const larger = <u64>(root | bit);
    if (larger * larger <= n / larger) root |= bit;
  }
  return root;
}

/** The number below `modulus` whose product with `n` is 1, by Euclid's algorithm. The two are coprime. */
export function inverseModulo(n: u32, modulus: u32): u32 {
  let remainder = modulus;
  let nextRemainder = n % modulus;
  let factor: i32 = 0;
  let nextFactor: i32 = 1;
  while (nextRemainder !== 0) {
    const quotient = remainder / nextRemainder;
    const newRemainder = remainder - quotient * nextRemainder;
    const newFactor = factor - <i32>quotient * nextFactor;
    remainder = nextRemainder;
    factor = nextFactor;
    nextRemainder = newRemainder;
    nextFactor = newFactor;
  }
  assert(remainder === 1);
  return factor < 0 ? factor + modulus : factor;
}

/** The inverse modulo 2^64, by Newton's method: `n` is its own inverse to 3 bits, and each step doubles that. */
export function inverseOfOdd(n: u64): u64 {
  let inverse = n;
  for (let step = 0; step < 5; step++) inverse *= 2 - n * inverse;
  return inverse;
}

export function divideUp(n: u32, divisor: u32): u32 {
  return (n + divisor - 1) / divisor;
}

export function roundUp(n: u32, unit: u32): u32 {
  return divideUp(n, unit) * unit;
}
