import type { Job } from "../core/job.js";
import { countIn, differenceMs } from "./count.js";
import { blocksOf } from "./decode.js";
import { meanGap } from "./estimates.js";
import { asStretch } from "./progress.js";
import {
  asNumbers,
  checkRange,
  type Integer,
  type Numbers,
  type Request,
  tupletsOffTheWheel,
  widthOf,
} from "./range.js";
import { isSmall, listSmall } from "./small.js";
import { type Bitmap, forEachBitmap, sievingMs } from "./windows.js";

/** About 2 GB. */
const MAX_ARRAY_LENGTH = 250_000_000;

/** Counting first pays for ranges that take this long to sieve, if it takes no more than this share of the time. */
const MIN_MS_TO_COUNT_FIRST = 5;
const MAX_COUNTING_SHARE = 0.05;

/** An array of a known length, and what appends a bitmap's primes to it. */
function startArray(request: Request, length: number): [Numbers, (bitmap: Bitmap) => void] {
  const array = request.wantsBigints ? new BigUint64Array(length) : new Float64Array(length);
  let end = 0;
  const append = (numbers: Numbers): void => {
    array.set(numbers as never, end);
    end += numbers.length;
  };
  append(asNumbers(tupletsOffTheWheel(request, 1).flat(), request.wantsBigints));
  const appendBitmap = (bitmap: Bitmap): void => {
    for (const block of blocksOf(bitmap, request.wantsBigints)) append(block);
  };
  return [array, appendBitmap];
}

/** Shards give bitmaps, a twelfth the size of their numbers. They are kept only until the array's length is known. */
export function* listIn(request: Request): Job<Numbers> {
  if (isSmall(request)) return listSmall(request);
  const ms = sievingMs(request);
  if (ms > MIN_MS_TO_COUNT_FIRST && differenceMs(request) < MAX_COUNTING_SHARE * ms) {
    const [array, append] = startArray(request, Number(yield* asStretch(countIn(request), 0, MAX_COUNTING_SHARE)));
    yield* asStretch(forEachBitmap(request, append), MAX_COUNTING_SHARE, 1);
    return array;
  }
  const bitmaps: Bitmap[] = [];
  yield* forEachBitmap(request, (bitmap) => bitmaps.push(bitmap));
  const length = bitmaps.reduce((sum, { count }) => sum + count, tupletsOffTheWheel(request, 1).length);
  const [array, append] = startArray(request, length);
  bitmaps.forEach(append);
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
