// A bounded board. assembly/life/board.ts describes its rows.
import { LimitError } from "../core/errors.js";
import { SCRATCH_BYTES } from "./kernel.js";
import { piecesOf, type Region } from "./region.js";
import type { Shape } from "./rule.js";
import type { Segments } from "./segments.js";
import type { Settings } from "./settings.js";
import { copyOf } from "./slab.js";
import { Universe } from "./universe.js";
import { Workspace } from "./workspace.js";

/** A board with more than this in its rows is too slow to copy in and out, and gets an instance of its own. */
const MAX_SHARED_BYTES = 4 << 20;
/** The bytes of rows that the kernel steps in a millisecond, roughly. */
export const BYTES_PER_MS = 12e6;
const SLICE_MS = 5;
/** Fewer would not pay for bringing a large board through the cache, and more would hold 16384² up for over 20 ms. */
const MIN_SLICE_GENERATIONS = 6;
/** Each generation costs about as much as so many more bytes, which counts on tiny boards. */
const OVERHEAD_BYTES = 512;
/** A shorter step does not look for a cycle. */
const MIN_CYCLE_GENERATIONS = 1n << 16n;
/** A look costs a few generations' time, so it comes only after so many. */
const LOOK_EVERY = 1024n;

/** The bytes from one row to the next: its vectors and two seams. A multiple of 256 would crowd the cache's sets. */
export function strideOf(width: number): number {
  const bytes = (Math.ceil(width / 128) + 2) * 16;
  return bytes % 256 === 0 ? bytes + 16 : bytes;
}

/** How many generations of so many bytes of rows to step at a time. An odd number would cost a copy of the rows. */
export function sliceOf(bytes: number): number {
  const fitting = (SLICE_MS * BYTES_PER_MS) / (bytes + OVERHEAD_BYTES);
  return Math.max(MIN_SLICE_GENERATIONS, 1 << (31 - Math.clz32(fitting | 1)));
}

/** Brent's cycle search: each state is compared with a saved one, which is replaced at doubling intervals. */
interface CycleSearch {
  saved: Int32Array;
  since: bigint;
  nextLook: bigint;
  patience: bigint;
}

export class Board extends Universe {
  readonly shape: Shape;
  readonly stride: number;
  /** Rises whenever the cells change. */
  version = 0;
  readonly #vectors: number;
  readonly #sliceGenerations: bigint;
  /** The rows while they are not in a workspace. Null for a board that has not been touched. */
  #parked: Uint8Array | null;
  /** Where the rows are in the workspace. */
  #address = 0;
  #needsMending = true;
  #search: CycleSearch | null = null;
  /** A multiple of the period, once the board is known to repeat. */
  #period: bigint | null = null;

  constructor(settings: Settings, shape: Shape, rows: Uint8Array | null = null) {
    super(settings);
    this.shape = shape;
    this.stride = strideOf(shape.width);
    this.#vectors = Math.ceil(shape.width / 128);
    this.#parked = rows;
    this.#sliceGenerations = BigInt(sliceOf(this.byteLength));
    // The rows, and a copy of them while they wait or are stepped on other threads.
    const needed = 2 * this.byteLength;
    if (needed > (settings.maxMemoryBytes ?? needed)) {
      throw new LimitError(`this board needs ${needed} bytes, more than maxMemoryBytes (${settings.maxMemoryBytes})`);
    }
  }

  get byteLength(): number {
    return this.stride * this.shape.height;
  }

