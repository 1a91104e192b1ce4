// The nth prime: estimate where it is, count up to there, and list the few primes in between.
import { checkBigInteger } from "../core/checks.js";
import type { Job } from "../core/job.js";
import { listIn } from "./array.js";
import { countIn } from "./count.js";
import { expectedDistance, meanGap } from "./estimates.js";
import { asStretch } from "./progress.js";
import { checkBound, type Integer, MAX_SAFE, MAX_STOP, pastSafeIntegers, type Range } from "./range.js";
import { nthSmall } from "./small.js";

/** How many primes there are below 2^53 and 2^64 (OEIS A007053), so that a larger n is refused at once. */
const MAX_SAFE_N = 252_252_704_148_404n;
const MAX_N = 425_656_284_035_217_743n;

/** No wide range that ends at 2^64 has so many times the primes that the gaps at its end suggest. */
const MAX_DENSITY = 1.03;

/** A miss by more primes than this is narrowed down by counting again, which needs no list. */
const MAX_LISTED = 20_000;

/** The share of the progress that is left after each count. The first one is nearly all the work. */
const LEFT_AFTER_COUNT = 0.02;

/** A search has counted up to `reached`, and its prime is so many primes `ahead`. At 0, it is the last one counted. */
interface Search {
  reached: bigint;
  ahead: bigint;
}

/** The range from where the search stands, so far towards its prime. */
function stride({ reached, ahead }: Search, distance: number, after: bigint): Range {
  const length = BigInt(Math.ceil(distance));
  if (ahead > 0n) return { start: reached + 1n, stop: reached + length < MAX_STOP ? reached + length : MAX_STOP };
  return { start: 1n + (reached - length > after ? reached - length : after), stop: reached };
}

function moved({ ahead }: Search, { start, stop }: Range, passed: bigint): Search {
  return ahead > 0n ? { reached: stop, ahead: ahead - passed } : { reached: start - 1n, ahead: ahead + passed };
}

const isPastTheEnd = ({ reached, ahead }: Search): boolean => ahead > 0n && reached === MAX_STOP;

/** The nth prime above `after`, or null if it is not below 2^64. */
function* findNth(n: bigint, after: bigint): Job<bigint | null> {
  let search: Search = { reached: after, ahead: n };
  let left = 1;
  for (; Math.abs(Number(search.ahead)) > MAX_LISTED && !isPastTheEnd(search); left *= LEFT_AFTER_COUNT) {
    const [reached, ahead] = [Number(search.reached), Number(search.ahead)];
    const range = stride(search, ahead > 0 ? expectedDistance(reached, ahead) : -ahead * meanGap(reached), after);
    search = moved(search, range, yield* asStretch(countIn(range), 1 - left, 1 - left * LEFT_AFTER_COUNT));
  }
  for (; !isPastTheEnd(search); left = 0) {
    const ahead = Number(search.ahead);
    const wanted = Math.abs(ahead) + 2 * Math.sqrt(Math.abs(ahead)) + 4;
    const range = stride(search, wanted * meanGap(Number(search.reached) + 10 * wanted), after);
    const listed = yield* asStretch(listIn({ ...range, wantsBigints: range.stop > MAX_SAFE }), 1 - left, 1);
    const prime = listed[ahead > 0 ? ahead - 1 : listed.length - 1 + ahead];
    if (prime !== undefined) return BigInt(prime);
    search = moved(search, range, BigInt(listed.length));
  }
  return null;
}

const tooFew = (n: bigint, after: bigint): RangeError =>
  new RangeError(`there are fewer than ${n} primes between ${after} and 2^64`);

const pastNumbers = (n: bigint, after: bigint): RangeError =>
  pastSafeIntegers(`prime number ${n}${after > 0n ? ` above ${after}` : ""}`, "n");

function* nth(n: bigint, after: bigint, wantsBigint: boolean): Job<Integer> {
  const prime = (after === 0n ? nthSmall(Number(n)) : null) ?? (yield* findNth(n, after));
  if (prime === null) throw tooFew(n, after);
  if (!wantsBigint && prime > MAX_SAFE) throw pastNumbers(n, after);
  return wantsBigint ? BigInt(prime) : Number(prime);
}

export function nthPrimeJob(n: Integer): Job<Integer> {
  return nthPrimeAfterJob(n, 0);
}

export function nthPrimeAfterJob(n: Integer, after: Integer): Job<Integer> {
  const index = checkBigInteger("n", n, 1n, MAX_N);
  const wantsBigint = typeof n === "bigint" || typeof after === "bigint";
  const start = checkBound("start", after);
  if (!wantsBigint && index > MAX_SAFE_N) throw pastNumbers(index, start);
  const mostAbove = (MAX_DENSITY * Number(MAX_STOP - start)) / meanGap(Number(MAX_STOP)) + MAX_LISTED;
  if (index > mostAbove) throw tooFew(index, start);
  return nth(index, start, wantsBigint);
}
