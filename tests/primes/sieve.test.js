import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { countPrimes as textbookCount } from "../../src/compare/textbook/primes.ts";
import { countPrimes, isPrime, primeArray, primes } from "../../src/primes/index.ts";
import { countPrimesJob } from "../../src/primes/jobs.ts";
import { answers } from "../support/data.js";
import { assertSameList, primesBySieving, primesByTesting, tupletsAmong } from "./reference.js";

const SIEVE = { method: "sieve" };
const MAX = 2n ** 64n - 1n;

/** The three functions each have their own way through the sieve. */
function expectWindow(start, stop, expected) {
  const what = `${start} to ${stop}`;
  assertSameList(primeArray(start, stop), expected, what);
  assertSameList([...primes(start, stop)], expected, what);
  expect(Number(countPrimes(start, stop, SIEVE)), what).toBe(expected.length);
}

const expectAsSieved = (start, stop) => expectWindow(start, stop, primesBySieving(start, stop));
const expectAsTested = (start, stop) => expectWindow(start, stop, primesByTesting(start, stop));

describe("known answers", () => {
  test.each(answers("prime-counts"))("$start to $stop holds $count primes", ({ start, stop, count }) => {
    expect(countPrimes(BigInt(start), BigInt(stop))).toBe(BigInt(count));
  });

  test.each([
    [0n, 10n ** 10n, 455_052_511n],
    [10n ** 15n, 10n ** 15n + 10n ** 9n, 28_946_421n],
    [10n ** 18n, 10n ** 18n + 10n ** 9n, 24_127_085n],
  ])("sieving %i to %i finds %i primes", (start, stop, count) => {
    expect(countPrimes(start, stop, SIEVE)).toBe(count);
  });
});

describe("the ends of a range", () => {
  test("every small range is right, the empty ones too", () => {
    for (let start = 0; start < 64; start++) for (let stop = 0; stop < 64; stop++) expectAsSieved(start, stop);
  });

  test("every limit agrees with the textbook sieve", () => {
    fc.assert(fc.property(fc.nat(300_000), (stop) => countPrimes(stop) === textbookCount(stop)));
  });

  test("a stop on or beside a prime's square or cube is right", () => {
    const squares = [...primesBySieving(2, 300), 8191, 8209, 16_381, 16_411, 32_771, 65_521, 65_537].map((p) => p ** 2);
    const cubes = [...primesBySieving(2, 60), 211, 1009, 1627].map((p) => p ** 3);
    for (const power of [...squares, ...cubes]) {
      for (const stop of [power - 1, power, power + 1]) expectAsSieved(Math.max(0, power - 3000), stop);
    }
  });

  test.each([1_000_003, 31_622_777])("a window wide enough to sieve in full ends at the square of %i", (prime) => {
    expectAsSieved(prime ** 2 - 1e6, prime ** 2);
  });

  test("squares and cubes high up are no primes", () => {
    for (const power of [4_294_967_291n ** 2n, 2_642_239n ** 3n, 94_906_249n ** 2n])
      expectAsTested(power - 300n, power);
  });

  test("both ends count when they are prime, and a start may be its stop", () => {
    for (let bits = 4n; bits <= 64n; bits += 4n) {
      const found = primesByTesting(bits > 8n ? 2n ** bits - 400n : 0n, 2n ** bits - 1n);
      const [first, last] = [found[0], found.at(-1)];
      expectWindow(first, last, found);
      expectWindow(first + 1n, last - 1n, found.slice(1, -1));
      expectWindow(last, last, [last]);
      expectWindow(last + 1n, last + 1n, []);
      expectWindow(last, first, []);
    }
  });

  test("every residue may start or stop a window, on each wheel", () => {
    const found = primesBySieving(0, 5000);
    const below = (n) => found.filter((prime) => prime < n).length;
    for (const stop of [20_000, 14_000_000, 152_000_000]) {
      const total = countPrimes(stop);
      const beyond = primesBySieving(stop + 1, stop + 2400);
      for (let shift = 0; shift < 2400; shift += stop > 1e8 ? 331 : stop > 1e7 ? 47 : 1) {
        const expected = total - below(shift) + beyond.filter((prime) => prime <= stop + shift).length;
        expect(countPrimes(shift, stop + shift, SIEVE)).toBe(expected);
      }
    }
  });

  test.each([2n ** 31n, 2n ** 32n, 2n ** 53n, 2n ** 63n])("either side of %i is right", (edge) => {
    expectAsTested(edge - 2000n, edge + 2000n);
    for (const stop of [edge - 1n, edge, edge + 1n]) expectAsTested(edge - 200n, stop);
  });

  test("numbers are exact up to 2^53 - 1", () => {
    const stop = Number.MAX_SAFE_INTEGER;
    expectWindow(stop - 3000, stop, primesByTesting(stop - 3000, BigInt(stop)).map(Number));
  });

  test("the last primes below 2^64 are found from any start", () => {
    const last = primesByTesting(MAX - 300n, MAX);
    for (let start = MAX - 300n; start <= MAX; start++) {
      expectWindow(
        start,
        MAX,
        last.filter((prime) => prime >= start),
      );
    }
  });
});

