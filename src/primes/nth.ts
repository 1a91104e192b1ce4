// The nth prime: estimate where it is, count up to there, and list the few primes in between.
import { checkBigInteger } from "../core/checks.js";
import type { Job } from "../core/job.js";
import { primeArrayJob } from "./array.js";
import { countIn } from "./count.js";
import { expectedDistance, meanGap } from "./estimates.js";
import { checkBound, type Integer, MAX_SAFE, MAX_STOP, pastSafeIntegers } from "./range.js";

/** How many primes there are below 2^53 and 2^64 (OEIS A007053), so that a larger n is refused at once. */
const MAX_SAFE_N = 252_252_704_148_404n;
const MAX_N = 425_656_284_035_217_743n;

/** A miss by more primes than this is narrowed down by counting again, which needs no list. */
const MAX_LISTED = 20_000n;

const clamp = (n: bigint, least: bigint): bigint => (n < least ? least : n > MAX_STOP ? MAX_STOP : n);
const magnitude = (n: bigint): bigint => (n < 0n ? -n : n);

/** The nth prime above `after`, or null if it is not below 2^64. */
function* findNth(n: bigint, after: bigint): Job<bigint | null> {
  let reached = after;
  /** How many primes above `reached` the answer is. At 0 it is the last one up to `reached`, and so on down. */
  let ahead = n;
  for (let isFirst = true; ; isFirst = false) {
    if (ahead > 0n && reached === MAX_STOP) return null;
    const isNear = magnitude(ahead) <= MAX_LISTED;
    const primeCount = Number(magnitude(ahead));
    const distance = isNear
      ? (primeCount + 2 * Math.sqrt(primeCount) + 4) * meanGap(Number(reached) + 10 * primeCount)
      : isFirst
        ? expectedDistance(Number(reached), primeCount)
        : primeCount * meanGap(Number(reached));
    const next = clamp(reached + BigInt(Math.ceil(distance)) * (ahead > 0n ? 1n : -1n), after);
    const [start, stop] = ahead > 0n ? [reached + 1n, next] : [next + 1n, reached];
    const listed = isNear ? yield* primeArrayJob(start, stop) : null;
    const passed = listed ? BigInt(listed.length) : yield* countIn({ start, stop });
    const index = Number(ahead > 0n ? ahead - 1n : passed - 1n + ahead);
    if (listed && index >= 0 && index < listed.length) return BigInt(listed[index]);
    ahead += ahead > 0n ? -passed : passed;
    reached = next;
  }
}

function* nth(n: bigint, after: bigint, wantsBigint: boolean): Job<Integer> {
  const prime = yield* findNth(n, after);
  if (prime === null) throw new RangeError(`there are fewer than ${n} primes between ${after} and 2^64`);
  if (!wantsBigint && prime > MAX_SAFE) throw pastSafeIntegers(`prime number ${n}`, "n");
  return wantsBigint ? prime : Number(prime);
}

export function nthPrimeJob(n: Integer): Job<Integer> {
  return nthPrimeAfterJob(n, 0);
}

/** Counts from `after`, not from 0, as the command does when given a start. */
export function nthPrimeAfterJob(n: Integer, after: Integer): Job<Integer> {
  const index = checkBigInteger("n", n, 1n, MAX_N);
  const wantsBigint = typeof n === "bigint" || typeof after === "bigint";
  if (!wantsBigint && index > MAX_SAFE_N) throw pastSafeIntegers(`prime number ${n}`, "n");
  return nth(index, checkBound("start", after), wantsBigint);
}
