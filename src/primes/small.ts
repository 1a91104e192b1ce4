// Ranges that are done before the segmented sieve would be set up. They take plain numbers, so that a public function
// can come straight here: bigints and a Job would be most of such a call's time.
import { scratch } from "./kernel.js";
import type { Integer, Numbers } from "./range.js";

/** The plain sieve takes the ranges that end by here. */
export const MAX_PLAIN_STOP = 8192;
/** Below 2^32, the numbers of a range this narrow are tested one by one. */
const MAX_TESTED_WIDTH = 512;

const isUint32 = (value: unknown): value is number => typeof value === "number" && value >>> 0 === value;

/** Takes unchecked arguments. */
export function isSmall(start: unknown, stop: unknown): boolean {
  return isUint32(start) && isUint32(stop) && (stop <= MAX_PLAIN_STOP || stop - start < MAX_TESTED_WIDTH);
}

export function countSmall(start: number, stop: number): number {
  return start > stop ? 0 : scratch().smallPrimes(start, stop);
}

let view: Uint32Array | undefined;

/** The primes that `countSmall` has just counted. The view is kept until the memory grows, which empties it. */
function counted(): Uint32Array {
  if (!view?.length) view = new Uint32Array(scratch().memory.buffer, scratch().NUMBERS.value);
  return view;
}

function copyCounted<List extends Numbers | Integer[]>(list: List, wantsBigints: boolean): List {
  const primes = counted();
  for (let i = 0; i < list.length; i++) list[i] = wantsBigints ? BigInt(primes[i]) : primes[i];
  return list;
}

export function listSmall(start: number, stop: number, wantsBigints = false): Numbers {
  const count = countSmall(start, stop);
  return copyCounted(wantsBigints ? new BigUint64Array(count) : new Float64Array(count), wantsBigints);
}

/** The same in a plain array, which takes a tenth of the time to allocate. */
export function smallBlock(start: number, stop: number, wantsBigints = false): Integer[] {
  return copyCounted(new Array<Integer>(countSmall(start, stop)), wantsBigints);
}

/** The nth prime, or null if the plain sieve may not reach it. Takes an unchecked argument. */
export function nthSmall(n: unknown): number | null {
  if (!isUint32(n) || n === 0) return null;
  // Rosser's bound, which holds from n = 6.
  const stop = n < 6 ? 11 : Math.ceil(n * Math.log(n * Math.log(n)));
  if (stop > MAX_PLAIN_STOP) return null;
  countSmall(0, stop);
  return counted()[n - 1];
}
