import { countPrimes } from "../../primes/index.js";
import { portableJs, portableWasm } from "../portable.js";
import * as textbook from "../textbook/primes.js";
import type { Input } from "../types.js";
import { ALL_CORES, grouped, type Ladder, numeric, SAME_SOURCE } from "./ladder.js";

const MAX_PORTABLE_LIMIT = 6e10;
/** Left to itself, `countPrimes` counts without finding the primes, which is other work. */
const SIEVE = { method: "sieve" } as const;

export const primes: Ladder<Input, number> = {
  sizes: [1e5, 1e7, 3e8],
  minSize: 0,
  maxSize: 1e13,
  title: (size) => `Primes, sieving to ${grouped(size)}`,
  // The power stands for the caches that a larger sieve outgrows.
  cost: (size) => size ** 1.1,
  largerSize: (size) => 4 * size,
  input: (basics) => basics,
  checksum: numeric,
  rungs: {
    textbook: {
      method: "the sieve of Eratosthenes, a byte for each number",
      maxSize: 1e9,
      bind: ({ size }) => textbook.countPrimes.bind(null, size),
    },
    js: {
      method: "a segmented sieve on a wheel of 30",
      changesAlgorithm: true,
      maxSize: MAX_PORTABLE_LIMIT,
      bind: ({ size }) => portableJs().countPrimes.bind(null, size),
    },
    wasm: {
      method: SAME_SOURCE,
      maxSize: MAX_PORTABLE_LIMIT,
      bind: ({ size }) => portableWasm().countPrimes.bind(null, size),
    },
    simd: {
      method: "such a sieve, with many more small primes laid in by vectors",
      bind:
        ({ size }) =>
        () =>
          countPrimes(size, SIEVE),
    },
    threads: {
      method: ALL_CORES,
      bind:
        ({ size }, pool) =>
        () =>
          pool().countPrimes(size, SIEVE),
    },
  },
};
