// The bucket sieve, for primes that hit a plane once at most (after Oliveira e Silva, and Aoki and Ueda).
// Each prime is taken once, and its multiples in the whole window are sorted into buckets, one for each plane. A full
// bucket is crossed out in one go, while its plane is in the cache. Nothing is kept for a prime, so memory goes with
// the window's width and not with its height.
//
// Primes that still hit many planes sweep over all of them, four to a vector. The rest walk from multiple to multiple.
// Neither way has a branch that depends on a prime.
import { allocate } from "../shared/arena";
import { crossOut } from "./crossing";
import { advanceRows, FirstRows, MAX_TRACKED_PRIME } from "./rows";
import { newRecord, newTable, Table } from "./table";
import { advanceWalks, BATCH_SIZE, offsetOfWalk, startWalks } from "./walks";
import { hasPlane, PlaneSet, Wheel } from "./wheel";

/** Larger buckets cross out more bits for each cache line that they fetch, and take more memory. */
const ROWS_PER_BUCKET_BYTE: u32 = 48;
/** A bucket can take a whole batch past its capacity, so that no loop over a batch has to check. */
const BUCKET_SLACK: u32 = 4 * BATCH_SIZE + 64;
/** A prime sweeps while it hits at least one plane in this many. A sweep's step costs a tenth of a walk's. */
const MAX_PLANES_PER_SWEPT_HIT: u32 = 10;

/** For each set of four lanes, the shuffle that packs them to the front. */
const PACKINGS = memory.data(16 * 16, 16);

export function buildPackings(): void {
  for (let lanes: u32 = 0; lanes < 16; lanes++) {
    let at = PACKINGS + 16 * lanes;
    for (let rest = lanes; rest !== 0; rest &= rest - 1, at += 4) store<u32>(at, 0x0302_0100 + 0x0404_0404 * ctz(rest));
  }
}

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
  /** The batch that is sweeping. */
  primes: Table<u32>;
  firstRows: FirstRows;

  static create(base: u64, rows: u32, wheel: Wheel, planes: usize, stride: u32, skipped: PlaneSet): Buckets {
    assert(wheel.modulus <= 210 && <u64>rows * wheel.modulus <= u32.MAX_VALUE);
    const buckets = newRecord<Buckets>();
    buckets.base = base;
    buckets.rows = rows;
    buckets.wheel = wheel;
    buckets.planes = planes;
    buckets.stride = stride;
    buckets.skipped = skipped;
    buckets.capacity = (rows / ROWS_PER_BUCKET_BYTE) & ~63;
    buckets.space = allocate(wheel.residueCount * (buckets.capacity + BUCKET_SLACK));
    buckets.tops = newTable<usize>(wheel.modulus);
    for (let i: u32 = 0; i < wheel.residueCount; i++) buckets.tops[wheel.residues[i]] = buckets.bottomOf(i);
    buckets.primes = newTable<u32>(BATCH_SIZE);
    buckets.firstRows = FirstRows.create(BATCH_SIZE);
    return buckets;
  }

  /** Takes ascending primes that lie below the window, and above its number of rows. */
  add(primes: Table<u32>, count: u32): void {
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
    // Any spare lanes of the last vector repeat the last prime, which does no harm.
    memory.copy(this.primes.addressOf(0), primes.addressOf(0), 4 * count);
    v128.store(this.primes.addressOf(count), i32x4.splat(primes[count - 1]));
    this.firstRows.start(this.primes, 0, count + 3, this.wheel, this.base);
    for (let i: u32 = 0; i < this.wheel.residueCount; i++) this.sweepPlane(this.wheel.residues[i], count);
    this.emptyFullOnes();
  }

  /** Puts the rows that lie inside a plane into its bucket, and moves the primes on to the next plane. */
  private sweepPlane(residue: u32, count: u32): void {
    const primes = this.primes.addressOf(0);
    const firstRows = this.firstRows.rows.addressOf(0);
    const steps = this.firstRows.steps.addressOf(0);
    const rowCount = i32x4.splat(this.rows);
    const halfGap = i32x4.splat(this.wheel.gapAfter[residue] / 2);
    let top = this.tops[residue];
    for (let at: usize = 0; at < count * 4; at += 16) {
      const rows = v128.load(firstRows + at);
      const hits = i32x4.bitmask(i32x4.lt_s(rows, rowCount));
      v128.store(top, i8x16.swizzle(rows, v128.load(hits * 16, PACKINGS)));
      top += 4 * popcnt(hits);
      v128.store(firstRows + at, advanceRows(rows, v128.load(steps + at), halfGap, v128.load(primes + at)));
    }
    this.tops[residue] = top;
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
