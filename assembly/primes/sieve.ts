// The segmented sieve of Eratosthenes, on one window of numbers.
//
// The window is cut into planes, one for each residue of a wheel: bit i of a plane stands for
// base + residue + i · modulus. In a plane the multiples of p are simply every p-th bit, whatever the wheel. So a
// count can use the wheel of 2310, which leaves 22% fewer bits to cross out than that of 30, and a piece of a plane
// that fits the L1 cache spans 700 million numbers. A list uses the wheel of 30 and interleaves its 8 planes.
//
// By size, a sieving prime is laid down in a pattern, crossed out by turns or singly in each piece, crossed out
// singly in the whole plane, or sent through buckets.
import { allocate, mark, releaseTo } from "../shared/arena";
import { Bitmap, BYTE_SPAN, countBits, decode, include, interleave, newBitmap, WORD_SPAN } from "./bitmap";
import { Buckets } from "./buckets";
import { crossOut, crossOutByTurns, crossOutSingly, MAX_PLANE_ADDRESS, turnStart } from "./crossing";
import { divideUp, roundUp, squareRoot } from "./math";
import { alignPatterns, applyPatterns, lastPatternPrime, newPhases, Phases } from "./patterns";
import { listSmallPrimes, MAX_SMALL_LIMIT, primeCountBound } from "./small-primes";
import { newRecord, newTable, Table } from "./table";
import { Wheel, wheel30, wheel210, wheel2310 } from "./wheel";

/** A piece should fit the L1 cache with room for the last turns. Smaller ones spend more on starting each prime. */
let PIECE_BYTES: u32 = 36 << 10;
/** Turns take half the instructions for a multiple, but each piece ends them at an unpredictable time. */
let MAX_TURN_PRIME: u32 = 8192;
/** Larger primes hit a piece too seldom, and take the whole plane at once. */
let MAX_PIECE_PRIME: u32 = 150_000;
/** Primes go through buckets once they hit fewer than one plane in this many. */
let PLANES_PER_HIT: u32 = 2;
/** Primes above this always do, which caps the memory for their cursors. */
let MAX_PLANE_PRIME: u32 = 1 << 23;
/** Primes up to this never do, so that none of those can lie inside its own window. */
const MIN_BUCKET_PRIME: u32 = 4096;
/** Primes for the buckets are found in windows of this many numbers, and handed over in batches of so many words. */
const FEED_SPAN: u32 = 32768 * WORD_SPAN;
const FEED_BATCH_WORDS: u32 = 256;
let FORCE: u32 = 0;
export function tuneSieve(a: u32, b: u32, c: u32, d: u32, e: u32, f: u32): void {
  PIECE_BYTES = a;
  MAX_TURN_PRIME = b;
  MAX_PIECE_PRIME = c;
  PLANES_PER_HIT = d;
  MAX_PLANE_PRIME = e;
  FORCE = f;
}

/** The largest wheel whose planes are long enough for the sieving primes to hit them. */
export function wheelForCounting(span: u64, bound: u32): Wheel {
  if (FORCE) return FORCE === 30 ? wheel30 : FORCE === 210 ? wheel210 : wheel2310;
  if (span / 2310 >= max<u32>(bound, 1 << 16) && bound <= MAX_PLANE_PRIME) return wheel2310;
  return span / 210 >= 1 << 16 ? wheel210 : wheel30;
}

@unmanaged
export class Sieve {
  start: u64;
  stop: u64;
  wheel: Wheel;
  /** The multiple of the modulus at or below `start`. */
  base: u64;
  /** How many bits of a plane are in use. */
  rows: u32;

  planes: usize;
  planeBytes: u32;
  /** From one plane to the next; 0 if they take turns in the same memory. */
  stride: u32;
  pieceBytes: u32;

  /** The primes from 7 on that do not go through buckets. They cross themselves out too. */
  primes: Table<u32>;
  primeCount: u32;
  /** Where the primes for turns, for single bits in a piece and for the whole plane begin. */
  firstByTurns: u32;
  firstByPiece: u32;
  firstByPlane: u32;
  /** For each prime: the row of its first multiple in this plane, what that gains when the residue gains 2, */
  firstRows: Table<u32>;
  rowSteps: Table<u32>;
  /** and the address of the next bit to cross out. */
  cursors: Table<u32>;
  phases: Phases;

  /** Null without primes for them, and once those are done. */
  buckets: Buckets | null;
  feed: PrimeFeed | null;

  /** Where the work stands: in which plane, and after how many of its bytes. */
  plane: u32;
  doneBytes: u32;
  /** The primes from 7 on in the finished planes. */
  count: u64;

