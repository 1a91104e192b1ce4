// What all the parts of one count share: x, y and z, the table of π up to √x, and the primes up to y.

import { Bitmap, newBitmap, WORD_SPAN } from "../bitmap";
import { decode } from "../decode";
import { sieveInto, WINDOW_SPAN } from "../listing";
import { squareRoot } from "../math";
import { newTable, Table } from "../table";
import { countWords, rank } from "./rank";

export let x: u64 = 0;
/** Primes up to y are sieved out by the tree of φ. It is at least the cube root of x. */
export let y: u32 = 0;
/** The tree is cut where the divisor passes z, which is from y to √x. */
export let z: u32 = 0;
export let rootX: u32 = 0;

export let piBitmap = changetype<Bitmap>(0);
export let piCounts = changetype<Table<u32>>(0);
/** `primes[b]` is the b-th prime, from b = 4 to π(y). */
export let primes = changetype<Table<u32>>(0);
export let reciprocals = changetype<Table<f64>>(0);

let sievedWords: u32 = 0;
let primesSoFar: u32 = 0;

/** π(n), for n from 5 to √x. Below 5 it gives 3. */
export function pi(n: u32): u32 {
  assert(n <= rootX);
  const bitmap = piBitmap;
  const counts = piCounts;
  return inline.always(rank(bitmap, counts, n));
}

export function startTables(limit: u64, primeLimit: u32, divisorLimit: u32): void {
  x = limit;
  y = primeLimit;
  z = divisorLimit;
  rootX = squareRoot(x);
  assert(x / y / y <= y && y <= z && z <= rootX);
  piBitmap = newBitmap(rootX / WORD_SPAN + 1);
  piCounts = newTable<u32>(rootX / WORD_SPAN + 1);
  sievedWords = 0;
  primesSoFar = 3;
}

/** Gives false once the tables are complete. */
export function stepTables(): bool {
  const start = <u64>sievedWords * WORD_SPAN;
  const stop = min<u64>(rootX, start + WINDOW_SPAN - 1);
  const wordCount = sieveInto(piBitmap.from(sievedWords), start, stop);
  primesSoFar = countWords(piBitmap.from(sievedWords), piCounts.from(sievedWords), wordCount, primesSoFar);
  sievedWords += wordCount;
  if (stop < rootX) return true;

  // Decoding goes on to the end of y's word.
  primes = newTable<u32>(pi(y) + 64);
  reciprocals = newTable<f64>(pi(y) + 1);
  decode<u32>(piBitmap, y / WORD_SPAN + 1, 0, primes.from(4));
  for (let b: u32 = 4, last = pi(y); b <= last; b++) reciprocals[b] = 1 / <f64>primes[b];
  return false;
}
