// The bucket sieve, for primes so large that they miss most planes (after Oliveira e Silva, and Aoki and Ueda).
// Each prime is taken once, and its few multiples in the whole window are sorted into buckets, one for each region
// of memory. A full bucket is crossed out at once, while its region is in the cache. Nothing is kept for a prime,
// so memory goes with the window and not with its height.
import { allocate } from "../shared/arena";
import { crossOut } from "./crossing";
import { newRecord, newTable, Table } from "./table";
import { Wheel, wheel2310 } from "./wheel";

/** A region has 2^this bits. It should fit the L2 cache; smaller ones mean more buckets to write to. */
const REGION_SHIFT: u32 = 22;
/** Larger buckets cross out more bits for each cache line that they fetch, and take more memory. A power of two. */
const BUCKET_BYTES: u32 = 1 << 17;
/** So many walks stay in the L1 cache. */
const BATCH_SIZE: u32 = 1024;

/** A prime on its way through the window. */
@unmanaged
class Walk {
  prime: u32;
  /** Of the next multiple, from the window's base. */
  offset: u32;
  /** That multiple divided by the prime, modulo 2310. Multipliers with a factor up to 11 are skipped. */
  multiplier: u32;
}

@unmanaged
export class Buckets {
  /** The window's first number, a multiple of the modulus, and how many numbers it has. */
  base: u64;
  span: u32;
  modulus: u32;
  /** For each residue, its plane's first bit, counted from `origin`. */
  planeOf: Table<u32>;
  origin: u32;
  count: u32;
  /** Where each bucket's next entry goes. Buckets are aligned to their size, so that tells where they start, too. */
  tops: Table<usize>;
  walks: usize;

  static create(base: u64, rows: u32, wheel: Wheel, planes: usize, stride: u32): Buckets {
    assert(wheel.modulus <= 210 && <u64>rows * wheel.modulus <= u32.MAX_VALUE);
    const buckets = newRecord<Buckets>();
    buckets.base = base;
    buckets.span = rows * wheel.modulus;
    buckets.modulus = wheel.modulus;
    buckets.planeOf = newTable<u32>(wheel.modulus);
    for (let i: u32 = 0; i < wheel.residueCount; i++) buckets.planeOf[wheel.residues[i]] = 8 * stride * i;
    buckets.origin = 8 * <u32>planes;
    buckets.count = ((8 * stride * wheel.residueCount) >> REGION_SHIFT) + 1;
    buckets.tops = newTable<usize>(buckets.count);
    const space = (allocate((buckets.count + 1) * BUCKET_BYTES) + BUCKET_BYTES - 1) & ~(BUCKET_BYTES - 1);
    for (let i: u32 = 0; i < buckets.count; i++) buckets.tops[i] = space + i * BUCKET_BYTES;
    buckets.walks = allocate(BATCH_SIZE * offsetof<Walk>());
    return buckets;
  }

  /** Takes primes that lie below the window. */
  add(primes: Table<u32>, count: u32): void {
    for (let first: u32 = 0; first < count; first += BATCH_SIZE) {
      let end = this.startWalks(primes.from(first), min(BATCH_SIZE, count - first));
      while (end !== this.walks) end = this.modulus === 30 ? this.advance30(end) : this.advance210(end);
    }
  }

  /** Crosses out what is left in the buckets. */
  finish(): void {
    for (let i: u32 = 0; i < this.count; i++) empty(this.tops[i] & ~(BUCKET_BYTES - 1), this.tops[i], this.origin);
  }

  /** Lists the primes that hit the window at all, and gives the list's end. */
  private startWalks(primes: Table<u32>, count: u32): usize {
    const base = this.base;
    const span = <u64>this.span;
    const gapAfter = wheel2310.gapAfter;
    let end = this.walks;
    for (let i: u32 = 0; i < count; i++) {
      const prime = <u64>primes[i];
      const quotient = base / prime;
      const before = <u32>(quotient % 2310);
      const gap = <u32>gapAfter[before];
      const offset = (quotient + gap) * prime - base;
      end = inline.always(keepIfInside(end, prime, offset, before + gap, span));
    }
    return end;
  }

  private advance30(end: usize): usize {
    return inline.always(advance(this, end, 30));
  }

  private advance210(end: usize): usize {
    return inline.always(advance(this, end, 210));
  }
}

/** Appends a walk to a list, without a branch, and gives the list's new end. */
function keepIfInside(end: usize, prime: u64, offset: u64, multiplier: u32, span: u64): usize {
  const walk = changetype<Walk>(end);
  walk.prime = <u32>prime;
  walk.offset = <u32>offset;
  walk.multiplier = select(multiplier - 2310, multiplier, multiplier >= 2310);
  return end + usize(offset < span) * offsetof<Walk>();
}

/** Files one multiple of each walk, and drops those that then leave the window. The modulus is a constant. */
function advance(buckets: Buckets, end: usize, modulus: u32): usize {
  const span = <u64>buckets.span;
  const planeOf = buckets.planeOf;
  const tops = buckets.tops;
  const origin = buckets.origin;
  const gapAfter = wheel2310.gapAfter;
  let kept = buckets.walks;
  for (let at = kept; at < end; at += offsetof<Walk>()) {
    const walk = changetype<Walk>(at);
    const prime = <u64>walk.prime;
    const offset = walk.offset;
    const multiplier = walk.multiplier;
    const gap = <u32>gapAfter[multiplier];
    kept = inline.always(keepIfInside(kept, prime, prime * gap + offset, multiplier + gap, span));

    const row = offset / modulus;
    const bit = planeOf[offset - row * modulus] + row;
    const top = tops[bit >> REGION_SHIFT] + 4;
    store<u32>(top - 4, bit);
    tops[bit >> REGION_SHIFT] = top;
    if ((top & (BUCKET_BYTES - 1)) !== 0) continue;
    tops[bit >> REGION_SHIFT] = top - BUCKET_BYTES;
    inline.always(empty(top - BUCKET_BYTES, top, origin));
  }
  return kept;
}

function empty(bottom: usize, top: usize, origin: u32): void {
  for (let at = bottom; at < top; at += 4) inline.always(crossOut(origin + load<u32>(at)));
}