  /** Will cross out the multiples of the primes up to `bound`. With `keepsPlanes`, it can give a bitmap. */
  static create(start: u64, stop: u64, bound: u32, wheel: Wheel, keepsPlanes: bool): Sieve {
    assert(start <= stop && stop - start < u32.MAX_VALUE - 2 * wheel.modulus);
    const sieve = newRecord<Sieve>();
    sieve.start = start;
    sieve.stop = stop;
    sieve.wheel = wheel;
    sieve.base = start - (start % wheel.modulus);
    sieve.rows = <u32>(stop - sieve.base) / wheel.modulus + 1;
    sieve.planeBytes = roundUp(divideUp(sieve.rows, 8), 64);
    sieve.pieceBytes = roundUp(divideUp(sieve.planeBytes, divideUp(sieve.planeBytes, PIECE_BYTES)), 64);
    sieve.plane = sieve.doneBytes = 0;
    sieve.count = 0;

    const planeBound = min(bound, max(MIN_BUCKET_PRIME, min(MAX_PLANE_PRIME, sieve.rows * PLANES_PER_HIT)));
    const maxTurnPrime = min(MAX_TURN_PRIME, sieve.pieceBytes / 2);
    sieve.listSievingPrimes(max(planeBound, lastPatternPrime), maxTurnPrime);

    // Turns run over both ends of a plane.
    const margin = roundUp(maxTurnPrime, 64);
    sieve.stride = keepsPlanes || bound > planeBound ? sieve.planeBytes + margin : 0;
    const bytes = sieve.stride * (wheel.residueCount - 1) + sieve.planeBytes;
    sieve.planes = allocate(bytes + 2 * margin) + margin;
    assert(sieve.planes + bytes < MAX_PLANE_ADDRESS);

    sieve.buckets = null;
    if (bound > planeBound) {
      memory.fill(sieve.planes, 0xff, bytes);
      sieve.buckets = Buckets.create(sieve.base, sieve.rows, wheel, sieve.planes, sieve.stride);
    }
    sieve.feed = bound > planeBound ? PrimeFeed.create(planeBound + 1, bound) : null;
    return sieve;
  }

  /** Does a millisecond of work at most, as a rule. Gives false once all is done. */
  step(): bool {
    if (this.buckets) this.feedBuckets();
    else this.sievePiece();
    return this.plane < this.wheel.residueCount;
  }

  get wordCount(): u32 {
    return divideUp(this.rows, 8);
  }

  /** Writes the survivors from 7 on to a bitmap that starts at `base`, followed by empty words. */
  writeBitmap(bitmap: Bitmap): void {
    assert(this.wheel === wheel30 && this.stride !== 0);
    interleave(this.planes, this.stride, bitmap, this.wordCount);
    memory.fill(bitmap.addressOf(this.wordCount), 0, 32);
    for (let i: u32 = 0; i < this.primeCount && this.start <= this.primes[this.primeCount - 1]; i++) {
      if (this.holds(this.primes[i])) include(bitmap, this.primes[i] - <u32>this.base);
    }
  }

  private holds(n: u64): bool {
    return n >= this.start && n <= this.stop;
  }

  private listSievingPrimes(limit: u32, maxTurnPrime: u32): void {
    const primes = newTable<u32>(primeCountBound(limit));
    const count = listPrimes(7, limit, primes);
    this.primes = primes;
    this.primeCount = count;
    this.firstRows = newTable<u32>(count);
    this.rowSteps = newTable<u32>(count);
    this.cursors = newTable<u32>(count);
    this.phases = newPhases();
    this.firstByTurns = this.firstByPiece = this.firstByPlane = 0;

    const modulus = this.wheel.modulus;
    const baseRow = this.base / modulus;
    for (let i: u32 = 0; i < count; i++) {
      const prime = primes[i];
      this.count += u64(this.holds(prime));
      if (prime <= MAX_PIECE_PRIME) this.firstByPlane = i + 1;
      if (prime <= max(maxTurnPrime, lastPatternPrime)) this.firstByPiece = i + 1;
      if (prime <= lastPatternPrime) {
        this.firstByTurns = i + 1;
        continue;
      }
      // The row of the multiple of this prime that has residue 1. Modulo the prime, it is −1 / modulus.
      const row = <u32>((<u64>prime * this.wheel.inverseOf[prime % modulus]) / modulus);
      const fromBase = row - <u32>(baseRow % prime);
      this.firstRows[i] = min(fromBase, fromBase + prime);
      this.rowSteps[i] = min(row * 2, row * 2 - prime);
    }
  }

  private feedBuckets(): void {
    const buckets = changetype<Buckets>(this.buckets);
    const feed = changetype<PrimeFeed>(this.feed);
    buckets.add(feed.primes, feed.nextBatch());
    if (!feed.isDone) return;
    buckets.finish();
    this.buckets = null;
  }

  private sievePiece(): void {
    const plane = this.planes + this.plane * this.stride;
    if (this.doneBytes === 0) this.startPlane(plane);
    const from = plane + this.doneBytes;
    this.doneBytes = min(this.planeBytes, this.doneBytes + this.pieceBytes);
    const to = plane + this.doneBytes;
    const byTurns = this.firstByTurns;
    const byPiece = this.firstByPiece;
    applyPatterns(this.phases, this.wheel.modulus, from, to);
    crossOutByTurns(this.primes.from(byTurns), this.cursors.from(byTurns), byPiece - byTurns, to);
    crossOutSingly(this.primes.from(byPiece), this.cursors.from(byPiece), this.firstByPlane - byPiece, from, to);
    if (this.doneBytes === this.planeBytes) this.finishPlane(plane);
  }

