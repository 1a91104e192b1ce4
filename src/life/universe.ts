// What a bounded board and the infinite plane have in common. Arguments have been checked by the time they get here.
import { SCRATCH_BYTES } from "./kernel.js";
import { type ExactRegion, piecesOf, type Region } from "./region.js";
import { SEGMENT_CELLS, type Segments } from "./segments.js";
import type { Settings } from "./settings.js";
import type { Tenant, Workspace } from "./workspace.js";

/** Three numbers a segment. */
const MAX_SEGMENT_NUMBERS = 3 * Math.floor(SCRATCH_BYTES / 24);

export abstract class Universe implements Tenant {
  readonly settings: Settings;
  generation = 0n;
  /** Null while the cells wait outside the kernel. */
  protected workspace: Workspace | null = null;

  constructor(settings: Settings) {
    this.settings = settings;
  }

  abstract get(x: number, y: number): boolean;
  abstract set(x: number, y: number, alive: boolean): void;
  /** In numbers where they are sure to be exact, as are the bounds. */
  abstract population(): number | bigint;
  abstract bounds(): Region | ExactRegion | null;
  abstract clone(): Universe;
  /** Steps for a few milliseconds at most, and returns how many of the generations that took. It may be none. */
  abstract advance(generations: bigint): bigint;
  /** The live cells of a region as they are now, row by row, whatever happens to the universe later. */
  abstract segments(region: Region, isOrderNeeded: boolean): Iterable<Segments>;
  /** Fills the scratch bytes with a picture, in which a pixel is 1 if any of its `span`² cells is alive. */
  abstract plot(x: number, y: number, span: number, columns: number, rows: number): void;

  abstract moveOut(workspace: Workspace): void;
  /** Finds a workspace, and puts the cells in it. */
  protected abstract moveIn(): Workspace;
  protected abstract writeScratch(piece: Region): void;
  protected abstract addScratchSegments(count: number, dx: number, dy: number): void;

  /** The workspace, which stays this universe's until another universe is used. */
  enter(): Workspace {
    if (this.workspace === null) {
      this.workspace = this.moveIn();
      this.workspace.kernel.setRule(this.settings.rule.birth, this.settings.rule.survival);
    }
    this.workspace.markUsed();
    return this.workspace;
  }

  read(region: Region): Uint8Array {
    const workspace = this.enter();
    const bytes = new Uint8Array(region.width * region.height);
    let offset = 0;
    for (const { x, y, width, height } of piecesOf(region)) {
      this.plot(x, y, 1, width, height);
      bytes.set(workspace.view(workspace.scratchAddress, width * height), offset);
      offset += width * height;
    }
    return bytes;
  }

  /** Of a region that fits the scratch memory. */
  protected readSegments({ x, y, width, height }: Region): Segments {
    const segments: number[] = [];
    if (width === 0 || height === 0) return segments;
    this.plot(x, y, 1, width, height);
    const { kernel } = this.enter();
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column += SEGMENT_CELLS) {
        const cells = kernel.cellsAt(row * width + column, Math.min(SEGMENT_CELLS, width - column));
        if (cells !== 0) segments.push(x + column, y + row, cells);
      }
    }
    return segments;
  }

  write(region: Region, bytes: Uint8Array | Uint8ClampedArray): void {
    const workspace = this.enter();
    let offset = 0;
    for (const piece of piecesOf(region)) {
      const end = offset + piece.width * piece.height;
      workspace.bytes.set(bytes.subarray(offset, end), workspace.scratchAddress);
      this.writeScratch(piece);
      offset = end;
    }
  }

  randomize(region: Region, density: number, seed: number): void {
    const { kernel } = this.enter();
    kernel.seedRandom(seed);
    for (const piece of piecesOf(region)) {
      kernel.drawCells(piece.width * piece.height, density);
      this.writeScratch(piece);
    }
  }

  /** Brings segments to life, moved by (dx, dy). */
  addSegments(segments: Segments, dx: number, dy: number): void {
    for (let start = 0; start < segments.length; start += MAX_SEGMENT_NUMBERS) {
      const length = Math.min(MAX_SEGMENT_NUMBERS, segments.length - start);
      const { numbers } = this.enter();
      for (let i = 0; i < length; i++) numbers[i] = segments[start + i];
      this.addScratchSegments(length / 3, dx, dy);
    }
  }
}
