import { checkInteger, checkNumber, checkOptions, outOfRange, wrongType } from "../core/checks.js";
import { SCRATCH_BYTES } from "./kernel.js";
import { MAX_PIXELS_ACROSS } from "./limits.js";
import { checkBytes } from "./region.js";
import type { Universe } from "./universe.js";

/** "#rgb", "#rrggbb" or "#rrggbbaa", or red, green, blue and perhaps alpha, from 0 to 255. */
export type Color = string | readonly number[];

export interface RenderOptions {
  /** The picture's size in pixels. */
  width: number;
  height: number;
  /**
   * The cell at the picture's top left. A fraction pans smoothly.
   * @default 0
   */
  x?: number;
  /** @default 0 */
  y?: number;
  /**
   * Pixels to a cell. Below 1, a pixel is alive if any of its cells is.
   * @default 1
   */
  cellSize?: number;
  /** @default "#000" */
  alive?: Color;
  /** @default "#fff" */
  dead?: Color;
}

/** Further out, the kernel's sums would overflow. */
const MAX_DISTANCE = 1e290;

const COLORS = 'a colour such as "#ff8800" or [255, 136, 0]';
const BLACK = [0, 0, 0];
const WHITE = [255, 255, 255];

function channelsOfHex(name: string, color: string): number[] {
  if (!/^#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(color)) throw outOfRange(name, COLORS, color);
  const digits = color.length < 7 ? 1 : 2;
  const channels: number[] = [];
  for (let at = 1; at < color.length; at += digits) {
    channels.push(Number.parseInt(color.slice(at, at + digits), 16) * (digits === 1 ? 0x11 : 1));
  }
  return channels;
}

/** As WebAssembly needs a little-endian host, red is the lowest byte. */
function pixelOf(name: string, color: unknown): number {
  const channels = typeof color === "string" ? channelsOfHex(name, color) : color;
  if (!Array.isArray(channels)) throw wrongType(name, COLORS, color);
  if (channels.length !== 3 && channels.length !== 4) throw outOfRange(name, COLORS, color);
  let pixel = channels.length === 3 ? 0xff << 24 : 0;
  for (let i = 0; i < channels.length; i++)
    pixel |= checkInteger(`a channel of ${name}`, channels[i], 0, 255) << (8 * i);
  return pixel;
}

/** The kernel plots samples, each a cell or a pixel, whichever is larger. They are then coloured and enlarged. */
export function render(universe: Universe, target: unknown, options: unknown): void {
  const given = checkOptions("options", options, ["width", "height", "x", "y", "cellSize", "alive", "dead"]);
  const { x: left = 0, y: top = 0, cellSize: size = 1, alive: aliveColor = BLACK, dead: deadColor = WHITE } = given;
  const width = checkInteger("width", given.width, 0, MAX_PIXELS_ACROSS);
  const height = checkInteger("height", given.height, 0, MAX_PIXELS_ACROSS);
  const x = checkNumber("x", left, -MAX_DISTANCE, MAX_DISTANCE);
  const y = checkNumber("y", top, -MAX_DISTANCE, MAX_DISTANCE);
  const cellSize = checkNumber("cellSize", size, 1 / MAX_DISTANCE, MAX_PIXELS_ACROSS);
  const alive = pixelOf("alive", aliveColor);
  const dead = pixelOf("dead", deadColor);
  const bytes = checkBytes("pixels", target, width * height * 4);
  if (bytes.length === 0) return;

  const span = Math.max(1, 1 / cellSize);
  const zoom = Math.max(1, cellSize);
  const [firstX, firstY] = span === 1 ? [Math.floor(x), Math.floor(y)] : [x, y];
  const rowAt = (line: number): number => Math.floor(y - firstY + line / zoom);
  const columns = Math.floor(x - firstX + (width - 1) / zoom) + 1;
  const rowsAtOnce = Math.floor(SCRATCH_BYTES / columns);

  for (let line = 0; line < height; ) {
    const firstRow = rowAt(line);
    const rows = Math.min(rowsAtOnce, rowAt(height - 1) + 1 - firstRow);
    universe.plot(firstX, firstY + firstRow * span, span, columns, rows);
    const workspace = universe.enter();
    for (let row = 0; row < rows; row++) {
      const address = workspace.kernel.paintRow(row * columns, x - firstX, zoom, width, dead, alive);
      const painted = workspace.bytes.subarray(address, address + width * 4);
      for (; line < height && rowAt(line) === firstRow + row; line++) bytes.set(painted, line * width * 4);
    }
  }
}
