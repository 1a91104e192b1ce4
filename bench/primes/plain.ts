// What one would write in plain JS.

function powerModulo(base: bigint, exponent: bigint, modulus: bigint): bigint {
  let result = 1n;
  for (; exponent > 0n; exponent >>= 1n, base = (base * base) % modulus) {
    if (exponent & 1n) result = (result * base) % modulus;
  }
  return result;
}

/** The fewest bases known to be sure below 2^64. */
const BASES = [2n, 325n, 9375n, 28_178n, 450_775n, 9_780_504n, 1_795_265_022n];

/** For an odd n above all the bases. */
export function millerRabin(n: bigint): boolean {
  let odd = n - 1n;
  let squarings = 0;
  for (; odd % 2n === 0n; odd /= 2n) squarings++;
  return BASES.every((base) => {
    let power = powerModulo(base, odd, n);
    if (power === 1n) return true;
    for (let i = 1; i < squarings && power !== n - 1n; i++) power = (power * power) % n;
    return power === n - 1n;
  });
}

export function trialDivision(n: number): boolean {
  if (n % 2 === 0) return n === 2;
  for (let divisor = 3; divisor * divisor <= n; divisor += 2) if (n % divisor === 0) return false;
  return n > 1;
}

export function listBySieve(limit: number): number[] {
  const crossedOut = new Uint8Array(limit + 1);
  const found: number[] = [];
  for (let n = 2; n <= limit; n++) {
    if (crossedOut[n]) continue;
    found.push(n);
    for (let multiple = n * n; multiple <= limit; multiple += n) crossedOut[multiple] = 1;
  }
  return found;
}

export function nextByTrialDivision(n: number): number {
  do n++;
  while (!trialDivision(n));
  return n;
}

/** A window's primes by the textbook's segmented sieve. */
export function listWindow(start: number, stop: number): number[] {
  const crossedOut = new Uint8Array(stop - start + 1);
  for (const prime of listBySieve(Math.floor(Math.sqrt(stop)))) {
    const first = Math.max(prime, Math.ceil(start / prime)) * prime;
    for (let at = first - start; at < crossedOut.length; at += prime) crossedOut[at] = 1;
  }
  const found: number[] = [];
  for (let at = 0; at < crossedOut.length; at++) if (!crossedOut[at]) found.push(start + at);
  return found;
}

export function countByTrialDivision(start: number, stop: number): number {
  let count = 0;
  for (let n = start; n <= stop; n++) if (trialDivision(n)) count++;
  return count;
}

export function countUpTo(stop: number, iterator: Iterable<number>): number {
  let count = 0;
  for (const prime of iterator) {
    if (prime > stop) break;
    count++;
  }
  return count;
}
