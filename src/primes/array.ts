import type { Job } from "../core/job.js";
import { MAX_SMALL_STOP, type Numbers, primesOffTheWheel, readBlocks, smallPrimes } from "./decode.js";
import { meanGap } from "./estimates.js";
import { checkRange, type Integer, type Request, widthOf } from "./range.js";
import { bitmapsOf } from "./windows.js";

/** About 2 GB. */
const MAX_ARRAY_LENGTH = 250_000_000;

/** Shards give bitmaps, which are a twelfth the size of their numbers and tell the array's exact length. */
export function* listIn(request: Request): Job<Numbers> {
  if (request.stop <= MAX_SMALL_STOP || request.start > request.stop) return smallPrimes(request);
  const bitmaps = yield* bitmapsOf(request);
  const first = primesOffTheWheel(request);
  const length = bitmaps.reduce((sum, { count }) => sum + count, first.length);
  const array = request.wantsBigints ? new BigUint64Array(length) : new Float64Array(length);
  let end = 0;
  const append = (numbers: Numbers): void => {
    array.set(numbers as never, end);
    end += numbers.length;
  };
  append(first);
  for (const bitmap of bitmaps) for (const _ of readBlocks(bitmap, request.wantsBigints, append));
  return array;
}

export function primeArrayJob(first: Integer, second?: Integer): Job<Numbers> {
  const request = checkRange(first, second);
  const expected = widthOf(request) / (meanGap(Number(request.stop)) - 1);
  if (expected > MAX_ARRAY_LENGTH) {
    throw new RangeError(
      `start ${request.start} to stop ${request.stop} holds about ${expected.toPrecision(2)} primes, and an array may hold ${MAX_ARRAY_LENGTH}; iterate over primes() instead`,
    );
  }
  return listIn(request);
}
