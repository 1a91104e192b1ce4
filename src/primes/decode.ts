// Reads bitmaps. Each block goes through the kernel by itself, so readers share no state there.
import { finish } from "../core/job.js";
import { kernel, scratch } from "./kernel.js";
import type { Numbers, Range } from "./range.js";
import { type Bitmap, BYTE_SPAN, sieveBitmap, wideningWindows } from "./windows.js";

/** Some dozens of primes at any height. */
const FIRST_WIDTH = 1020;

/** A bitmap's numbers, a block at a time. Each is a view of the scratch instance, to be used at once. */
export function* blocksOf({ base, bytes }: Bitmap, wantsBigints: boolean): Generator<Numbers> {
  const { memory, BLOCK, BLOCK_BYTES, NUMBERS, decodeDoubles, decodeIntegers } = scratch();
  const View = wantsBigints ? BigUint64Array : Float64Array;
  for (let offset = 0; offset < bytes.length; offset += BLOCK_BYTES.value) {
    const block = bytes.subarray(offset, offset + BLOCK_BYTES.value);
    const first = base + BigInt(offset) * BYTE_SPAN;
    new Uint8Array(memory.buffer).set(block, BLOCK.value);
    const count = wantsBigints ? decodeIntegers(block.length, first) : decodeDoubles(block.length, Number(first));
    yield new View(memory.buffer, NUMBERS.value, count);
  }
}

/** Sieves a range on this thread, no further than it is read. */
export function* lazyBitmaps(range: Range, tuplet: number): Generator<Bitmap> {
  for (const window of wideningWindows(range, FIRST_WIDTH)) {
    yield kernel.use((instance) => finish(sieveBitmap(instance, window, tuplet)));
  }
}
