// The bucket sieve, for primes that hit a plane once at most (after Oliveira e Silva, and Aoki and Ueda).
// Each prime is taken once, and its multiples in the whole window are sorted into buckets, one for each plane. A full
// bucket is crossed out in one go, while its plane is in the cache. Nothing is kept for a prime, so memory goes with
// the window's width and not with its height.
//
// Primes that still hit many planes sweep over all of them, four to a vector. The rest walk from multiple to multiple.
// Neither way has a branch that depends on a prime.
import { allocate } from "../shared/arena";
import { Lanes } from "../shared/lanes";
import { crossOut } from "./crossing";
import { MAX_FED_PRIMES, PrimeFeed } from "./listing";
import { roundUp } from "./math";
import { advanceRows, FirstRows, MAX_TRACKED_PRIME } from "./rows";
import { newRecord, newTable, Table } from "./table";
import { advanceWalks, BATCH_SIZE, offsetOfWalk, startWalks } from "./walks";
import { hasPlane, PlaneSet, Wheel } from "./wheel";

/** Larger buckets cross out more bits for each cache line that they fetch, and take more memory. */
const ROWS_PER_BUCKET_BYTE: u32 = 32;
const MAX_BUCKET_BYTES: u32 = 320 << 10;
/** A bucket can take a whole batch past its capacity, so that no loop over a batch has to check. */
const BUCKET_SLACK: u32 = 4 * BATCH_SIZE + 64;
/** A prime sweeps while it hits at least one plane in this many. A sweep's step costs a tenth of a walk's. */
const MAX_PLANES_PER_SWEPT_HIT: u32 = 10;

/** Takes what is read ahead, so that the reading is not optimised away. */
const SINK = memory.data(4);

@unmanaged
export class Buckets {
  /** The window's first number, a multiple of the modulus. */
  base: u64;
  rows: u32;
  wheel: Wheel;
  planes: usize;
  stride: u32;
  skipped: PlaneSet;
  /** A bucket lists rows. This is the first bucket, and the bytes at which one counts as full. */
  space: usize;
  capacity: u32;
  /** For each residue, where its bucket's next row goes. */
  tops: Table<usize>;
  /** The primes that are to be filed, and the latest of them. */
  feed: PrimeFeed;
  primes: Table<u32>;
  /** For the batch that is sweeping. */
  firstRows: FirstRows;

  /** The feed's primes lie below the window, and above its number of rows. */
  static create(
    base: u64,
    rows: u32,
    wheel: Wheel,
    planes: usize,
    stride: u32,
    skipped: PlaneSet,
    feed: PrimeFeed,
  ): Buckets {
    assert(wheel.modulus <= 210 && <u64>rows * wheel.modulus <= u32.MAX_VALUE);
    const buckets = newRecord<Buckets>();
    buckets.base = base;
    buckets.rows = rows;
    buckets.wheel = wheel;
    buckets.planes = planes;
    buckets.stride = stride;
    buckets.skipped = skipped;
    buckets.capacity = min(MAX_BUCKET_BYTES, rows / ROWS_PER_BUCKET_BYTE) & ~63;
    buckets.space = allocate(wheel.residueCount * (buckets.capacity + BUCKET_SLACK));
    buckets.tops = newTable<usize>(wheel.modulus);
    for (let i: u32 = 0; i < wheel.residueCount; i++) buckets.tops[wheel.residues[i]] = buckets.bottomOf(i);
    buckets.feed = feed;
    buckets.primes = newTable<u32>(MAX_FED_PRIMES);
    buckets.firstRows = FirstRows.create(BATCH_SIZE);
    return buckets;
  }

