import { checkBigInteger, checkInteger, checkNumber, checkOptions, outOfRange, wrongType } from "../core/checks.js";
import { seedOrDrawn } from "../core/seed.js";
import { Board } from "./board.js";
import { MAX_AREA, MAX_BULK_CELLS, MAX_LEVELS } from "./limits.js";
import { Plane } from "./plane.js";
import {
  checkBytes,
  checkRegion,
  type ExactRegion,
  isExact,
  mapRegion,
  NOWHERE,
  overlap,
  type Region,
} from "./region.js";
import { type RenderOptions, render } from "./render.js";
import type { Edges } from "./rule.js";
import { CellIterator } from "./segments.js";
import { type LifeOptions, type Settings, settingsOf } from "./settings.js";
import { type LifeSnapshot, restoreUniverse, snapshotOf } from "./snapshot.js";
import { Universe } from "./universe.js";

export interface RandomizeOptions {
  /**
   * The chance that a cell is alive.
   * @default 0.5
   */
  density?: number;
  /** From 0 to 2^53 − 1. The same seed gives a region of the same size the same cells. Without it, one is drawn. */
  seed?: number;
  /**
   * The cells to replace. The infinite plane needs it.
   * @default the whole board
   */
  region?: Region;
}

/** What numbers cannot always hold. */
export interface ExactState {
  population: bigint;
  generation: bigint;
  bounds: ExactRegion | null;
}

const { MAX_SAFE_INTEGER } = Number;

function toNumber(name: string, exact: number | bigint): number {
  const value = Number(exact);
  if (Number.isSafeInteger(value)) return value;
  throw new RangeError(`${name} is past 2^53 - 1, which a number cannot hold exactly; read life.exact.${name}`);
}

function checkArea(region: Region, limit: number): Region {
  if (region.width * region.height <= limit) return region;
  throw new RangeError(`region must have at most ${limit} cells, got ${region.width} × ${region.height}`);
}

export function checkGenerations(value: unknown): bigint {
  const generations = checkBigInteger("generations", value, 0n);
  if (typeof value === "number" || generations <= 1n << BigInt(MAX_LEVELS)) return generations;
  throw outOfRange("generations", `at most 2^${MAX_LEVELS}`, value);
}

function emptyUniverse(settings: Settings): Universe {
  return settings.shape ? new Board(settings, settings.shape) : new Plane(settings);
}

export function universeOf(life: unknown): Universe {
  if (life instanceof Life) return life.universe;
  throw wrongType("life", "a Life", life);
}

/** A universe of Conway's Life, or of any B/S rule: a bounded board or the infinite plane. x runs right and y down. */
export class Life {
  #universe: Universe;

  constructor(options?: LifeOptions);
  /** @internal */
  constructor(universe: Universe);
  constructor(options?: LifeOptions | Universe) {
    this.#universe = options instanceof Universe ? options : emptyUniverse(settingsOf(options));
  }

  /** The universe that a snapshot was taken of. */
  static restore(snapshot: LifeSnapshot): Life {
    return new Life(restoreUniverse(snapshot));
  }

  /** @internal */
  get universe(): Universe {
    return this.#universe;
  }

  /** Such as "B3/S23". */
  get rule(): string {
    return this.#universe.settings.rule.name;
  }

  /** Undefined on the infinite plane, as are `height` and `edges`. */
  get width(): number | undefined {
    return this.#universe.settings.shape?.width;
  }

  get height(): number | undefined {
    return this.#universe.settings.shape?.height;
  }

  get edges(): Edges | undefined {
    return this.#universe.settings.shape?.edges;
  }

