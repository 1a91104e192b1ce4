// Segments: the form in which cells go to and from files and iterators. One holds a stretch of a row as the bits of an
// integer, so a soup takes few of them, and empty space none.
import { lowestBit } from "../core/bits.js";
import { NOWHERE, type Region } from "./region.js";

/** x, y and cells, for one segment after another. Bit i of the cells is the cell at x + i. At least one is alive. */
export type Segments = readonly number[];

/** More bits would not be a small integer in every engine. */
export const SEGMENT_CELLS = 30;
/** Segments are handed on in batches of about so many numbers. */
export const BATCH_LENGTH = 3 * 4096;

/** Adds live cells side by side, to the last segment if they fit there. */
export function addRun(segments: number[], x: number, y: number, length: number): void {
  const last = segments.length - 3;
  if (last >= 0 && segments[last + 1] === y && x >= segments[last] && x - segments[last] + length <= SEGMENT_CELLS) {
    segments[last + 2] |= ((1 << length) - 1) << (x - segments[last]);
    return;
  }
  for (let done = 0; done < length; done += SEGMENT_CELLS) {
    segments.push(x + done, y, -1 >>> (32 - Math.min(length - done, SEGMENT_CELLS)));
  }
}

export function boundsOfSegments(batches: Iterable<Segments>): Region {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const segments of batches) {
    for (let i = 0; i < segments.length; i += 3) {
      left = Math.min(left, segments[i] + lowestBit(segments[i + 2]));
      right = Math.max(right, segments[i] + (32 - Math.clz32(segments[i + 2])));
      top = Math.min(top, segments[i + 1]);
      bottom = Math.max(bottom, segments[i + 1] + 1);
    }
  }
  return left > right ? NOWHERE : { x: left, y: top, width: right - left, height: bottom - top };
}

/** The live cells of segments. A generator would take twice as long. */
export class CellIterator implements IterableIterator<[x: number, y: number]> {
  readonly #batches: Iterator<Segments>;
  #segments: Segments = [];
  #next = 0;
  #x = 0;
  #y = 0;
  /** Those of the current segment that are still to come. */
  #cells = 0;

  constructor(batches: Iterable<Segments>) {
    this.#batches = batches[Symbol.iterator]();
  }

  next(): IteratorResult<[x: number, y: number]> {
    const done = this.#cells === 0 && !this.#takeSegment();
    const cells = this.#cells;
    this.#cells = cells & (cells - 1);
    // One result object for both cases, so that the engine can do without it.
    return { done, value: done ? undefined : [this.#x + lowestBit(cells), this.#y] } as IteratorResult<
      [number, number]
    >;
  }

  #takeSegment(): boolean {
    while (this.#next === this.#segments.length) {
      const batch = this.#batches.next();
      if (batch.done) return false;
      this.#segments = batch.value;
      this.#next = 0;
    }
    this.#x = this.#segments[this.#next++];
    this.#y = this.#segments[this.#next++];
    this.#cells = this.#segments[this.#next++];
    return true;
  }

  [Symbol.iterator](): this {
    return this;
  }
}

// Gives it take, map and the other iterator helpers on hosts that have them.
Object.setPrototypeOf(CellIterator.prototype, Object.getPrototypeOf(Object.getPrototypeOf([].values())));