  private startPlane(plane: usize): void {
    if (!this.feed) memory.fill(plane, 0xff, this.planeBytes);
    const residue = this.wheel.residues[this.plane];
    // Where this sum wraps past 2^64, the whole plane is past `stop`.
    alignPatterns(this.phases, this.base + residue, this.wheel.modulus);

    const primes = this.primes;
    const firstRows = this.firstRows;
    const rowSteps = this.rowSteps;
    const cursors = this.cursors;
    const planeBit = i32x4.splat(8 * <u32>plane);
    const gap = <u32>this.wheel.gapAfter[residue];
    for (let i = this.firstByTurns, count = this.primeCount; i < count; i += 4) {
      const prime = v128.load(primes.addressOf(i));
      const rowStep = v128.load(rowSteps.addressOf(i));
      let row = v128.load(firstRows.addressOf(i));
      v128.store(cursors.addressOf(i), i32x4.add(row, planeBit));
      for (let moved: u32 = 0; moved < gap; moved += 2) {
        row = i32x4.add(row, rowStep);
        row = i32x4.min_u(row, i32x4.sub(row, prime));
      }
      v128.store(firstRows.addressOf(i), row);
    }
    for (let i = this.firstByTurns; i < this.firstByPiece; i++) cursors[i] = turnStart(cursors[i], primes[i]);
  }

  private finishPlane(plane: usize): void {
    const first = this.firstByPlane;
    const end = plane + this.planeBytes;
    crossOutSingly(this.primes.from(first), this.cursors.from(first), this.primeCount - first, plane, end);

    // The first and the last row may reach outside the window, and 1 is no prime.
    const residue = <u32>this.wheel.residues[this.plane];
    if (residue < <u32>(max<u64>(this.start, 2) - this.base)) crossOut(8 * <u32>plane);
    const rows = this.rows - u32(residue > <u32>(this.stop - this.base) % this.wheel.modulus);
    if (rows < 8 * this.planeBytes) {
      const last = plane + (rows >> 3);
      store<u8>(last, <u32>load<u8>(last) & ((1 << (rows & 7)) - 1));
      memory.fill(last + 1, 0, end - last - 1);
    }
    this.count += countBits(changetype<Table<u64>>(plane), this.planeBytes / 8);
    this.plane++;
    this.doneBytes = 0;
  }
}

/** Writes the primes from 7 on in a window to a bitmap, all in one go. Gives the bitmap's length in words. */
export function sieveInto(bitmap: Bitmap, start: u64, stop: u64): u32 {
  const before = mark();
  const sieve = Sieve.create(start, stop, squareRoot(stop), wheel30, true);
  while (sieve.step());
  sieve.writeBitmap(bitmap);
  const wordCount = sieve.wordCount;
  releaseTo(before);
  return wordCount;
}

/** The primes in a range that starts at 7 or later, in batches. */
@unmanaged
class PrimeFeed {
  /** The latest batch. */
  primes: Table<u32>;
  /** What has not been sieved yet. */
  start: u64;
  stop: u64;
  bitmap: Bitmap;
  base: u32;
  wordCount: u32;
  word: u32;

  static create(start: u32, stop: u32): PrimeFeed {
    const feed = newRecord<PrimeFeed>();
    feed.primes = newTable<u32>(64 * FEED_BATCH_WORDS);
    feed.bitmap = newBitmap(min(FEED_SPAN, stop - start) / WORD_SPAN + 2);
    feed.start = start;
    feed.stop = stop;
    feed.wordCount = feed.word = 0;
    return feed;
  }

  get isDone(): bool {
    return this.word === this.wordCount && this.start > this.stop;
  }

  /** Gives the batch's length. */
  nextBatch(): u32 {
    if (this.word === this.wordCount) {
      this.base = <u32>(this.start - (this.start % BYTE_SPAN));
      this.wordCount = sieveInto(this.bitmap, this.start, min(this.stop, <u64>this.base + FEED_SPAN - 1));
      this.start = <u64>this.base + FEED_SPAN;
      this.word = 0;
    }
    const first = this.word;
    this.word = min(this.wordCount, first + FEED_BATCH_WORDS);
    return decode<u32>(this.bitmap.from(first), this.word - first, this.base + first * WORD_SPAN, this.primes);
  }
}

function listPrimes(start: u32, stop: u32, primes: Table<u32>): u32 {
  if (stop <= MAX_SMALL_LIMIT) return listSmallPrimes(start, stop, primes);
  const before = mark();
  const bitmap = newBitmap(stop / WORD_SPAN + 1);
  const count = decode<u32>(bitmap, sieveInto(bitmap, start, stop), 0, primes);
  releaseTo(before);
  return count;
}
