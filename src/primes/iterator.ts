import { blocksOf, lazyBitmaps } from "./decode.js";
import { checkRange, type Integer, MAX_SAFE, MAX_STOP, type Numbers, pastSafeIntegers, type Request } from "./range.js";
import { isSmall, listSmall, MAX_PLAIN_STOP, MAX_TESTED_WIDTH } from "./small.js";

function* primesInBlocks({ start, stop, wantsBigints }: Request): Generator<Numbers> {
  // Low down, the first primes come without the segmented sieve, so that taking a few costs next to nothing.
  for (const end of [Number(start) + MAX_TESTED_WIDTH - 1, MAX_PLAIN_STOP]) {
    const [first, last] = [Number(start), Math.min(end, Number(stop))];
    if (first > last || !isSmall(first, last)) break;
    yield listSmall(first, last, wantsBigints);
    start = BigInt(last + 1);
  }
  const outgrowsNumbers = !wantsBigints && stop > MAX_SAFE;
  const rest = { start, stop: outgrowsNumbers ? MAX_SAFE : stop };
  for (const bitmap of lazyBitmaps(rest, 1)) for (const block of blocksOf(bitmap, wantsBigints)) yield block.slice();
  if (outgrowsNumbers) throw pastSafeIntegers("the next prime", "start");
}

/** Resuming a generator for each prime would cost more than finding it. */
class PrimeIterator implements IterableIterator<Integer> {
  readonly #rest: Generator<Numbers> | undefined;
  #block: Numbers;
  #index = 0;

  constructor(first: Numbers, rest?: Generator<Numbers>) {
    this.#block = first;
    this.#rest = rest;
  }

  next(): IteratorResult<Integer, undefined> {
    const done = this.#index === this.#block.length && !this.#refill();
    // With one object literal, V8 can do without the object in a for…of loop.
    return { value: done ? undefined : this.#block[this.#index++], done } as IteratorResult<Integer, undefined>;
  }

  /** Ends the iteration, as leaving a loop over a generator does. */
  return(): IteratorResult<Integer, undefined> {
    this.#rest?.return(undefined);
    this.#index = this.#block.length;
    return { value: undefined, done: true };
  }

  [Symbol.iterator](): this {
    return this;
  }

  #refill(): boolean {
    for (let step = this.#rest?.next(); step?.done === false; step = this.#rest?.next()) {
      this.#block = step.value;
      this.#index = 0;
      if (step.value.length > 0) return true;
    }
    return false;
  }
}

// Gives it take, map and the other iterator helpers on hosts that have them.
Object.setPrototypeOf(PrimeIterator.prototype, Object.getPrototypeOf(Object.getPrototypeOf([].values())));

/** The primes up to `stop`, or all of them, in order and as they are asked for. */
export function primes(stop?: number): IterableIterator<number>;
export function primes(stop: bigint): IterableIterator<bigint>;
/** The primes from `start` to `stop`, both included, in order and as they are asked for. `stop` may be `Infinity`. */
export function primes(start: number, stop: number): IterableIterator<number>;
export function primes(start: bigint, stop: Integer): IterableIterator<bigint>;
export function primes(start: Integer, stop: bigint): IterableIterator<bigint>;
export function primes(first?: Integer, second?: Integer): IterableIterator<Integer>;
export function primes(first?: Integer, second?: Integer): IterableIterator<Integer> {
  const start = second === undefined ? 0 : first;
  const stop = second === undefined ? first : second;
  if (isSmall(start, stop)) return new PrimeIterator(listSmall(start as number, stop as number));
  const request =
    stop === undefined || stop === Infinity ? { ...checkRange(start, 0), stop: MAX_STOP } : checkRange(start, stop);
  return new PrimeIterator(new Float64Array(0), primesInBlocks(request));
}
