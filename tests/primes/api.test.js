import { describe, expect, test } from "vitest";
import {
  countPrimes,
  isPrime,
  nextPrime,
  nthPrime,
  nthPrimeAfter,
  parseInteger,
  previousPrime,
  primeArray,
  primes,
} from "../../src/primes/index.ts";
import { assertSameList, primesBySieving } from "./reference.js";

const take = (iterator, count) => Array.from({ length: count }, () => iterator.next().value);

describe("types", () => {
  test("a bigint among the arguments makes the result a bigint", () => {
    expect([countPrimes(10), countPrimes(10n), countPrimes(3n, 10), countPrimes(3, 10n)]).toEqual([4, 4n, 3n, 3n]);
    expect([nthPrime(4), nthPrime(4n)]).toEqual([7, 7n]);
    expect([[...primes(5)], [...primes(3n, 5)]]).toEqual([
      [2, 3, 5],
      [3n, 5n],
    ]);
    for (const stop of [1, 10, 1e5]) {
      expect(primeArray(stop)).toBeInstanceOf(Float64Array);
      expect(primeArray(0, BigInt(stop))).toEqual(BigUint64Array.from(primeArray(stop), BigInt));
    }
  });

  test("an array is the caller's own, and no longer than its primes", () => {
    for (const stop of [100, 1e5]) {
      const array = primeArray(stop);
      primeArray(1e6, 2e6);
      expect(array.buffer.byteLength).toBe(8 * array.length);
      assertSameList(array, primesBySieving(0, stop));
    }
  });

  test("undefined is absent", () => {
    expect(countPrimes(10, undefined)).toBe(4);
    expect(countPrimes(3, 10, { tuplet: undefined, method: undefined })).toBe(3);
  });

  test("numbers can be read as the command line reads them", () => {
    expect(countPrimes(parseInteger("2^64-100"), parseInteger("2^64-1"))).toBe(3n);
  });
});

describe("primes", () => {
  test("without a stop it goes on", () => {
    for (const endless of [primes(), primes(Infinity), primes(0, Infinity)]) {
      assertSameList(take(endless, 9592), primesBySieving(0, 1e5));
    }
  });

  test("it loses nothing between its first blocks, wherever it starts and stops", () => {
    const all = primesBySieving(0, 9000);
    for (const start of [0, 2, 3, 129, 1000, 3967, 4096, 8063, 8100, 8191, 8192]) {
      const expected = all.filter((prime) => prime >= start);
      expect(take(primes(start, Infinity), expected.length)).toEqual(expected);
      for (const stop of [start + 128, start + 129, 8191, 8192, 8209]) {
        expect([...primes(BigInt(start), stop)]).toEqual(expected.filter((prime) => prime <= stop).map(BigInt));
      }
    }
  });

  test("at 2^64 it simply ends, and stays ended", () => {
    const last = primes(2n ** 64n - 100n, Infinity);
    expect([...last].map((prime) => 2n ** 64n - prime)).toEqual([95n, 83n, 59n]);
    expect(last.next()).toEqual({ value: undefined, done: true });
  });

  test("numbers stop with an error where they would have to round", () => {
    const numbers = primes(2 ** 53 - 120, Infinity);
    expect(numbers.next().value).toBe(2 ** 53 - 111);
    expect(() => numbers.next()).toThrow(/pass start as a bigint/);
  });

  test("two iterators and other calls, interleaved, do not disturb each other", () => {
    const [low, high] = [primes(), primes(10n ** 12n, Infinity)];
    const [fromLow, fromHigh] = [[], []];
    for (let turn = 0; turn < 40; turn++) {
      fromLow.push(...take(low, 1999));
      expect(countPrimes(1e7, { method: turn % 2 ? "sieve" : "auto" })).toBe(664_579);
      fromHigh.push(...take(high, 997));
      expect(primeArray(1000)).toHaveLength(168);
    }
    assertSameList(fromLow, primesBySieving(0, fromLow.at(-1)));
    assertSameList(fromHigh.map(Number), primesBySieving(1e12, Number(fromHigh.at(-1))));
  });

  test("it is an iterator like a generator's: helpers reach it, and leaving a loop ends it", () => {
    const iterator = primes();
    const iteratorPrototype = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
    expect(Object.prototype.isPrototypeOf.call(iteratorPrototype, iterator)).toBe(true);
    for (const prime of iterator) if (prime > 10) break;
    expect([...iterator]).toEqual([]);
  });
});

describe("bad input", () => {
  const calls = {
    countPrimes,
    primeArray,
    primes,
    nthPrime,
    nextPrime,
    previousPrime,
    isPrime,
    "countPrimes from": (start) => countPrimes(start, 10),
    "countPrimes to": (stop) => countPrimes(0, stop),
    "primeArray from": (start) => primeArray(start, 10),
    "primes from": (start) => primes(start, Infinity),
    "nthPrimeAfter a start": (start) => nthPrimeAfter(1, start),
    "primes to": (stop) => primes(0, stop),
  };

  test.each(Object.keys(calls))("%s refuses it at once, and the next call works", (name) => {
    const negatives = name === "isPrime" ? [] : [-1, -1n];
    for (const value of [NaN, 1.5, -1.5, -Infinity, 2 ** 53, 2n ** 64n, ...negatives]) {
      expect(() => calls[name](value), String(value)).toThrow(RangeError);
    }
    for (const value of ["10", null, true, [10]]) expect(() => calls[name](value), String(value)).toThrow(TypeError);
    expect(countPrimes(100)).toBe(25);
  });

  test("the message names the argument, what is allowed and what was given", () => {
    expect(() => countPrimes()).toThrow("stop must be an integer from 0 to 18446744073709551615, got undefined");
    expect(() => countPrimes(-1, 5)).toThrow(/^start must be .* got -1$/);
    expect(() => countPrimes(1e18)).toThrow(/a bigint past 2\^53 - 1/);
    expect(() => countPrimes(Infinity)).toThrow(RangeError);
    expect(() => primes(undefined, 5)).toThrow(/^start must be/);
    expect(() => nthPrime(0)).toThrow(/^n must be an integer from 1 to/);
  });

  test("options are checked, however small the range", () => {
    expect(() => countPrimes(10, { tuplet: 7 })).toThrow("tuplet must be an integer from 1 to 6, got 7");
    expect(() => countPrimes(5, 1, { method: "fast" })).toThrow(/method must be one of "auto", "sieve"/);
    expect(() => countPrimes(10, { twins: true })).toThrow(/unknown key "twins"/);
    expect(() => countPrimes(1, 10, 2)).toThrow(/options must be an object/);
  });

  test("what cannot be held is refused before any work", () => {
    expect(() => primeArray(1e10)).toThrow(/an array may hold 250000000; iterate over primes\(\)/);
    expect(() => primeArray(2n ** 64n - 1n)).toThrow(RangeError);
    expect(() => nthPrime(252_252_704_148_405)).toThrow(/pass n as a bigint/);
    expect(() => nthPrime(425_656_284_035_217_744n)).toThrow(RangeError);
  });
});