  /** Files the multiples of the feed's next primes. */
  fileNextPrimes(): void {
    const primes = this.primes;
    const fed = this.feed.nextBatch(primes);
    if (fed === 0) return;
    // The last vector is made up with repeats of the last prime, which do no harm.
    v128.store(primes.addressOf(fed), i32x4.splat(primes[fed - 1]));
    const count = roundUp(fed, 4);
    const maxSwept = min<u64>(MAX_TRACKED_PRIME, <u64>this.rows * MAX_PLANES_PER_SWEPT_HIT);
    for (let first: u32 = 0; first < count; first += BATCH_SIZE) {
      const size = min(BATCH_SIZE, count - first);
      if (primes[first + size - 1] <= maxSwept) this.sweep(primes.from(first), size);
      else this.walk(primes.from(first), size);
    }
  }

  /** Crosses out what a plane's bucket holds. */
  empty(index: u32): void {
    const residue = this.wheel.residues[index];
    const bottom = this.bottomOf(index);
    const top = this.tops[residue];
    const plane = this.planes + index * this.stride;
    this.tops[residue] = bottom;
    if (hasPlane(this.skipped, index)) return;
    // Memory delivers a plane several times faster in order than at random.
    if (top - bottom >= this.capacity / 8) {
      let sum: u32 = 0;
      for (let at = plane, end = plane + this.rows / 8; at < end; at += 64) sum += load<u32>(at);
      store<u32>(SINK, sum);
    }
    for (let at = bottom; at < top; at += 4) inline.always(crossOut(<u32>plane * 8 + load<u32>(at)));
  }

  private emptyFullOnes(): void {
    for (let i: u32 = 0; i < this.wheel.residueCount; i++) {
      if (this.tops[this.wheel.residues[i]] - this.bottomOf(i) > this.capacity) this.empty(i);
    }
  }

  private bottomOf(index: u32): usize {
    return this.space + index * (this.capacity + BUCKET_SLACK);
  }

  private sweep(primes: Table<u32>, count: u32): void {
    this.firstRows.start(primes, 0, count, this.wheel, this.base);
    for (let i: u32 = 0; i < this.wheel.residueCount; i++) sweepPlane(this, this.wheel.residues[i], primes, count);
    this.emptyFullOnes();
  }

  private walk(primes: Table<u32>, size: u32): void {
    const span = <u64>this.rows * this.wheel.modulus;
    const tops = this.tops;
    for (let count = startWalks(primes, size, this.base, span); count !== 0; count = advanceWalks(count, span)) {
      if (this.wheel.modulus === 30) inline.always(fileWalks(tops, count, 30));
      else inline.always(fileWalks(tops, count, 210));
      this.emptyFullOnes();
    }
  }
}

/** Puts the sweeping primes' rows that lie inside a plane into its bucket, and moves them on to the next plane. */
export function sweepPlane(buckets: Buckets, residue: u32, batch: Table<u32>, count: u32): void {
  const primes = batch.addressOf(0);
  const firstRows = buckets.firstRows.rows.addressOf(0);
  const steps = buckets.firstRows.steps.addressOf(0);
  const rowCount = i32x4.splat(buckets.rows);
  const halfGap = i32x4.splat(buckets.wheel.gapAfter[residue] / 2);
  let top = buckets.tops[residue];
  let at: usize = 0;
  do {
    const rows = v128.load(firstRows + at);
    top = Lanes.appendChosen(top, rows, i32x4.lt_s(rows, rowCount));
    v128.store(firstRows + at, advanceRows(rows, v128.load(steps + at), halfGap, v128.load(primes + at)));
    at += 16;
  } while (at < count * 4);
  buckets.tops[residue] = top;
}

/** Puts each walk's multiple into its bucket. The modulus is a constant, so that dividing by it is cheap. */
function fileWalks(tops: Table<usize>, count: u32, modulus: u32): void {
  for (let i: u32 = 0; i < count; i++) {
    const offset = offsetOfWalk(i);
    const row = offset / modulus;
    const top = tops[offset - row * modulus];
    store<u32>(top, row);
    tops[offset - row * modulus] = top + 4;
  }
}
