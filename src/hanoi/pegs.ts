import { PEG_NAMES, type Tower } from "./puzzle.js";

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
/** Stands for the table, as if it were a disk of size 0. */
const NO_DISK = 0;

/** The stacks as linked lists, so that a tower of any height moves at once. A disk is its size and colour in one number. */
export class Pegs {
  /** For each disk, the one that it lies on. */
  readonly #below: number[];
  readonly #tops: number[];

  constructor({ sizes, colors, pegs }: Tower) {
    this.#below = new Array<number>((sizes + 1) << COLOR_BITS);
    this.#tops = new Array<number>(pegs);
    for (let peg = 0; peg < pegs; peg++) this.#tops[peg] = NO_DISK;
    for (let size = sizes; size > 0; size--) {
      for (let color = 0; color < colors; color++) this.#put((size << COLOR_BITS) | color, 0);
    }
  }

  #put(disk: number, peg: number): void {
    this.#below[disk] = this.#tops[peg];
    this.#tops[peg] = disk;
  }

  #take(peg: number): number {
    const disk = this.#tops[peg];
    this.#tops[peg] = this.#below[disk];
    return disk;
  }

  move(from: number, to: number): HanoiMove {
    const disk = this.#take(from);
    this.#put(disk, to);
    return { from: PEG_NAMES[from], to: PEG_NAMES[to], size: disk >> COLOR_BITS, color: disk & COLOR_MASK };
  }

  moveSeveral(count: number, from: number, to: number): void {
    for (let moved = 0; moved < count; moved++) this.#put(this.#take(from), to);
  }

  /** A whole transfer at once. Its largest size moves once and so turns over; the others move an even number of times. */
  skip(sizes: number, copies: number, from: number, to: number): void {
    if (sizes === 1) {
      this.moveSeveral(copies, from, to);
      return;
    }
    const smallest = this.#tops[from];
    const aboveLargest = this.#lowestOfSize((smallest >> COLOR_BITS) + sizes - 2);
    this.#tops[from] = this.#below[aboveLargest];
    this.moveSeveral(copies, from, to);
    this.#below[aboveLargest] = this.#tops[to];
    this.#tops[to] = smallest;
  }

  /** For a size whose disks all lie together. */
  #lowestOfSize(size: number): number {
    let disk = size << COLOR_BITS;
    while (this.#below[disk] >> COLOR_BITS === size) disk = this.#below[disk];
    return disk;
  }

  #disksOn(peg: number): HanoiDisk[] {
    let height = 0;
    for (let disk = this.#tops[peg]; disk !== NO_DISK; disk = this.#below[disk]) height++;
    const disks = new Array<HanoiDisk>(height);
    for (let disk = this.#tops[peg]; disk !== NO_DISK; disk = this.#below[disk]) {
      disks[--height] = { size: disk >> COLOR_BITS, color: disk & COLOR_MASK };
    }
    return disks;
  }

  get state(): HanoiState {
    const state: HanoiState = { A: this.#disksOn(0), B: this.#disksOn(1), C: this.#disksOn(2) };
    for (let peg = 3; peg < this.#tops.length; peg++) state[PEG_NAMES[peg]] = this.#disksOn(peg);
    return state;
  }
}
