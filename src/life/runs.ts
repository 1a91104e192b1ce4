// Runs of live cells, the form in which cells go to and from files and iterators.
import type { Region } from "./region.js";

/** Live cells side by side: x, y and length, for one run after another. */
export type Runs = readonly number[];

/** Runs are handed on in batches of about so many numbers. */
export const BATCH_LENGTH = 3 * 4096;

/** The runs of a region whose cells are `bytes` of 0 and 1. */
export function* runsOfBytes(bytes: Uint8Array, { x, y, width, height }: Region): Generator<Runs> {
  const edges = new Array<number>(width + 1);
  for (let row = 0; row < height && width > 0; ) {
    const runs: number[] = [];
    for (; row < height && runs.length < BATCH_LENGTH; row++) {
      const count = findEdges(bytes, row * width, width, edges);
      for (let i = 0; i < count; i += 2) runs.push(x + edges[i], y + row, edges[i + 1] - edges[i]);
    }
    yield runs;
  }
}

/** Lists where a row's runs start and end. It takes no branch on a cell, which a soup would make unpredictable. */
function findEdges(bytes: Uint8Array, start: number, width: number, edges: number[]): number {
  let count = 0;
  let previous = 0;
  for (let i = 0; i < width; i++) {
    const cell = bytes[start + i];
    edges[count] = i;
    count += cell ^ previous;
    previous = cell;
  }
  edges[count] = width;
  return count;
}

/** The cells of runs. A generator would take twice as long. */
export class CellIterator implements IterableIterator<[x: number, y: number]> {
  readonly #batches: Iterator<Runs>;
  #runs: Runs = [];
  #at = 0;
  #along = 0;

  constructor(batches: Iterable<Runs>) {
    this.#batches = batches[Symbol.iterator]();
  }

  next(): IteratorResult<[x: number, y: number]> {
    const done = this.#at === this.#runs.length && !this.#takeBatch();
    // One result object for both cases, so that the engine can do without it.
    return { done, value: done ? undefined : this.#takeCell() } as IteratorResult<[number, number]>;
  }

  #takeCell(): [x: number, y: number] {
    const runs = this.#runs;
    const at = this.#at;
    const along = this.#along;
    // Where a run ends is unpredictable too.
    const isLast = +(along + 1 === runs[at + 2]);
    this.#at = at + 3 * isLast;
    this.#along = (along + 1) & (isLast - 1);
    return [runs[at] + along, runs[at + 1]];
  }

  #takeBatch(): boolean {
    for (let batch = this.#batches.next(); !batch.done; batch = this.#batches.next()) {
      this.#runs = batch.value;
      this.#at = 0;
      if (batch.value.length > 0) return true;
    }
    return false;
  }

  [Symbol.iterator](): this {
    return this;
  }
}

// Gives it take, map and the other iterator helpers on hosts that have them.
Object.setPrototypeOf(CellIterator.prototype, Object.getPrototypeOf(Object.getPrototypeOf([].values())));
