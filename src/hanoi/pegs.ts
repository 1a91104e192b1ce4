import { PEG_NAMES, type Tower } from "./puzzle.js";
import type { Transfer } from "./transfer.js";

export interface HanoiDisk {
  /** 1 is the smallest. */
  size: number;
  /** From 0. */
  color: number;
}

export interface HanoiMove extends HanoiDisk {
  from: string;
  to: string;
}

/** The disks on each peg, bottom first, by the peg's name. */
export type HanoiState = Record<string, HanoiDisk[]>;

const COLOR_BITS = 2;
const COLOR_MASK = (1 << COLOR_BITS) - 1;

/** The stacks of disks, side by side in one array. A disk is its size and its colour in one number. */
export class Pegs {
  readonly #disks: Uint16Array;
  readonly #stride: number;
  /** Where each peg's next disk goes. */
  readonly #tops: number[] = [];

  constructor({ sizes, colors, pegs }: Tower) {
    this.#stride = sizes * colors;
    this.#disks = new Uint16Array(this.#stride * pegs);
    for (let peg = 0; peg < pegs; peg++) this.#tops.push(peg * this.#stride);
    for (let size = sizes; size > 0; size--) {
      for (let color = 0; color < colors; color++) this.#disks[this.#tops[0]++] = (size << COLOR_BITS) | color;
    }
  }

  move(from: number, to: number): HanoiMove {
    const disk = this.#disks[--this.#tops[from]];
    this.#disks[this.#tops[to]++] = disk;
    return { from: PEG_NAMES[from], to: PEG_NAMES[to], size: disk >> COLOR_BITS, color: disk & COLOR_MASK };
  }

  /** A whole transfer at once. Its largest size moves once and so turns over; the others move an even number of times. */
  skip({ sizes, copies, from, to }: Transfer): void {
    const smaller = (sizes - 1) * copies;
    this.#tops[from] -= smaller;
    const smallerStart = this.#tops[from];
    for (let copy = 0; copy < copies; copy++) this.move(from, to);
    this.#disks.copyWithin(this.#tops[to], smallerStart, smallerStart + smaller);
    this.#tops[to] += smaller;
  }

  get state(): HanoiState {
    const state: HanoiState = {};
    for (const [peg, top] of this.#tops.entries()) {
      const disks: HanoiDisk[] = [];
      for (let at = peg * this.#stride; at < top; at++) {
        disks.push({ size: this.#disks[at] >> COLOR_BITS, color: this.#disks[at] & COLOR_MASK });
      }
      state[PEG_NAMES[peg]] = disks;
    }
    return state;
  }
}
