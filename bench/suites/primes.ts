import { generatePrimes } from "prime-lib";
import { countPrimes, isPrime, nthPrime, primeArray, primes } from "tightloop/primes";
import { countPrimes as textbookCount } from "../../src/compare/textbook/primes.js";
import { ours, small } from "../primes/entrants.js";
import { native, printedByPrimesieve, printedByUs } from "../primes/native.js";
import { countUpTo, millerRabin } from "../primes/plain.js";
import { cold, type Race } from "../race.js";

function window(power: number): Race {
  const start = 10n ** BigInt(power);
  return {
    work: `Window of 1e9 at 1e${power}`,
    ours: ours(() => countPrimes(start, start + 10n ** 9n, { method: "sieve" })),
    peer: native("primesieve", `1e${power} -d1e9`),
    target: 1,
  };
}

function counting(power: number): Race {
  return {
    work: `countPrimes(1e${power})`,
    ours: ours(() => countPrimes(10n ** BigInt(power))),
    peer: native("primecount", `1e${power}`),
  };
}

/** prime-lib's fast mode has to be told how many primes there will be. */
function listWithPrimeLib(count: number): number {
  const array = new Float64Array(count);
  let length = 0;
  for (const prime of generatePrimes({ boost: count })) array[length++] = prime;
  return array[length - 1];
}

const PRIME_OF_53_BITS = 2 ** 53 - 111;

export const races: Race[] = [
  {
    work: "Sieve to 1e10",
    ours: ours(() => countPrimes(1e10, { method: "sieve" })),
    peer: native("primesieve", "1e10"),
    target: 1.2,
  },
  ...[12, 15, 18].map(window),
  {
    work: "Short window of 1e4 below 2^64",
    ours: ours(() => countPrimes(2n ** 64n - 10_001n, 2n ** 64n - 1n)),
    peer: native("primesieve", `${2n ** 64n - 10_001n} -d1e4`),
    target: "milliseconds",
    rounds: 1,
  },
  {
    work: "Twins to 1e10",
    ours: ours(() => countPrimes(1e10, { tuplet: 2 })),
    peer: native("primesieve", "1e10 -c2"),
    rounds: 3,
  },
  { ...counting(13), target: 1 },
  { ...counting(15), target: 1 },
  { ...counting(18), rounds: 1, slow: true },
  { work: "nthPrime(1e13)", ours: ours(() => nthPrime(1e13)), peer: native("primecount", "1e13 -n"), rounds: 3 },
  {
    work: "primeArray(1e9)",
    ours: ours(() => primeArray(1e9).at(-1)),
    peer: cold("prime-lib", () => listWithPrimeLib(50_847_534)),
    target: 15,
    rounds: 3,
  },
  {
    work: "primes() to 1e8",
    ours: ours(() => countUpTo(1e8, primes())),
    peer: cold("prime-lib", () => countUpTo(1e8, generatePrimes({ boost: 5_761_456 }))),
    target: 4,
  },
  { work: "primes 1e9 -p into a pipe", ours: printedByUs("1e9 -p"), peer: printedByPrimesieve("1e9 -p"), target: 1 },
  small(
    "countPrimes(1000)",
    () => countPrimes(1000),
    "plain sieve",
    () => textbookCount(1000),
  ),
  small(
    "isPrime of 53 bits",
    () => isPrime(PRIME_OF_53_BITS),
    "Miller–Rabin on bigints",
    () => millerRabin(BigInt(PRIME_OF_53_BITS)),
  ),
];
