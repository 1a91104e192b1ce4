// The segmented sieve of Eratosthenes, on one window of numbers.
//
// The window is cut into planes, one for each residue of a wheel: bit i of a plane stands for
// base + residue + i · modulus. In a plane the multiples of p are simply every p-th bit, whatever the wheel. So a
// count can use the wheel of 2310, which leaves 22% fewer bits to cross out than that of 30, and a piece of a plane
// that fits the L1 cache spans 700 million numbers. A list uses the wheel of 30 and interleaves its 8 planes.
//
// By size, a sieving prime is laid down in a pattern, crossed out by turns or singly in each piece, crossed out
// singly in the whole plane (crossing.ts), or sent through buckets.
import { allocate } from "../shared/arena";
import { Bitmap, countBits, include } from "./bitmap";
import { Buckets } from "./buckets";
import { crossOut, crossOutByTurns, crossOutInPiece, crossOutInPlane, MAX_PLANE_ADDRESS, turnStart } from "./crossing";
import { interleave } from "./interleave";
import { PrimeFeed } from "./listing";
import { divideUp, roundUp } from "./math";
import { alignPatterns, applyPatterns, lastPatternPrime, newPhases, Phases } from "./patterns";
import { advanceRows, FirstRows } from "./rows";
import { primeCountBound } from "./small-primes";
import { newRecord, newTable, Table } from "./table";
import { MIN_WALKING_PRIME } from "./walks";
import { hasPlane, PlaneSet, Wheel, wheel30, wheel210, wheel2310 } from "./wheel";

/** A piece should fit the L1 cache with room for the last turns. Smaller ones spend more on starting each prime. */
const PIECE_BYTES: u32 = 36 << 10;
/** Turns take half the instructions for a multiple, but each piece ends them at an unpredictable time. */
const MAX_TURN_PRIME: u32 = 8192;
/** Larger primes hit a piece too seldom, and take the whole plane at once. */
const MAX_PIECE_PRIME: u32 = 32_768;
/** Buckets need all the planes in memory at once, which only pays if some primes hit fewer than one in this many. */
const MAX_PLANES_PER_HIT: u32 = 2;
/** With shorter planes, a larger wheel spends more on starting them than it saves. */
const MIN_ROWS: u32 = 1 << 16;
/** The wheel of 2310 has ten times the planes for each prime to start in, which takes so many hits in each to repay. */
const MIN_HITS_PER_PLANE: u64 = 3;

