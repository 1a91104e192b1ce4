// From bitmaps to numbers. Each block goes through the kernel by itself, so readers share no state there.
import { finish } from "../core/job.js";
import { kernel, type PrimesExports } from "./kernel.js";
import { type Range, type Request, tupletsOffTheWheel } from "./range.js";
import { type Bitmap, BYTE_SPAN, sieveBitmap, wideningWindows } from "./windows.js";

export type Numbers = Float64Array | BigUint64Array;

/** Up to here, the plain sieve is done before the segmented one is set up. */
export const MAX_SMALL_STOP = 16_384n;

/** Some dozens of primes at any height. */
const FIRST_WIDTH = 1020;

/** The primes in a range that ends by MAX_SMALL_STOP. */
export function smallPrimes({ start, stop, wantsBigints }: Request): Numbers {
  return kernel.use((instance) => {
    const count = start > stop ? 0 : instance.smallPrimes(Number(start), Number(stop));
    const primes = new Uint32Array(instance.memory.buffer, instance.NUMBERS.value, count);
    return wantsBigints ? BigUint64Array.from(primes, BigInt) : new Float64Array(primes);
  });
}

/** Calls `read` with each block's numbers, which are a view that lasts only as long as that call. */
export function* readBlocks<Result>(
  { base, bytes }: Bitmap,
  wantsBigints: boolean,
  read: (numbers: Numbers, instance: PrimesExports) => Result,
): Generator<Result, void, void> {
  for (let offset = 0; offset < bytes.length; ) {
    yield kernel.use((instance) => {
      const block = bytes.subarray(offset, offset + instance.BLOCK_BYTES.value);
      const first = base + BigInt(offset) * BYTE_SPAN;
      offset += block.length;
      new Uint8Array(instance.memory.buffer).set(block, instance.BLOCK.value);
      const count = wantsBigints
        ? instance.decodeIntegers(block.length, first)
        : instance.decodeDoubles(block.length, Number(first));
      const View = wantsBigints ? BigUint64Array : Float64Array;
      return read(new View(instance.memory.buffer, instance.NUMBERS.value, count), instance);
    });
  }
}

/** Sieves a range on this thread, no further than it is read. */
export function* lazyBitmaps(range: Range, tuplet: number): Generator<Bitmap> {
  for (const window of wideningWindows(range, FIRST_WIDTH)) {
    yield kernel.use((instance) => finish(sieveBitmap(instance, window, tuplet)));
  }
}

/** 2, 3 and 5, as far as they are in the range. */
export function primesOffTheWheel(request: Request): Numbers {
  const primes = tupletsOffTheWheel(request, 1).flat();
  return request.wantsBigints ? BigUint64Array.from(primes, BigInt) : new Float64Array(primes);
}