  get(x: number, y: number): boolean {
    const bytes = this.workspace?.bytes ?? this.#parked;
    const bit = (x / this.#vectors) | 0;
    return bytes !== null && ((bytes[this.#byteOf(x, y, bit)] >> (bit & 7)) & 1) === 1;
  }

  set(x: number, y: number, alive: boolean): void {
    const bytes = this.workspace?.bytes ?? this.#parked ?? this.enter().bytes;
    const bit = (x / this.#vectors) | 0;
    const at = this.#byteOf(x, y, bit);
    bytes[at] = alive ? bytes[at] | (1 << (bit & 7)) : bytes[at] & ~(1 << (bit & 7));
    this.#edited();
  }

  #byteOf(x: number, y: number, bit: number): number {
    return this.#address + y * this.stride + (x - bit * this.#vectors + 1) * 16 + (bit >> 3);
  }

  #edited(): void {
    this.version++;
    this.#needsMending = true;
    this.#search = null;
    this.#period = null;
  }

  /** A view of the rows, good until any universe is next used. */
  rows(): Uint8Array {
    if (this.workspace === null && this.#parked !== null) return this.#parked;
    return this.enter().view(this.#address, this.byteLength);
  }

  /** Takes bands of rows that were stepped elsewhere, from the top down. */
  acceptBands(bands: readonly Uint8Array[], generations: bigint, remaining: bigint): bigint {
    const rows = this.rows();
    let offset = 0;
    for (const band of bands) {
      rows.set(band, offset);
      offset += band.length;
    }
    this.#needsMending = true;
    return this.#stepped(generations, remaining);
  }

  advance(generations: bigint): bigint {
    const { kernel } = this.enter();
    const count = generations < this.#sliceGenerations ? generations : this.#sliceGenerations;
    if (this.#needsMending) kernel.mendBoard();
    this.#needsMending = false;
    kernel.stepBoard(Number(count), 0, this.shape.height);
    return this.#stepped(count, generations);
  }

  /** Counts `count` of the `wanted` generations, and all the whole periods in the rest. Returns their sum. */
  #stepped(count: bigint, wanted: bigint): bigint {
    this.version++;
    const rest = wanted - count;
    const { method, maxMemoryBytes = Number.POSITIVE_INFINITY } = this.settings;
    // The search keeps a third copy of the rows.
    if (rest < MIN_CYCLE_GENERATIONS || method === "direct" || 3 * this.byteLength > maxMemoryBytes)
      this.#search = null;
    else this.#period ??= this.#findPeriod(count);
    const done = this.#period === null ? count : wanted - (rest % this.#period);
    this.generation += done;
    return done;
  }

  #findPeriod(generations: bigint): bigint | null {
    const search = this.#search;
    if (search !== null) {
      search.since += generations;
      if (search.since < search.nextLook) return null;
      search.nextLook = search.since + LOOK_EVERY;
    }
    this.population();
    const { buffer, byteOffset, length } = this.rows();
    const state = new Int32Array(buffer, byteOffset, length / 4);
    if (search !== null) {
      let same = 0;
      while (same < state.length && state[same] === search.saved[same]) same++;
      if (same === state.length) return search.since;
      if (search.since < search.patience) return null;
    }
    this.#search = { saved: state.slice(), since: 0n, nextLook: LOOK_EVERY, patience: 2n * (search?.since ?? 0n) };
    return null;
  }

  /** Also clears the bits that are not cells. */
  population(): number {
    this.#needsMending = true;
    return this.enter().kernel.tidyBoard();
  }

  bounds(): Region | null {
    const workspace = this.enter();
    if (!workspace.kernel.measureBoard()) return null;
    const sides = workspace.numbers;
    // As small integers, which the engine keeps unboxed.
    const x = sides[0] | 0;
    const y = sides[1] | 0;
    return { x, y, width: (sides[2] | 0) - x, height: (sides[3] | 0) - y };
  }

  clone(): Board {
    const copy = new Board(this.settings, this.shape, copyOf(this.rows()));
    copy.generation = this.generation;
    return copy;
  }

  segments(region: Region): Iterable<Segments> {
    const isSmall = region.width * region.height <= SCRATCH_BYTES;
    return isSmall ? [this.readSegments(region)] : this.clone().#segmentsByPiece(region);
  }

  *#segmentsByPiece(region: Region): Generator<Segments> {
    for (const piece of piecesOf(region)) yield this.readSegments(piece);
  }

  protected moveIn(): Workspace {
    const isLarge = this.byteLength > MAX_SHARED_BYTES;
    const workspace = isLarge ? new Workspace() : Workspace.claim(this);
    const { width, height, edges } = this.shape;
    workspace.kernel.openBoard(width, height, this.stride, edges === "wrap", edges === "wrap");
    this.#address = workspace.kernel.boardAddress();
    if (this.#parked !== null) workspace.bytes.set(this.#parked, this.#address);
    if (isLarge) this.#parked = null;
    return workspace;
  }

  moveOut(workspace: Workspace): void {
    const rows = workspace.view(this.#address, this.byteLength);
    if (this.#parked === null) this.#parked = copyOf(rows);
    else this.#parked.set(rows);
    this.#address = 0;
    this.workspace = null;
  }

  plot(x: number, y: number, span: number, columns: number, rows: number): void {
    this.enter().kernel.plotBoard(x, y, span, columns, rows);
  }

  protected writeScratch({ x, y, width, height }: Region): void {
    this.enter().kernel.writeBoard(x, y, width, height);
    this.#edited();
  }

  protected addScratchSegments(count: number, dx: number, dy: number): void {
    this.enter().kernel.addBoardSegments(count, dx, dy);
    this.#edited();
  }
}
