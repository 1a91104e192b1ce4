// The infinite plane. assembly/life/plane.ts describes how it is kept.
import { LimitError } from "../core/errors.js";
import { SCRATCH_BYTES } from "./kernel.js";
import { DEFAULT_MEMORY_BYTES } from "./limits.js";
import { Pilot } from "./pilot.js";
import {
  boundsOfTree,
  childOf,
  copyTree,
  foldTree,
  type Quadtree,
  RECORD_WORDS,
  segmentsOfTree,
  TREE_Y,
} from "./quadtree.js";
import type { ExactRegion, Region } from "./region.js";
import type { Segments } from "./segments.js";
import type { Settings } from "./settings.js";
import { Universe } from "./universe.js";
import { Workspace } from "./workspace.js";

/** What `plantTree` may add to a small tree. */
const PLANTING_RECORDS = 10;
/** A soup in the tree takes no less than this. */
const BYTES_PER_RANDOM_CELL = 0.2;
/** Listing cells takes a copy of the region or of the whole tree. One tile of that costs as much as so many cells. */
const CELLS_READ_PER_TILE = 8192;
/** A pattern of so few segments waits as those, in the kernel's coordinates. That is quicker than a tree. */
const MAX_PARKED_SEGMENTS = 128;

type Parked = Quadtree | Segments;

const isTree = (parked: Parked | null): parked is Quadtree => parked !== null && !Array.isArray(parked);

function plant(tree: Quadtree, workspace: Workspace): void {
  const { kernel } = workspace;
  kernel.useTree();
  kernel.reserveRecords(tree.words.length / RECORD_WORDS + PLANTING_RECORDS);
  const leafWords = new Uint32Array(workspace.bytes.buffer, workspace.scratchAddress, RECORD_WORDS);
  const addLeaf = (leaf: number): number => {
    for (let i = 0; i < RECORD_WORDS; i++) leafWords[i] = tree.words[(leaf >>> 2) + i];
    return kernel.addLeaf();
  };
  kernel.plantTree(foldTree(tree, addLeaf, kernel.addNode), tree.level);
  workspace.stopSharingIfLarge();
}

export class Plane extends Universe {
  /** The pattern while it is not in a workspace. It is never changed, so clones share it. */
  #parked: Parked | null;
  #pilot: Pilot | null = null;

  constructor(settings: Settings, pattern: Parked | null = null) {
    super(settings);
    this.#parked = pattern;
  }

