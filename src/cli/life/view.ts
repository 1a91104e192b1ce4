// What part of a universe a picture shows.
import type { ExactRegion, Life } from "../../life/index.js";

/** The arguments of `render`. */
export interface View {
  x: number;
  y: number;
  width: number;
  height: number;
  cellSize: number;
}

const ORIGIN: ExactRegion = { x: 0n, y: 0n, width: 1n, height: 1n };

/** A whole board; on the plane, the live cells. */
export function extentOf(life: Life): ExactRegion {
  const { width, height } = life;
  return width && height ? { ...ORIGIN, width: BigInt(width), height: BigInt(height) } : (life.exact.bounds ?? ORIGIN);
}

export function union(a: ExactRegion, b: ExactRegion): ExactRegion {
  const least = (p: bigint, q: bigint): bigint => (p < q ? p : q);
  const [x, y] = [least(a.x, b.x), least(a.y, b.y)];
  const [right, bottom] = [-least(-a.x - a.width, -b.x - b.width), -least(-a.y - a.height, -b.y - b.height)];
  return { x, y, width: right - x, height: bottom - y };
}

export function withMargin({ x, y, width, height }: ExactRegion, margin: bigint): ExactRegion {
  return { x: x - margin, y: y - margin, width: width + 2n * margin, height: height + 2n * margin };
}

/** The largest cell size at which a region fits: whole pixels to a cell, or whole cells to a pixel. */
export function fittingCellSize(region: ExactRegion, width: number, height: number): number {
  const cellsPerPixel = Math.max(Number(region.width) / width, Number(region.height) / height);
  return cellsPerPixel > 1 ? 1 / Math.ceil(cellsPerPixel) : Math.floor(1 / cellsPerPixel);
}

export function viewOf(region: ExactRegion, cellSize: number): View {
  const [x, y] = [Number(region.x), Number(region.y)];
  if (!(Math.max(Math.abs(x), Math.abs(y)) * Math.min(cellSize, 1) <= Number.MAX_SAFE_INTEGER && cellSize > 0)) {
    throw new RangeError("the pattern lies too far out to be drawn; a .mc file can hold it");
  }
  const pixels = (cells: bigint): number =>
    Math.ceil(cellSize < 1 ? Number(cells) / (1 / cellSize) : Number(cells) * cellSize);
  return { x, y, width: pixels(region.width), height: pixels(region.height), cellSize };
}

/** One byte a pixel: 1 where it is alive. */
export function maskOf(life: Life, view: View): Uint8Array {
  const pixels = new Uint32Array(view.width * view.height);
  life.render(new Uint8Array(pixels.buffer), { ...view, alive: [1, 0, 0, 0], dead: [0, 0, 0, 0] });
  return new Uint8Array(pixels);
}
