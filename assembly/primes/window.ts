// Counts or lists the primes from 7 on in one window, in short steps.
import { Bitmap, countBits, lowestNumber, newBitmap, WORD_SPAN } from "./bitmap";
import { squareRoot } from "./math";
import { lastPatternPrime } from "./patterns";
import { passesMillerRabin } from "./primality";
import { Sieve, wheelForCounting } from "./sieve";
import { countTuplets, keepTuplets, planesWithoutMembers } from "./tuplets";
import { wheel30 } from "./wheel";
import { clearWorkspace } from "./workspace";

/** Where the root is this many times the window's width, testing survivors beats finding all the sieving primes. */
const MIN_ROOT_PER_WIDTH: u64 = 300;
/** Such a window is sieved with the primes up to this many times its width. More would cost more than they save. */
const BOUND_PER_WIDTH: u64 = 4;
/** With a root below this, the sieving primes are too few to matter. */
const MIN_ROOT_FOR_TESTING: u64 = 1 << 12;
/** About a millisecond of Miller–Rabin. */
const WORDS_PER_STEP: u32 = 64;

let sieve = changetype<Sieve>(0);
let isSieving = false;
/** Null where the planes give the count, and nothing else is wanted. */
let bitmap: Bitmap | null = null;
let tupletSize: u32 = 1;
/** The first word whose survivors still need a test. */
let untested: u32 = 0;

export function startWindow(start: u64, stop: u64, tuplet: u32, wantsBitmap: bool): void {
  clearWorkspace();
  const width = stop - start + 1;
  const root = squareRoot(stop);
  const needsTests = root > max(MIN_ROOT_FOR_TESTING, width * MIN_ROOT_PER_WIDTH);
  const bound = needsTests ? <u32>(width * BOUND_PER_WIDTH) : root;
  // Sieving primes cross themselves out of the planes, and only a bitmap gets them back.
  const needsBitmap = wantsBitmap || needsTests || (tuplet > 1 && start <= max(bound, lastPatternPrime));
  const keepsPlanes = needsBitmap || tuplet > 1;
  const wheel = needsBitmap ? wheel30 : wheelForCounting(width, bound, keepsPlanes);
  sieve = Sieve.create(start, stop, bound, wheel, keepsPlanes, planesWithoutMembers(wheel, tuplet));
  isSieving = true;
  bitmap = needsBitmap ? newBitmap(sieve.wordCount) : null;
  tupletSize = tuplet;
  untested = needsTests ? 0 : sieve.wordCount;
}

function dropComposites(survivors: Bitmap, end: u32): void {
  for (; untested < end; untested++) {
    const base = sieve.base + untested * WORD_SPAN;
    for (let bits = survivors[untested]; bits !== 0; bits &= bits - 1) {
      if (!passesMillerRabin(base + lowestNumber(bits))) survivors[untested] ^= bits & -bits;
    }
  }
}

/** Gives false once the window is done. */
export function stepWindow(): bool {
  if (isSieving && sieve.step()) return true;
  if (!bitmap) return false;
  const survivors = changetype<Bitmap>(bitmap);
  if (isSieving) {
    isSieving = false;
    sieve.writeBitmap(survivors);
  }
  dropComposites(survivors, min(sieve.wordCount, untested + WORDS_PER_STEP));
  if (untested < sieve.wordCount) return true;
  if (tupletSize > 1) keepTuplets(survivors, sieve.wordCount, tupletSize);
  return false;
}

export function windowCount(): f64 {
  if (bitmap) return countBits(changetype<Bitmap>(bitmap), sieve.wordCount);
  if (tupletSize > 1) return countTuplets(sieve.wheel, sieve.planes, sieve.stride, sieve.planeBytes, tupletSize);
  return sieve.count;
}

/** It starts at the multiple of 30 at or below the window's start. */
export function windowBitmap(): usize {
  return changetype<usize>(bitmap);
}

export function windowBitmapBytes(): u32 {
  return 8 * sieve.wordCount;
}
