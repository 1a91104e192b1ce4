// Life as a user would write it without a library: a byte for each cell of a board, and a Set for the plane.
import type { Board } from "../../src/compare/textbook/life.js";

export function populationOf({ cells }: Board): number {
  let population = 0;
  for (let i = 0; i < cells.length; i++) population += cells[i];
  return population;
}

export function widthOfBounds({ width, height, cells }: Board): number {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!cells[y * width + x]) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return bottom < top ? 0 : right - left + 1;
}

export function* cellsOf({ width, height, cells }: Board): Generator<[number, number]> {
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) if (cells[y * width + x]) yield [x, y];
}

export function randomBoard(width: number, height: number): Board {
  const cells = new Uint8Array(width * height);
  for (let i = 0; i < cells.length; i++) cells[i] = Math.random() < 0.5 ? 1 : 0;
  return { width, height, cells };
}

/** Zoomed out, it looks at one cell for each pixel. */
export function draw({ width, cells }: Board, pixels: Uint32Array, across: number, cellSize: number): void {
  for (let y = 0, at = 0; at < pixels.length; y++) {
    const row = Math.floor(y / cellSize) * width;
    for (let x = 0; x < across; x++) pixels[at++] = cells[row + Math.floor(x / cellSize)] ? 0xff000000 : 0xffffffff;
  }
}

export function toRle({ width, height, cells }: Board): string {
  let text = `x = ${width}, y = ${height}\n`;
  for (let y = 0; y < height; y++) {
    for (let x = 0, run = 1; x < width; x += run) {
      const cell = cells[y * width + x];
      for (run = 1; x + run < width && cells[y * width + x + run] === cell; ) run++;
      text += (run > 1 ? run : "") + (cell ? "o" : "b");
    }
    text += y + 1 < height ? "$\n" : "!";
  }
  return text;
}

export function fromRle(text: string): Board {
  const [header, width, height] = /x = (\d+), y = (\d+).*/.exec(text) as RegExpExecArray;
  const board = { width: Number(width), height: Number(height), cells: new Uint8Array(Number(width) * Number(height)) };
  let [x, y] = [0, 0];
  for (const [, digits, tag] of text.slice(text.indexOf(header) + header.length).matchAll(/(\d*)([bo$])/g)) {
    const count = Number(digits || 1);
    if (tag === "o") board.cells.fill(1, y * board.width + x, y * board.width + x + count);
    x = tag === "$" ? 0 : x + count;
    if (tag === "$") y += count;
  }
  return board;
}

/** A cell's key stays a small integer within 2^14 of the origin. */
const ROW = 2 ** 15;
const AROUND = [-ROW - 1, -ROW, -ROW + 1, -1, 1, ROW - 1, ROW, ROW + 1];

export function setOf(cells: Iterable<[number, number]>): Set<number> {
  return new Set(Array.from(cells, ([x, y]) => y * ROW + x));
}

export function stepSet(alive: Set<number>): Set<number> {
  const counts = new Map<number, number>();
  for (const cell of alive) for (const step of AROUND) counts.set(cell + step, (counts.get(cell + step) ?? 0) + 1);
  const next = new Set<number>();
  for (const [cell, count] of counts) if (count === 3 || (count === 2 && alive.has(cell))) next.add(cell);
  return next;
}