  /** @throws RangeError past 2^53 − 1, as do `population` and `bounds`. `exact` has them at any size. */
  get generation(): number {
    return toNumber("generation", this.#universe.generation);
  }

  get population(): number {
    return toNumber("population", this.#universe.population());
  }

  /** The smallest rectangle around the live cells, or null if there are none. */
  get bounds(): Region | null {
    const bounds = this.#universe.bounds();
    if (bounds === null || !isExact(bounds)) return bounds;
    const { x, y, width, height } = bounds;
    // The last cell needs exact coordinates too.
    toNumber("bounds", x + width - 1n);
    toNumber("bounds", y + height - 1n);
    return mapRegion(bounds, (exact) => toNumber("bounds", exact));
  }

  /** The population, generation and bounds in bigints. */
  get exact(): ExactState {
    const universe = this.#universe;
    const bounds = universe.bounds();
    const population = BigInt(universe.population());
    return { population, generation: universe.generation, bounds: bounds && mapRegion(bounds, BigInt) };
  }

  #checkCell(x: number, y: number): void {
    const { shape } = this.#universe.settings;
    checkInteger("x", x, shape ? 0 : -MAX_SAFE_INTEGER, shape ? shape.width - 1 : MAX_SAFE_INTEGER);
    checkInteger("y", y, shape ? 0 : -MAX_SAFE_INTEGER, shape ? shape.height - 1 : MAX_SAFE_INTEGER);
  }

  /** The whole of a board; on the plane, the live cells. */
  get #extent(): Region {
    const { shape } = this.#universe.settings;
    return shape ? { x: 0, y: 0, width: shape.width, height: shape.height } : (this.bounds ?? NOWHERE);
  }

  #checkRegion(value: unknown): Region {
    const region = checkRegion(value);
    const { x, y, width, height } = region;
    const { shape } = this.#universe.settings;
    if (!shape || (x >= 0 && y >= 0 && x + width <= shape.width && y + height <= shape.height)) return region;
    const board = `${shape.width} × ${shape.height}`;
    throw new RangeError(`region must lie on the ${board} board, got ${width} × ${height} at (${x}, ${y})`);
  }

  /** Whether a cell is alive. */
  get(x: number, y: number): boolean {
    this.#checkCell(x, y);
    return this.#universe.get(x, y);
  }

  set(x: number, y: number, alive: boolean | 0 | 1 = true): void {
    this.#checkCell(x, y);
    if (typeof alive !== "boolean" && alive !== 0 && alive !== 1) throw wrongType("alive", "true or false", alive);
    this.#universe.set(x, y, Boolean(alive));
  }

  /** Kills every cell, and starts again from generation 0. */
  clear(): void {
    this.#universe = emptyUniverse(this.#universe.settings);
  }

  clone(): Life {
    return new Life(this.#universe.clone());
  }

  /** Replaces the cells of a region with a soup. */
  randomize(options?: RandomizeOptions): void {
    const { density = 0.5, seed, region } = checkOptions("options", options, ["density", "seed", "region"]);
    const where = region === undefined && this.width ? this.#extent : this.#checkRegion(region);
    this.#universe.randomize(checkArea(where, MAX_AREA), checkNumber("density", density, 0, 1), seedOrDrawn(seed));
  }

  /** @throws LimitError if the pattern outgrows `maxMemoryBytes`. It stays whole, at the generation it reports. */
  step(generations: number | bigint = 1): void {
    for (let left = checkGenerations(generations); left > 0n; ) left -= this.#universe.advance(left);
  }

  /** The cells that are alive now, in all or in a region, row by row. Later changes do not affect the iterator. */
  cells(region?: Region): IterableIterator<[x: number, y: number]> {
    const where = region === undefined ? (this.bounds ?? NOWHERE) : checkRegion(region);
    return new CellIterator(this.#universe.segments(this.width ? overlap(where, this.#extent) : where, false));
  }

  /** One byte a cell, row by row: 1 if it is alive. Without a region, the whole board, or `bounds` on the plane. */
  read(region?: Region): Uint8Array {
    return this.#universe.read(
      checkArea(region === undefined ? this.#extent : this.#checkRegion(region), MAX_BULK_CELLS),
    );
  }

  /** Replaces the cells of a region: one byte a cell, row by row, where any but 0 is alive. */
  write(region: Region, bytes: Uint8Array | Uint8ClampedArray): void {
    const where = checkArea(this.#checkRegion(region), MAX_BULK_CELLS);
    this.#universe.write(where, checkBytes("bytes", bytes, where.width * where.height));
  }

  /** The universe as data for `postMessage`. `Life.restore` takes it back. */
  snapshot(): LifeSnapshot {
    return snapshotOf(this.#universe);
  }

  /** Fills `pixels`, such as `ImageData.data`, with four bytes a pixel. Whatever is off a board is drawn dead. */
  render(pixels: Uint8ClampedArray | Uint8Array, options: RenderOptions): void {
    render(this.#universe, pixels, options);
  }
}
