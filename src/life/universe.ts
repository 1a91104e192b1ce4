// What a bounded board and the infinite plane have in common. Arguments have been checked by the time they get here.
import { SCRATCH_BYTES } from "./kernel.js";
import { type ExactRegion, piecesOf, type Region } from "./region.js";
import type { Runs } from "./runs.js";
import type { Settings } from "./settings.js";
import type { Tenant, Workspace } from "./workspace.js";

/** Three numbers a run. */
const MAX_RUN_NUMBERS = 3 * Math.floor(SCRATCH_BYTES / 24);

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
  abstract population(): bigint;
  abstract bounds(): ExactRegion | null;
  abstract clone(): Universe;
  /** Steps for a few milliseconds at most, and returns how many of the generations that took. It may be none. */
  abstract advance(generations: bigint): bigint;
  /** The live cells of a region as they are now, row by row, whatever happens to the universe later. */
  abstract runs(region: Region, isOrderNeeded: boolean): Iterable<Runs>;
  /** Fills the scratch bytes with a picture, in which a pixel is 1 if any of its `span`² cells is alive. */
  abstract plot(x: number, y: number, span: number, columns: number, rows: number): void;

  abstract moveOut(workspace: Workspace): void;
  /** Finds a workspace, and puts the cells in it. */
  protected abstract moveIn(): Workspace;
  protected abstract writeScratch(piece: Region): void;
  protected abstract addScratchRuns(count: number, dx: number, dy: number): void;

  /** The workspace, which stays this universe's until another universe is used. */
  enter(): Workspace {
    if (this.workspace === null) {
      this.workspace = this.moveIn();
      this.workspace.kernel.setRule(this.settings.rule.birth, this.settings.rule.survival);
    }
    this.workspace.markUsed();
    return this.workspace;
  }

  protected scratchView(length: number): Uint8Array {
    const { bytes, scratchAddress } = this.enter();
    return bytes.subarray(scratchAddress, scratchAddress + length);
  }

  read(region: Region): Uint8Array {
    const bytes = new Uint8Array(region.width * region.height);
    let offset = 0;
    for (const { x, y, width, height } of piecesOf(region)) {
      this.plot(x, y, 1, width, height);
      bytes.set(this.scratchView(width * height), offset);
      offset += width * height;
    }
    return bytes;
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

  /** Brings runs to life, moved by (dx, dy). */
  addRuns(batches: Iterable<Runs>, dx: number, dy: number): void {
    for (const runs of batches) {
      for (let start = 0; start < runs.length; start += MAX_RUN_NUMBERS) {
        const part = runs.length > MAX_RUN_NUMBERS ? runs.slice(start, start + MAX_RUN_NUMBERS) : runs;
        const { bytes, scratchAddress } = this.enter();
        new Float64Array(bytes.buffer, scratchAddress, part.length).set(part);
        this.addScratchRuns(part.length / 3, dx, dy);
      }
    }
  }
}
