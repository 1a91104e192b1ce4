import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { countPrimes, nthPrime, previousPrime, primeArray } from "../../src/primes/index.ts";
import { countByLegendre, primesBySieving } from "./reference.js";

/** OEIS A006880 */
const POWERS_OF_TEN = [
  0, 4, 25, 168, 1229, 9592, 78_498, 664_579, 5_761_455, 50_847_534, 455_052_511, 4_118_054_813, 37_607_912_018,
  346_065_536_839, 3_204_941_750_802, 29_844_570_422_669,
];

function expectAsLegendre(x) {
  expect(countPrimes(x), `π(${x})`).toBe(countByLegendre(x));
}

describe("counting without sieving", () => {
  test.each(POWERS_OF_TEN.map((count, k) => [k, count]))("π(10^%i) is %i", (k, count) => {
    expect(countPrimes(10 ** k)).toBe(count);
  });

  test("2^53 is no edge", () => {
    // Its dividends are also past where doubles divide exactly. The count is OEIS A007053's.
    expect(countPrimes(2n ** 53n + 5n)).toBe(252_252_704_148_404n + 1n);
  });

  test("random limits agree with Legendre's recurrence", () => {
    for (let bits = 21; bits <= 38; bits++) {
      const limits = fc.integer({ min: 2 ** (bits - 1), max: 2 ** bits });
      fc.assert(fc.property(fc.noBias(limits), expectAsLegendre), { numRuns: bits < 29 ? 60 : bits < 34 ? 8 : 2 });
    }
  });

  test("limits on and beside a prime's square, cube or fourth power are right", () => {
    const powers = [
      ...[...primesBySieving(1400, 1700), 65_521, 65_537].map((p) => p ** 2),
      ...[...primesBySieving(120, 500), 1621, 1627, 3001].map((p) => p ** 3),
      ...primesBySieving(37, 200).map((p) => p ** 4),
    ];
    for (const power of powers) for (const x of [power - 1, power, power + 1]) expectAsLegendre(x);
  });

  test("limits on and beside a product of neighbouring primes are right", () => {
    const some = primesBySieving(130, 300);
    for (let i = 2; i < some.length; i++) {
      const [p, q, r] = some.slice(i - 2, i + 1);
      for (const x of [p * q * r, p * p * q, p * q * q]) for (const d of [-1, 0]) expectAsLegendre(x + d);
    }
  });

  test("the handover from sieving is seamless, as is each power of two", () => {
    for (let x = 1_999_990; x < 2_000_010; x++) expectAsLegendre(x);
    for (let bits = 21; bits <= 33; bits++) for (const d of [-1, 0, 1]) expectAsLegendre(2 ** bits + d);
  });

  test("a range gives the same count by either method, whichever is chosen", () => {
    for (const start of [0, 2, 3, 1000, 1_999_999, 2_000_001, 1e9 + 7, 1e11 + 3]) {
      for (let width = 1e5; width < 2e8; width *= 4) {
        const stop = previousPrime(start + width);
        expect(countPrimes(start, stop), `${start} to ${stop}`).toBe(countPrimes(start, stop, { method: "sieve" }));
      }
    }
  });

  test("a wide range is the difference of two counts", () => {
    expect(countPrimes(1e12, 1e13)).toBe(POWERS_OF_TEN[13] - POWERS_OF_TEN[12]);
  });
});

describe("nthPrime", () => {
  test("the first ones are in order", () => {
    const first = primesBySieving(0, 20_000);
    expect(first.map((_, i) => nthPrime(i + 1))).toEqual(first);
  });

  test("the 10^k-th primes are the published ones (OEIS A006988)", () => {
    expect([4, 5, 6, 7, 8, 9, 10, 11, 12].map((k) => nthPrime(10 ** k))).toEqual([
      104_729, 1_299_709, 15_485_863, 179_424_673, 2_038_074_743, 22_801_763_489, 252_097_800_623, 2_760_727_302_517,
      29_996_224_275_833,
    ]);
  });

  test("it is right whether the estimate is short, long or exact", () => {
    const all = primeArray(3e6);
    for (let n = 19_990; n < all.length; n += n < 20_400 ? 1 : 211) expect(nthPrime(n)).toBe(all[n - 1]);
  });

  test("it undoes countPrimes", () => {
    const limits = fc.noBias(fc.integer({ min: 3, max: 2 ** 36 }));
    fc.assert(fc.property(limits, (x) => nthPrime(countPrimes(x)) === previousPrime(x + 1)));
  });
});