/** The best wheel for counting in so many numbers, with sieving primes up to `bound`. */
export function wheelForCounting(span: u64, bound: u32, keepsPlanes: bool): Wheel {
  if (!keepsPlanes && span / 2310 >= max<u64>(MIN_ROWS, <u64>bound * MIN_HITS_PER_PLANE)) return wheel2310;
  return span / 210 >= MIN_ROWS ? wheel210 : wheel30;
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
  /** The planes that nobody asks for. They are left as they were, and count as empty. */
  skipped: PlaneSet;

  /** The primes from 7 on that do not go through buckets. They cross themselves out too. */
  primes: Table<u32>;
  primeCount: u32;
  feed: PrimeFeed;
  /** Where the primes for turns, for single bits in a piece and for the whole plane begin. */
  firstByTurns: u32;
  firstByPiece: u32;
  firstByPlane: u32;
  firstRows: FirstRows;
  /** For each prime, the address of the next bit to cross out. */
  cursors: Table<u32>;
  phases: Phases;

  /** Set only if `hasBuckets`. */
  buckets: Buckets;
  hasBuckets: bool;

  /** Where the work stands: so many planes are sieved, */
  sievedPlanes: u32;
  /** the next has so many bytes sieved in pieces, and then the primes before this one crossed out in full, */
  sievedBytes: u32;
  nextByPlane: u32;
  /** and so many planes are counted. */
  countedPlanes: u32;
  /** How many primes from 7 on have been found, if no plane is skipped. */
  count: u32;

  /** Will cross out the multiples of the primes up to `bound`. With `keepsPlanes`, it can give a bitmap. */
  static create(start: u64, stop: u64, bound: u32, wheel: Wheel, keepsPlanes: bool, skipped: PlaneSet): Sieve {
    assert(start <= stop && stop - start < u32.MAX_VALUE - 2 * wheel.modulus);
    const sieve = newRecord<Sieve>();
    sieve.start = start;
    sieve.stop = stop;
    sieve.wheel = wheel;
    sieve.skipped = skipped;
    sieve.base = start - (start % wheel.modulus);
    sieve.rows = <u32>(stop - sieve.base) / wheel.modulus + 1;
    sieve.planeBytes = roundUp(divideUp(sieve.rows, 8), 64);
    sieve.pieceBytes = roundUp(divideUp(sieve.planeBytes, divideUp(sieve.planeBytes, PIECE_BYTES)), 64);
    sieve.sievedPlanes = sieve.sievedBytes = sieve.countedPlanes = 0;

    sieve.hasBuckets = bound > max(MIN_WALKING_PRIME, sieve.rows * MAX_PLANES_PER_HIT);
    const planeBound = sieve.hasBuckets ? max(MIN_WALKING_PRIME, sieve.rows) : max(bound, lastPatternPrime);
    const capacity = primeCountBound(planeBound);
    sieve.feed = PrimeFeed.create(7, planeBound);
    sieve.primes = newTable<u32>(capacity);
    sieve.primeCount = 0;
    sieve.firstRows = FirstRows.create(capacity);
    sieve.cursors = newTable<u32>(capacity);
    sieve.phases = newPhases();

    // Turns run over both ends of a plane, and single bits over the end of its last piece.
    const margin = roundUp(max(sieve.maxTurnPrime, min(planeBound, MAX_PIECE_PRIME) / 8 + 1), 64);
    sieve.stride = keepsPlanes || sieve.hasBuckets ? sieve.planeBytes + margin : 0;
    const bytes = sieve.stride * (wheel.residueCount - 1) + sieve.planeBytes;
    sieve.planes = allocate(bytes + 2 * margin) + margin;
    assert(sieve.planes + bytes < MAX_PLANE_ADDRESS);

    if (sieve.hasBuckets) {
      const larger = PrimeFeed.create(planeBound + 1, bound);
      sieve.buckets = Buckets.create(sieve.base, sieve.rows, wheel, sieve.planes, sieve.stride, skipped, larger);
    }
    return sieve;
  }

  /** Does a little of the work, and gives false once all is done. */
  step(): bool {
    const planeCount = this.wheel.residueCount;
    if (!this.feed.isDone) {
      this.takePrimes();
    } else if (this.sievedPlanes < planeCount) {
      this.stepPlane();
      if (!this.hasBuckets && this.sievedBytes === 0) this.countPlane();
    } else if (!this.buckets.feed.isDone) {
      this.buckets.fileNextPrimes();
    } else {
      this.buckets.empty(this.countedPlanes);
      this.countPlane();
    }
    return this.countedPlanes < planeCount;
  }

  get wordCount(): u32 {
    return divideUp(this.rows, 8);
  }

  /** Writes the survivors from 7 on to a bitmap that starts at `base`, followed by empty words. */
  writeBitmap(bitmap: Bitmap): void {
    assert(this.wheel === wheel30 && this.stride !== 0);
    for (let i: u32 = 0; i < wheel30.residueCount; i++) {
      if (hasPlane(this.skipped, i)) memory.fill(this.planes + i * this.stride, 0, this.planeBytes);
    }
    interleave(this.planes, this.stride, bitmap, this.wordCount);
    memory.fill(bitmap.addressOf(this.wordCount), 0, 32);
    for (let i = this.primesBelow(this.start), end = this.primesUpTo(this.stop); i < end; i++) {
      include(bitmap, this.primes[i] - <u32>this.base);
    }
  }

  private primesUpTo(limit: u64): u32 {
    let low: u32 = 0;
    for (let high = this.primeCount; low < high; ) {
      const middle = (low + high) / 2;
      if (this.primes[middle] <= limit) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private primesBelow(limit: u64): u32 {
    return limit === 0 ? 0 : this.primesUpTo(limit - 1);
  }

  private get maxTurnPrime(): u32 {
    return min(MAX_TURN_PRIME, this.pieceBytes / 2);
  }

  private takePrimes(): void {
    const first = this.primeCount;
    const count = first + this.feed.nextBatch(this.primes.from(first));
    this.primeCount = count;
    // Primes that are crossed out singly go in pairs. If the very last is alone, it pairs with itself.
    this.primes[count] = this.primes[count - 1];
    this.firstRows.start(this.primes, first, count + 1, this.wheel, this.base);
    if (!this.feed.isDone) return;

    this.count = this.primesUpTo(this.stop) - this.primesBelow(this.start);
    this.firstByTurns = this.primesUpTo(lastPatternPrime);
    this.firstByPiece = max(this.firstByTurns, this.primesUpTo(this.maxTurnPrime));
    this.firstByPlane = this.firstByPiece + ((this.primesUpTo(MAX_PIECE_PRIME) - this.firstByPiece) & ~1);
  }

  private stepPlane(): void {
    const plane = this.planes + this.sievedPlanes * this.stride;
    if (this.sievedBytes === 0) {
      this.startPlane(plane);
      if (hasPlane(this.skipped, this.sievedPlanes)) {
        this.sievedPlanes++;
        return;
      }
      memory.fill(plane, 0xff, this.planeBytes);
    }
    if (this.sievedBytes < this.planeBytes) this.sievePiece(plane);
    else this.sieveWhole(plane);
    if (this.sievedBytes === this.planeBytes && this.nextByPlane >= this.primeCount) this.finishPlane(plane);
  }

  private sievePiece(plane: usize): void {
    const from = plane + this.sievedBytes;
    this.sievedBytes = min(this.planeBytes, this.sievedBytes + this.pieceBytes);
    const to = plane + this.sievedBytes;
    const byTurns = this.firstByTurns;
    const byPiece = this.firstByPiece;
    applyPatterns(this.phases, this.wheel.modulus, from, to);
    crossOutByTurns(this.primes.from(byTurns), this.cursors.from(byTurns), byPiece - byTurns, to);
    crossOutInPiece(
      this.primes.addressOf(byPiece),
      this.cursors.addressOf(byPiece),
      this.firstByPlane - byPiece,
      from,
      to,
    );
  }

  /** Takes as many primes again as have been crossed out, which is about the same work each time. */
  private sieveWhole(plane: usize): void {
    const first = this.nextByPlane;
    const count = roundUp(min(first, this.primeCount - first), 2);
    crossOutInPlane(this.primes.addressOf(first), this.cursors.addressOf(first), count, plane, plane + this.planeBytes);
    this.nextByPlane += count;
  }

  /** Points the patterns and the cursors at this plane, and moves the first rows on to the next. */
  private startPlane(plane: usize): void {
    const residue = this.wheel.residues[this.sievedPlanes];
    this.nextByPlane = this.firstByPlane;
    // Where this sum wraps past 2^64, the whole plane is past `stop`.
    alignPatterns(this.phases, this.base + residue, this.wheel.modulus);

    const primes = this.primes;
    const firstRows = this.firstRows.rows;
    const steps = this.firstRows.steps;
    const cursors = this.cursors;
    const planeBit = i32x4.splat(<u32>plane * 8);
    const halfGap = i32x4.splat(this.wheel.gapAfter[residue] / 2);
    const last = this.primeCount;
    let i = this.firstByTurns;
    do {
      const rows = v128.load(firstRows.addressOf(i));
      v128.store(cursors.addressOf(i), i32x4.add(rows, planeBit));
      const next = advanceRows(rows, v128.load(steps.addressOf(i)), halfGap, v128.load(primes.addressOf(i)));
      v128.store(firstRows.addressOf(i), next);
      i += 4;
    } while (i <= last);
    for (i = this.firstByTurns; i < this.firstByPiece; i++) cursors[i] = turnStart(cursors[i], primes[i]);
  }

  private finishPlane(plane: usize): void {
    // The first and the last row may reach outside the window, and 1 is no prime.
    const residue = <u32>this.wheel.residues[this.sievedPlanes];
    if (residue < <u32>(max<u64>(this.start, 2) - this.base)) crossOut(<u32>plane * 8);
    const rows = this.rows - u32(residue > <u32>(this.stop - this.base) % this.wheel.modulus);
    if (rows < this.planeBytes * 8) {
      const last = plane + rows / 8;
      store<u8>(last, <u32>load<u8>(last) & ((1 << (rows % 8)) - 1));
      memory.fill(last + 1, 0, plane + this.planeBytes - last - 1);
    }
    this.sievedPlanes++;
    this.sievedBytes = 0;
  }

  private countPlane(): void {
    const index = this.countedPlanes++;
    if (hasPlane(this.skipped, index)) return;
    const plane = this.planes + index * this.stride;
    this.count += countBits(changetype<Table<u64>>(plane), this.planeBytes / 8);
  }
}
