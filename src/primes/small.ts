// Ranges that are done before the segmented sieve would be set up.
import { scratch } from "./kernel.js";
import { asNumbers, type Numbers, type Range, type Request } from "./range.js";

/** The plain sieve takes the ranges that end by here. */
const MAX_PLAIN_STOP = 8192n;
/** Below 2^32, the numbers of a range this narrow are tested one by one. */
const MAX_TESTED_WIDTH = 64n;

export function isSmall({ start, stop }: Range): boolean {
  return stop <= MAX_PLAIN_STOP || start > stop || (stop <= 0xffff_ffffn && stop - start < MAX_TESTED_WIDTH);
}

export function countSmall({ start, stop }: Range): number {
  return start > stop ? 0 : scratch().smallPrimes(Number(start), Number(stop));
}

export function listSmall(request: Request): Numbers {
  const count = countSmall(request);
  const { memory, NUMBERS } = scratch();
  return asNumbers(new Uint32Array(memory.buffer, NUMBERS.value, count), request.wantsBigints);
}

/** The nth prime, or null if the plain sieve may not reach it. */
export function nthSmall(n: number): number | null {
  // Rosser's bound, which holds from n = 6.
  const stop = n < 6 ? 11 : Math.ceil(n * Math.log(n * Math.log(n)));
  if (stop > MAX_PLAIN_STOP) return null;
  const { memory, NUMBERS, smallPrimes } = scratch();
  return new Uint32Array(memory.buffer, NUMBERS.value, smallPrimes(0, stop))[n - 1];
}