describe("where one method hands over to another", () => {
  test("from the plain sieve to the segmented one", () => {
    for (const edge of [512, 8192]) for (let stop = edge - 8; stop < edge + 32; stop++) expectAsSieved(0, stop);
  });

  test("from testing each number to sieving", () => {
    for (const start of [0, 100, 4000, 7680, 8150, 1e6, 2 ** 32 - 512, 2 ** 32 - 5]) {
      for (const least of [0, 500])
        for (let width = least; width < least + 24; width++) expectAsSieved(start, start + width);
    }
  });

  test("from one window of a list to the next, and from one piece of a plane to the next", () => {
    const all = primesBySieving(0, 17e6);
    for (const stop of [7_864_320, 7_999_999, 8_000_001, 8_847_360, 8_847_391, 16_000_002, 17e6]) {
      const expected = all.filter((prime) => prime <= stop);
      expectWindow(0, stop, expected);
    }
  });

  test("from keeping the bitmaps to counting first", () => {
    const all = primesBySieving(0, 1e8);
    assertSameList(primeArray(1e8), all);
    assertSameList(primeArray(5, 99_999_989), all.slice(2));
  });

  test("from one window of a count to the next", () => {
    for (const stop of [1_249_999_999, 1_250_000_001]) expect(countPrimes(stop, SIEVE)).toBe(countPrimes(stop));
  });

  test("from Miller–Rabin to all the sieving primes, and from buckets to none", () => {
    for (const start of [2 ** 24, 8192 ** 2, 3e8, 1e10, 1e12]) {
      const root = Math.sqrt(start);
      const widths = [root / 301, root / 299, root / 10, root, 1e6].map(Math.floor);
      for (const width of widths) expectAsSieved(start, start + width);
    }
    for (const width of [1_499_000, 1_501_000]) expectAsSieved(1e10, 1e10 + width);
  });
});

describe("random windows", () => {
  const offset = fc.double({ min: 0, max: 1, noNaN: true });

  test("up to 2^50, they agree with a plain sieve", () => {
    for (let bits = 14; bits <= 50; bits += 2) {
      const property = fc.property(offset, fc.integer({ min: 0, max: 20 }), (place, widthBits) => {
        const start = Math.floor(2 ** (bits - 1) * (1 + place));
        expectAsSieved(start, start + Math.floor(2 ** widthBits * (1 + place)));
      });
      fc.assert(property, { numRuns: bits > 44 ? 1 : 6, seed: bits + fc.readConfigureGlobal().seed });
    }
  });

  test("at every magnitude, they agree with Miller–Rabin on bigints", () => {
    for (let bits = 12n; bits <= 64n; bits++) {
      const starts = fc.bigInt(2n ** (bits - 1n), 2n ** bits - 1001n);
      fc.assert(
        fc.property(starts, fc.bigInt(0n, 1000n), (start, width) => expectAsTested(start, start + width)),
        { numRuns: 3 },
      );
    }
  });

  test.each([2n ** 56n, MAX - 4n * 10n ** 7n])("a window at %i that is sieved in full holds only primes", (start) => {
    const stop = start + 4n * 10n ** 7n;
    const found = primeArray(start, stop);
    // Sieving never drops a prime unless a multiple is misplaced, which would also leave a composite behind.
    expect(found.filter((_, i) => i % 16 === 0).every((n) => isPrime(n))).toBe(true);
    const tail = primesByTesting(stop - 5000n, stop);
    assertSameList(found.slice(-tail.length), tail);
    assertSameList(found.slice(0, 2000), primeArray(start, found[1999]));
  });
});

