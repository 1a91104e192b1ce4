import { blocksOf, lazyBitmaps } from "./decode.js";
import { checkRange, type Integer, MAX_SAFE, MAX_STOP, pastSafeIntegers, type Request } from "./range.js";
import { isSmall, MAX_PLAIN_STOP, smallBlock } from "./small.js";

type Block = ArrayLike<Integer>;

/** The first block of a range that starts low. Each next one ends twice as high, up to the plain sieve's end. */
const FIRST_WIDTH = 128;

function* primesInBlocks({ start, stop, wantsBigints }: Request): Generator<Block> {
  // Low down, the first primes come without the segmented sieve, so that taking a few costs next to nothing.
  const end = Number(stop);
  let first = Number(start);
  for (let last = Math.min(end, first + FIRST_WIDTH); first <= last && isSmall(first, last); ) {
    yield smallBlock(first, last, wantsBigints);
    first = last + 1;
    last = Math.min(end, 2 * last, MAX_PLAIN_STOP);
  }
  if (first > Number(start)) start = BigInt(first);
  const outgrowsNumbers = !wantsBigints && stop > MAX_SAFE;
  const rest = { start, stop: outgrowsNumbers ? MAX_SAFE : stop };
  for (const bitmap of lazyBitmaps(rest, 1)) for (const block of blocksOf(bitmap, wantsBigints)) yield block.slice();
  if (outgrowsNumbers) throw pastSafeIntegers("the next prime", "start");
}

/** Resuming a generator for each prime would cost more than finding it. */
class PrimeIterator implements IterableIterator<Integer> {
  readonly #rest: Generator<Block> | undefined;
  #block: Block;
  #index = 0;

  constructor(first: Block, rest?: Generator<Block>) {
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
  if (isSmall(start, stop)) return new PrimeIterator(smallBlock(start as number, stop as number));
  const request =
    stop === undefined || stop === Infinity ? { ...checkRange(start, 0), stop: MAX_STOP } : checkRange(start, stop);
  return new PrimeIterator([], primesInBlocks(request));
}