  get #maxBytes(): number {
    return this.settings.maxMemoryBytes ?? DEFAULT_MEMORY_BYTES;
  }

  #tooLarge(): LimitError {
    return new LimitError(`at generation ${this.generation}, the pattern outgrows maxMemoryBytes (${this.#maxBytes})`);
  }

  get(x: number, y: number): boolean {
    return this.enter().kernel.getPlaneCell(x, y - TREE_Y) === 1;
  }

  set(x: number, y: number, alive: boolean): void {
    const workspace = this.enter();
    if (alive && workspace.kernel.isOverCap()) throw this.#tooLarge();
    workspace.kernel.setPlaneCell(x, y - TREE_Y, alive);
    workspace.stopSharingIfLarge();
  }

  override randomize(region: Region, density: number, seed: number): void {
    const cells = region.width * region.height;
    if (density > 0 && cells * BYTES_PER_RANDOM_CELL > this.#maxBytes) {
      throw new LimitError(`a soup of ${cells} cells needs more than maxMemoryBytes (${this.#maxBytes})`);
    }
    super.randomize(region, density, seed);
  }

  advance(generations: bigint): bigint {
    const workspace = this.enter();
    this.#pilot ??= new Pilot(this.settings.method, workspace.kernel);
    const done = this.#pilot.advance(workspace.kernel, generations);
    workspace.stopSharingIfLarge();
    if (done === null) throw this.#tooLarge();
    this.generation += done;
    return done;
  }

  /** The tree in the kernel's memory, good until any universe is next used. */
  #liveTree(): Quadtree {
    const workspace = this.enter();
    const root = workspace.kernel.updateTree() >>> 0;
    workspace.stopSharingIfLarge();
    return { words: new Uint32Array(workspace.bytes.buffer), root, level: workspace.kernel.treeLevel() };
  }

  /** The pattern as it is now. Not to be changed. */
  tree(): Quadtree {
    return isTree(this.#parked) ? this.#parked : copyTree(this.#liveTree());
  }

  #copyOut(): Parked {
    const workspace = this.enter();
    const count = workspace.kernel.listTileSegments(MAX_PARKED_SEGMENTS);
    if (count < 0) return this.tree();
    const { numbers } = workspace;
    const segments = new Array<number>(3 * count);
    for (let i = 0; i < segments.length; i++) segments[i] = numbers[i];
    return segments;
  }

  population(): number | bigint {
    const { kernel } = this.enter();
    if (kernel.holdsTiles()) return kernel.countTileCells();
    const tree = this.#liveTree();
    const counted = new Map<number, bigint>();
    function count(square: number, level: number): bigint {
      // The kernel counts up to 2^31, which arrives negative.
      const few = kernel.populationOf(square, level);
      if (few >= 0) return BigInt(few);
      let sum = counted.get(square);
      if (sum !== undefined) return sum;
      sum = 0n;
      for (let quadrant = 0; quadrant < 4; quadrant++) sum += count(childOf(tree, square, quadrant), level - 1);
      counted.set(square, sum);
      return sum;
    }
    return count(tree.root, tree.level);
  }

  bounds(): ExactRegion | null {
    if (isTree(this.#parked)) return boundsOfTree(this.#parked);
    const workspace = this.enter();
    if (!workspace.kernel.holdsTiles()) return boundsOfTree(this.#liveTree());
    if (!workspace.kernel.measureTiles()) return null;
    const sides = new BigInt64Array(workspace.bytes.buffer, workspace.scratchAddress, 4);
    return { x: sides[0], y: sides[1] + BigInt(TREE_Y), width: sides[2] - sides[0], height: sides[3] - sides[1] };
  }

  clone(): Plane {
    const copy = new Plane(this.settings, this.#parked ?? this.#copyOut());
    copy.generation = this.generation;
    return copy;
  }

  segments(region: Region, isOrderNeeded: boolean): Iterable<Segments> {
    const cells = region.width * region.height;
    const isWorthReading = cells <= SCRATCH_BYTES && this.enter().kernel.countTiles(cells / CELLS_READ_PER_TILE) < 0;
    return isWorthReading ? [this.readSegments(region)] : segmentsOfTree(this.tree(), region, isOrderNeeded);
  }

  protected moveIn(): Workspace {
    const workspace = Workspace.claim(this);
    workspace.kernel.openPlane(this.#maxBytes);
    const parked = this.#parked;
    if (isTree(parked)) {
      plant(parked, workspace);
    } else if (parked !== null) {
      const { numbers } = workspace;
      for (let i = 0; i < parked.length; i++) numbers[i] = parked[i];
      workspace.kernel.addPlaneSegments(parked.length / 3, 0, 0);
    }
    this.#parked = null;
    return workspace;
  }

  moveOut(): void {
    this.#parked = this.#copyOut();
    this.workspace = null;
  }

  plot(x: number, y: number, span: number, columns: number, rows: number): void {
    const workspace = this.enter();
    workspace.kernel.updateTree();
    workspace.stopSharingIfLarge();
    workspace.kernel.plotTree(x, y - TREE_Y, span, columns, rows);
  }

  protected writeScratch({ x, y, width, height }: Region): void {
    this.enter().kernel.writePlane(x, y - TREE_Y, width, height);
    this.#checkSize();
  }

  protected addScratchSegments(count: number, dx: number, dy: number): void {
    this.enter().kernel.addPlaneSegments(count, dx, dy - TREE_Y);
    this.#checkSize();
  }

  #checkSize(): void {
    const workspace = this.enter();
    workspace.stopSharingIfLarge();
    if (workspace.kernel.isOverCap()) throw this.#tooLarge();
  }
}