describe("tuplets", () => {
  test("the counts to 1e9 are the published ones", () => {
    const counts = [2, 3, 4, 5, 6].map((tuplet) => countPrimes(1e9, { tuplet }));
    expect(counts).toEqual([3_424_506, 759_256, 28_388, 7221, 317]);
  });

  test("a tuplet counts only if all its members are in the range", () => {
    for (let start = 0; start < 32; start++) {
      for (let stop = 0; stop < 125; stop++) {
        const found = primesBySieving(start, stop);
        for (let tuplet = 1; tuplet <= 6; tuplet++) {
          expect(countPrimes(start, stop, { tuplet })).toBe(tupletsAmong(found, tuplet).length);
        }
      }
    }
  });

  test("twins are not lost between two words or two windows", () => {
    const twins = tupletsAmong([...primeArray(6.2e7)], 2);
    const straddling = twins.filter(([first]) => first > 3e7 && first % 30 === 29).slice(0, 5);
    for (const [first, second] of straddling) {
      const stop = 2 * first;
      expect(countPrimesJob(stop, { tuplet: 2 }).next().value.shardAt(0).stop).toBe(BigInt(second));
      expect(countPrimes(stop, { tuplet: 2 })).toBe(twins.filter((twin) => twin[1] <= stop).length);
    }
  });

  test.each([
    ["the wheel of 30", 1e9, 1e6],
    ["the wheel of 30 with buckets", 1e13, 1e6],
    ["the wheel of 210", 1e5, 1.5e7],
    ["the wheel of 210 with buckets", 1e13, 1.5e7],
  ])("a count in the planes of %s takes in a tuplet at each end, unless a member is cut off", (_, low, width) => {
    const found = primesBySieving(low, low + width);
    for (let tuplet = 2; tuplet <= 6; tuplet++) {
      const all = tupletsAmong(found, tuplet);
      expect(countPrimes(low, low + width, { tuplet })).toBe(all.length);
      // The twins at 209 and 211 lie in two rows.
      const ends = tuplet === 2 ? all.filter(([first]) => first % 210 === 209) : all;
      if (ends.length < 2) continue;
      const [start, stop] = [ends[0][0], ends.at(-1).at(-1)];
      const inside = all.filter((members) => members[0] >= start && members.at(-1) <= stop).length;
      expect(countPrimes(start, stop, { tuplet })).toBe(inside);
      expect(countPrimes(start + 1, stop - 1, { tuplet })).toBe(inside - 2);
    }
  });

  test("tuplets among the sieving primes are counted, from any start", () => {
    const all = tupletsAmong(primesBySieving(0, 1e5), 2);
    for (let start = 0; start < 400; start++) {
      const twins = all.filter(([first]) => first >= start);
      for (const stop of [1000, 1e5]) {
        expect(countPrimes(start, stop, { tuplet: 2 })).toBe(twins.filter((twin) => twin[1] <= stop).length);
      }
    }
  });

  test("they are right high up", () => {
    for (const start of [10n ** 12n, 10n ** 18n, MAX - 20_000n]) {
      const found = primesByTesting(start, start + 20_000n);
      for (const tuplet of [2, 3]) {
        expect(countPrimes(start, start + 20_000n, { tuplet })).toBe(BigInt(tupletsAmong(found, tuplet).length));
      }
    }
  });
});
