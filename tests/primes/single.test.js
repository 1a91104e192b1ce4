import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isPrime, nextPrime, previousPrime } from "../../src/primes/index.ts";
import { isPrimeByBigints, primesBySieving, primesByTesting } from "./reference.js";

const MAX = 2n ** 64n - 1n;
const LAST_PRIME = MAX - 58n;
const LAST_SAFE_PRIME = 2 ** 53 - 111;

describe("isPrime", () => {
  test("it agrees with the sieve on small numbers", () => {
    const found = Array.from({ length: 100_000 }, (_, n) => n).filter((n) => isPrime(n));
    expect(found).toEqual(primesBySieving(0, 99_999));
  });

  test("it is right where trial division hands over to Miller–Rabin, and either side of 2^31 and 2^32", () => {
    for (const start of [1_080_000, 2 ** 31 - 30_000, 2 ** 32 - 30_000]) {
      const found = Array.from({ length: 60_000 }, (_, i) => start + i).filter((n) => isPrime(n));
      expect(found).toEqual(primesBySieving(start, start + 59_999));
    }
  });

  test("it agrees with Miller–Rabin on bigints at every magnitude", () => {
    for (let bits = 8n; bits <= 64n; bits++) {
      const numbers = fc.bigInt(2n ** (bits - 1n), 2n ** bits - 1n);
      fc.assert(fc.property(numbers, (n) => isPrime(n | 1n) === isPrimeByBigints(n | 1n)));
    }
  });

  test("strong pseudoprimes do not fool it", () => {
    // OEIS A014233, then the first that passes the bases 2, 7 and 61, and the squares of the Wieferich primes.
    const composites = [
      2047n,
      1_373_653n,
      25_326_001n,
      3_215_031_751n,
      2_152_302_898_747n,
      3_474_749_660_383n,
      341_550_071_728_321n,
      3_825_123_056_546_413_051n,
      4_759_123_141n,
      1093n ** 2n,
      3511n ** 2n,
    ];
    expect(composites.filter((n) => isPrime(n))).toEqual([]);
  });

  test("primes that divide one of its bases are still prime", () => {
    expect([61, 73, 193, 407_521, 299_210_837].map((n) => isPrime(n))).not.toContain(false);
  });

  test("negatives are not prime", () => {
    expect([-0, -2, -7, -7n, -(2n ** 80n)].map((n) => isPrime(n))).not.toContain(true);
  });
});

describe("nextPrime and previousPrime", () => {
  test.each([0n, 2n ** 32n - 200n, 2n ** 53n - 200n, 2n ** 63n - 200n, MAX - 400n])(
    "from %i on, both are strict",
    (from) => {
      const found = primesByTesting(from, from + 400n);
      for (let x = found[0]; x < found.at(-1); x++) {
        expect(nextPrime(x)).toBe(found.find((prime) => prime > x));
        expect(previousPrime(x + 1n)).toBe(found.findLast((prime) => prime <= x));
      }
    },
  );

  test("where there is none, they give null", () => {
    expect([0, 1, 2, 2n].map((x) => previousPrime(x))).toEqual([null, null, null, null]);
    expect([LAST_PRIME - 1n, LAST_PRIME, MAX].map((x) => nextPrime(x))).toEqual([LAST_PRIME, null, null]);
  });

  test("a number gives a number, unless that would have to round", () => {
    expect([nextPrime(0), nextPrime(2), previousPrime(3)]).toEqual([2, 3, 2]);
    expect(nextPrime(LAST_SAFE_PRIME - 1)).toBe(LAST_SAFE_PRIME);
    expect(() => nextPrime(LAST_SAFE_PRIME)).toThrow(/pass x as a bigint/);
  });
});
