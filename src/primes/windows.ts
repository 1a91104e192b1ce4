// Sieving as shards: a range is cut into windows, and each gives a count or a bitmap.
import { checkOptions, outOfRange } from "../core/checks.js";
import { type Job, type Round, round, type Slices, type Task } from "../core/job.js";
import { kernel, type PrimesExports } from "./kernel.js";
import { checkBigint, checkTuplet, type Range, tupletsOffTheWheel, widthOf } from "./range.js";

/** A byte of a bitmap stands for so many numbers. */
export const BYTE_SPAN = 30n;

/** The primes from 7 on in a window, or the first members of its tuplets. See assembly/primes/bitmap.ts. */
export interface Bitmap {
  /** The multiple of 30 that it starts at. */
  readonly base: bigint;
  readonly bytes: Uint8Array;
  readonly count: number;
}

/**
 * Each window finds its sieving primes anew, so windows widen with the root of their height, and memory with them.
 * The narrowest fill the L1 cache:
 * once for a bitmap's wheel of 30 and the tuplets' of 210, twice for a count's of 2310.
 */
const BITMAP_WIDTHS = { least: 8e6, most: 1.1e9 };
const TUPLET_WIDTHS = { least: 6e7, most: 1.1e9 };
const COUNT_WIDTHS = { least: 1.25e9, most: 4e9 };
/** So many roots pay for the sieving primes. Up to the width that fills the L2 cache, many more pay better. */
const ROOTS_PER_WINDOW = 4;
const CACHED = { roots: 256, width: 1.4e8 };

type Widths = typeof COUNT_WIDTHS;

const countingWidths = (tuplet: number): Widths => (tuplet > 1 ? TUPLET_WIDTHS : COUNT_WIDTHS);

const rootOf = (n: bigint): number => Math.sqrt(Number(n));

function widestWindow(stop: bigint, { least, most }: Widths): number {
  const root = rootOf(stop);
  return Math.min(most, Math.max(least, Math.min(CACHED.width, CACHED.roots * root), ROOTS_PER_WINDOW * root));
}

/** Windows end at 1 past a multiple of 30, where they split no tuplet. */
function windowFrom(start: bigint, width: bigint, limit: bigint): Range {
  const stop = start - (start % BYTE_SPAN) + width + 1n;
  return { start, stop: stop < limit ? stop : limit };
}

const wholeBytes = (width: number): bigint => BigInt(Math.ceil(width / Number(BYTE_SPAN))) * BYTE_SPAN;

/** The rough cost of sieving a number, of finding a sieving prime's candidate, and of a number with Miller–Rabin. */
const MS_PER_NUMBER = 6e-8;
const MS_PER_ROOT = 2e-7;
const MS_PER_TESTED_NUMBER = 5e-5;

export function sievingMs(range: Range): number {
  const width = widthOf(range);
  const root = rootOf(range.stop);
  const slowdown = Math.max(1, Math.log10(root) - 4);
  const windowCount = Math.ceil(width / widestWindow(range.stop, COUNT_WIDTHS));
  return Math.min(width * MS_PER_TESTED_NUMBER, width * MS_PER_NUMBER * slowdown + windowCount * root * MS_PER_ROOT);
}

/** The parts of a round over equal windows. */
function cut(range: Range, widths: Widths) {
  const span = widthOf(range) + Number(range.start % BYTE_SPAN) + 1;
  const width = wholeBytes(span / Math.ceil(span / widestWindow(range.stop, widths)));
  const base = range.start - (range.start % BYTE_SPAN);
  return {
    shardCount: range.start > range.stop ? 0 : Number((range.stop - base - 2n) / width) + 1,
    estimatedMs: sievingMs(range),
    shardAt: (index: number): Range =>
      windowFrom(index === 0 ? range.start : base + BigInt(index) * width + 2n, width, range.stop),
  };
}

/** Windows that start narrow and widen, for a reader who may stop at any time. */
export function* wideningWindows({ start, stop }: Range, firstWidth: number): Generator<Range> {
  for (let width = firstWidth; start <= stop; ) {
    const window = windowFrom(start, wholeBytes(width), stop);
    yield window;
    start = window.stop + 1n;
    const root = rootOf(start);
    // Once a window has to find all the sieving primes, it may as well be wide enough to pay for them.
    const findsThemAll = 8 * width * MS_PER_TESTED_NUMBER > root * MS_PER_ROOT;
    width = Math.min(widestWindow(start, BITMAP_WIDTHS), Math.max(8 * width, findsThemAll ? root : 0));
  }
}

interface Plan {
  readonly tuplet: number;
}

function checkWindow(plan: unknown, shard: unknown, wantsBitmap: boolean): void {
  const tuplet = checkTuplet(checkOptions("plan", plan, ["tuplet"]).tuplet);
  const given = checkOptions("shard", shard, ["start", "stop"]);
  const width = widthOf({ start: checkBigint("start", given.start), stop: checkBigint("stop", given.stop) });
  const most = (wantsBitmap ? BITMAP_WIDTHS : countingWidths(tuplet)).most + 2 * Number(BYTE_SPAN);
  if (width < 1 || width > most) throw outOfRange("a window's width", `from 1 to ${most}`, width);
}

function* sieve(instance: PrimesExports, { start, stop }: Range, tuplet: number, wantsBitmap: boolean): Slices<number> {
  instance.startWindow(start, stop, tuplet, wantsBitmap);
  do yield;
  while (instance.stepWindow());
  return instance.windowCount();
}

export function* sieveBitmap(instance: PrimesExports, window: Range, tuplet: number): Slices<Bitmap> {
  const count = yield* sieve(instance, window, tuplet, true);
  yield;
  const bytes = new Uint8Array(instance.memory.buffer, instance.windowBitmap(), instance.windowBitmapBytes()).slice();
  return { base: window.start - (window.start % BYTE_SPAN), bytes, count };
}

export const countTask: Task<PrimesExports, Plan, Range, number> = {
  name: "primes.count",
  kernel,
  check: (plan, shard) => checkWindow(plan, shard, false),
  *prepare(instance, { tuplet }) {
    return { run: (window) => sieve(instance, window, tuplet, false) };
  },
};

export const bitmapTask: Task<PrimesExports, Plan, Range, Bitmap> = {
  name: "primes.bitmap",
  kernel,
  check: (plan, shard) => checkWindow(plan, shard, true),
  *prepare(instance, { tuplet }) {
    return { run: (window) => sieveBitmap(instance, window, tuplet) };
  },
};

export function* countBySieving(range: Range, tuplet: number): Job<bigint> {
  let total = BigInt(tupletsOffTheWheel(range, tuplet).length);
  yield round({
    task: countTask,
    plan: { tuplet },
    ...cut(range, countingWidths(tuplet)),
    collect(count) {
      total += BigInt(count);
    },
  });
  return total;
}

/** Hands the range's bitmaps to `collect`, in order. */
export function bitmapRound(range: Range, collect: (bitmap: Bitmap) => void): Round {
  return round({ task: bitmapTask, plan: { tuplet: 1 }, ...cut(range, BITMAP_WIDTHS), collect });
}
