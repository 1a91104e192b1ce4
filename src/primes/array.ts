// The primes of a range in one array. Shards give bitmaps, a twelfth the size of their numbers, and the calling thread
// decodes them: without shared memory it has to write the array itself, and that is most of the cost.
import type { Job, Round } from "../core/job.js";
import { countIn, differenceMs } from "./count.js";
import { blocksOf } from "./decode.js";
import { meanGap } from "./estimates.js";
import { asStretch, stretched } from "./progress.js";
import { checkRange, type Integer, type Numbers, type Request, tupletsOffTheWheel, widthOf } from "./range.js";
import { isSmall, listSmall } from "./small.js";
import { type Bitmap, bitmapRound, sievingMs } from "./windows.js";

/** About 2 GB. */
const MAX_ARRAY_LENGTH = 250_000_000;

/** Counting first pays for ranges that take this long to sieve, if it takes no more than this share of the time. */
const MIN_MS_TO_COUNT_FIRST = 5;
const MAX_COUNTING_SHARE = 0.05;

/** Where bitmaps are decoded after the last of them, sieving is about this share of the time. */
const SIEVING_SHARE = 0.7;
/** Some milliseconds of decoding. */
const PRIMES_PER_PAUSE = 1 << 19;
const NUMBERS_PER_PAGE = 512;

/** Fills an array in order, beginning with the primes that no bitmap has. */
class Filler {
  readonly array: Numbers;
  filled = 0;

  constructor(request: Request, length: number) {
    this.array = request.wantsBigints ? new BigUint64Array(length) : new Float64Array(length);
    for (const [prime] of tupletsOffTheWheel(request, 1)) {
      this.array[this.filled++] = request.wantsBigints ? BigInt(prime) : prime;
    }
  }

  append(block: Numbers): void {
    const end = this.filled + block.length;
    // The system supplies a page sooner to a plain store than to a bulk copy: 235 ms for the primes to 1e9, not 258.
    for (let at = this.filled; at < end; at += NUMBERS_PER_PAGE) this.array[at] = block[0];
    this.array.set(block as never, this.filled);
    this.filled = end;
  }
}

/** With the length known, each bitmap is decoded as it comes, while other threads sieve the next. */
function* countThenList(request: Request): Job<Numbers> {
  const filler = new Filler(request, Number(yield* asStretch(countIn(request), 0, MAX_COUNTING_SHARE)));
  const sieving = bitmapRound(request, (bitmap) => {
    for (const block of blocksOf(bitmap, request.wantsBigints)) filler.append(block);
  });
  yield stretched(sieving, MAX_COUNTING_SHARE, 1);
  return filler.array;
}

/** Keeps the bitmaps until they tell the length. */
function* sieveThenList(request: Request): Job<Numbers> {
  const bitmaps: Bitmap[] = [];
  const sieving = bitmapRound(request, (bitmap) => bitmaps.push(bitmap));
  yield stretched(sieving, 0, SIEVING_SHARE);
  const total = bitmaps.reduce((sum, { count }) => sum + count, tupletsOffTheWheel(request, 1).length);
  const filler = new Filler(request, total);
  // A round without shards lets a pool's caller see timers, progress and its signal.
  const pause = (done: number): Round =>
    stretched({ ...sieving, shardCount: 0, progress: () => ({ done, total }) }, SIEVING_SHARE, 1);
  let nextPause = PRIMES_PER_PAUSE;
  for (const bitmap of bitmaps) {
    for (const block of blocksOf(bitmap, request.wantsBigints)) {
      filler.append(block);
      if (filler.filled < nextPause) continue;
      nextPause += PRIMES_PER_PAUSE;
      yield pause(filler.filled);
    }
  }
  yield pause(total);
  return filler.array;
}

export function* listIn(request: Request): Job<Numbers> {
  const [start, stop] = [Number(request.start), Number(request.stop)];
  if (isSmall(start, stop)) return listSmall(start, stop, request.wantsBigints);
  const ms = sievingMs(request);
  const countsFirst = ms > MIN_MS_TO_COUNT_FIRST && differenceMs(request) < MAX_COUNTING_SHARE * ms;
  return yield* countsFirst ? countThenList(request) : sieveThenList(request);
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
