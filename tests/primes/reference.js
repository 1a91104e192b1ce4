// Slow and plain ways to the same answers. They share nothing with the product.

function powerModulo(base, exponent, modulus) {
  let result = 1n;
  for (; exponent > 0n; exponent >>= 1n, base = (base * base) % modulus) {
    if (exponent & 1n) result = (result * base) % modulus;
  }
  return result;
}

/** The first 12 primes are a sure set of bases up to 3e23 (Sorenson and Webster), and not the product's set. */
const BASES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n];

export function isPrimeByBigints(n) {
  if (n < 2n) return false;
  for (const base of BASES) if (n % base === 0n) return n === base;
  let odd = n - 1n;
  while (odd % 2n === 0n) odd /= 2n;
  return BASES.every((base) => {
    let power = powerModulo(base, odd, n);
    if (power === 1n) return true;
    for (let exponent = odd; exponent < n - 1n; exponent *= 2n, power = (power * power) % n) {
      if (power === n - 1n) return true;
    }
    return false;
  });
}

/** Bigints, by testing each number. */
export function primesByTesting(start, stop) {
  const found = [];
  for (let n = BigInt(start); n <= stop; n++) if (isPrimeByBigints(n)) found.push(n);
  return found;
}

/** Numbers, by a sieve with a byte for each. */
export function primesBySieving(start, stop) {
  if (stop < 2 || start > stop) return [];
  const crossed = new Uint8Array(stop - start + 1);
  for (const prime of primesBySieving(0, Math.floor(Math.sqrt(stop)))) {
    const first = Math.max(prime * prime - start, (prime - (start % prime)) % prime);
    for (let i = first; i < crossed.length; i += prime) crossed[i] = 1;
  }
  const found = [];
  for (let n = Math.max(2, start); n <= stop; n++) if (!crossed[n - start]) found.push(n);
  return found;
}

/** By size, how far the last member of a tuplet is from its first. */
const TUPLET_WIDTHS = [0, 2, 6, 8, 12, 16];

/** The runs of `size` primes that are as close as they can be for ever. */
export function tupletsAmong(primes, size) {
  const tuplets = [];
  for (let i = 0; i + size <= primes.length; i++) {
    const isTight = Number(primes[i + size - 1] - primes[i]) === TUPLET_WIDTHS[size - 1];
    if (isTight && (size < 3 || primes[i] > 3)) tuplets.push(primes.slice(i, i + size));
  }
  return tuplets;
}

/** π(x) by Legendre's recurrence over the values of ⌊x / n⌋, in x^(3/4) steps. */
export function countByLegendre(x) {
  const root = Math.floor(Math.sqrt(x));
  const upTo = Float64Array.from({ length: root + 1 }, (_, n) => n - 1);
  const upToQuotient = Float64Array.from({ length: root + 1 }, (_, n) => Math.floor(x / n) - 1);
  for (let p = 2; p <= root; p++) {
    const smaller = upTo[p - 1];
    if (upTo[p] === smaller) continue;
    for (let n = 1; n <= root && n * p * p <= x; n++) {
      upToQuotient[n] -= (n * p <= root ? upToQuotient[n * p] : upTo[Math.floor(x / (n * p))]) - smaller;
    }
    for (let n = root; n >= p * p; n--) upTo[n] -= upTo[Math.floor(n / p)] - smaller;
  }
  return upToQuotient[1];
}

/** Throws at the first difference, and is quick on long lists. */
export function assertSameList(actual, expected, what = "") {
  for (let i = 0; i < Math.max(actual.length, expected.length); i++) {
    if (actual[i] !== expected[i]) throw new Error(`${what}: item ${i} is ${actual[i]}, not ${expected[i]}`);
  }
}
