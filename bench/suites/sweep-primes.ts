import {
  countPrimes,
  isPrime,
  nextPrime,
  nthPrime,
  nthPrimeAfter,
  previousPrime,
  primeArray,
  primes,
} from "tightloop/primes";
import { countPrimes as textbookCount } from "../../src/compare/textbook/primes.js";
import { ours, small } from "../primes/entrants.js";
import { native, printedByPrimesieve, printedByUs } from "../primes/native.js";
import {
  countByTrialDivision,
  countUpTo,
  listBySieve,
  listWindow,
  nextByTrialDivision,
  trialDivision,
} from "../primes/plain.js";
import { cold, type Entrant, type Race } from "../race.js";
import { onTwoThreads } from "../threads.js";

const race = (work: string, ours: Entrant, peer: Entrant): Race => ({ work, ours, peer, target: 1, rounds: 1 });

/** A start and a width, as "1e15". */
type Window = readonly [start: string, width: string];

function window([startText, width]: Window, tuplet = 1): Race {
  const start = BigInt(Number(startText));
  return race(
    `${tuplet > 1 ? `${tuplet}-tuplets` : "Primes"} in ${width} from ${startText}`,
    ours(() => countPrimes(start, start + BigInt(Number(width)), { tuplet })),
    native("primesieve", `${start} -d${width} -c${tuplet}`),
  );
}

const WINDOWS: Window[] = [
  ["1e13", "1e6"],
  ["1e13", "1e8"],
  ["1e14", "1e7"],
  ["1e14", "7e8"],
  ["1e14", "1e10"],
  ["1e16", "1e6"],
  ["1e16", "1e8"],
  ["1e16", "3e9"],
  ["1e17", "1e7"],
  ["1e17", "1e9"],
  ["1.8e19", "1e6"],
  ["1.8e19", "5e7"],
];

const counting = (x: string): Race =>
  race(
    `countPrimes(${x})`,
    ours(() => countPrimes(Number(x))),
    native("primecount", String(Number(x))),
  );

const listing = (start: number, width: number): Race =>
  race(
    `primeArray of ${width.toExponential()} from ${start.toExponential()}`,
    ours(() => primeArray(start, start + width).length),
    cold("plain sieve", () => listWindow(start, start + width).length),
  );

const printing = (args: string): Race =>
  race(`primes ${args} into a pipe`, printedByUs(args), printedByPrimesieve(args));

const SIEVE = "plain sieve";
const TRIAL = "trial division";

export const races: Race[] = [
  small(
    "countPrimes(10)",
    () => countPrimes(10),
    SIEVE,
    () => textbookCount(10),
  ),
  small(
    "countPrimes(9000)",
    () => countPrimes(9000),
    SIEVE,
    () => textbookCount(9000),
  ),
  small(
    "10 numbers from 1e5",
    (i) => countPrimes(1e5 + i, 1e5 + i + 9),
    TRIAL,
    (i) => countByTrialDivision(1e5 + i, 1e5 + i + 9),
  ),
  small(
    "100 numbers from 1e5",
    (i) => countPrimes(1e5 + i, 1e5 + i + 99),
    TRIAL,
    (i) => countByTrialDivision(1e5 + i, 1e5 + i + 99),
  ),
  small(
    "primeArray(100)",
    () => primeArray(100).length,
    SIEVE,
    () => listBySieve(100).length,
  ),
  small(
    "primeArray(9000)",
    () => primeArray(9000).length,
    SIEVE,
    () => listBySieve(9000).length,
  ),
  small(
    "primeArray of 300 from 1e6",
    (i) => primeArray(1e6 + i, 1e6 + i + 300).length,
    SIEVE,
    (i) => listWindow(1e6 + i, 1e6 + i + 300).length,
  ),
  small(
    "primes(100)",
    () => countUpTo(100, primes(100)),
    SIEVE,
    () => countUpTo(100, listBySieve(100)),
  ),
  small(
    "primes() to 3000",
    () => countUpTo(3000, primes()),
    SIEVE,
    () => countUpTo(3000, listBySieve(3000)),
  ),
  small(
    "nthPrime(25)",
    () => nthPrime(25),
    SIEVE,
    () => listBySieve(100)[24],
  ),
  small(
    "nthPrime(1229)",
    () => nthPrime(1229),
    SIEVE,
    () => listBySieve(10_000)[1228],
  ),
  small(
    "isPrime below 1000",
    (i) => isPrime(i),
    TRIAL,
    (i) => trialDivision(i),
  ),
  small(
    "isPrime near 1e6",
    (i) => isPrime(1e6 + i),
    TRIAL,
    (i) => trialDivision(1e6 + i),
  ),
  small(
    "nextPrime near 1e4",
    (i) => nextPrime(1e4 + i),
    TRIAL,
    (i) => nextByTrialDivision(1e4 + i),
  ),
  small(
    "previousPrime near 1e6",
    (i) => previousPrime(nextPrime(1e6 + i) + 1) ?? 0,
    TRIAL,
    (i) => nextByTrialDivision(nextByTrialDivision(1e6 + i) - 1),
  ),
  ...WINDOWS.map((each) => window(each)),
  window(["0", "3e9"], 2),
  window(["1e13", "1e9"], 3),
  window(["1e16", "1e9"], 2),
  window(["1e11", "3e9"], 6),
  { ...window(["1.8e19", "1e10"]), slow: true },
  ...["7.7e11", "3.3e14", "4e15"].map(counting),
  race(
    "nthPrime(7.7e11)",
    ours(() => nthPrime(7.7e11)),
    native("primecount", "770000000000 -n"),
  ),
  race(
    "nthPrimeAfter(3e7, 1e15)",
    ours(() => nthPrimeAfter(3e7, 1e15)),
    native("primesieve", "3e7 1e15 -n"),
  ),
  listing(2, 3e7),
  listing(1e14, 3e7),
  race(
    "primes() over 3e7 from 1e14",
    ours(() => countUpTo(1e14 + 3e7, primes(1e14, Infinity))),
    cold(SIEVE, () => listWindow(1e14, 1e14 + 3e7).length),
  ),
  race(
    "Two threads: countPrimes(4e15)",
    onTwoThreads((pool) => pool.countPrimes(4e15)),
    native("primecount", "4e15", 2),
  ),
  race(
    "Two threads: twins to 1e10",
    onTwoThreads((pool) => pool.countPrimes(1e10, { tuplet: 2 })),
    native("primesieve", "1e10 -c2", 2),
  ),
  race(
    "Two threads: 2e9 from 1e16",
    onTwoThreads((pool) => pool.countPrimes(10n ** 16n, 10n ** 16n + 2n * 10n ** 9n)),
    native("primesieve", "1e16 -d2e9", 2),
  ),
  race(
    "Two threads: primeArray of 1e9 from 1e13",
    onTwoThreads(async (pool) => (await pool.primeArray(1e13, 1e13 + 1e9)).length),
    cold("one thread", () => primeArray(1e13, 1e13 + 1e9).length),
  ),
  ...["1e16 -d5e8 -p", "3e9 -p2"].map(printing),
];
