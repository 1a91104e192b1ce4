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
const HEX_COLOR = /^#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i;

// As WebAssembly needs a little-endian host, a pixel's red is its lowest byte, and alpha its highest.
const BLACK = 0xff << 24;
const WHITE = ~0;

function pixelOfHex(name: string, color: string): number {
  if (!HEX_COLOR.test(color)) throw outOfRange(name, COLORS, color);
  const isShort = color.length < 7;
  let pixel = color.length === 4 || color.length === 7 ? BLACK : 0;
  for (let at = 1, shift = 0; at < color.length; at += isShort ? 1 : 2, shift += 8) {
    pixel |= (16 * hexDigitAt(color, at) + hexDigitAt(color, isShort ? at : at + 1)) << shift;
  }
  return pixel;
}

function hexDigitAt(text: string, at: number): number {
  const code = text.charCodeAt(at);
  // Letters of both cases end in 1 to 6.
  return (code & 15) + (code > 0x39 ? 9 : 0);
}

function pixelOf(name: string, color: unknown): number {
  if (typeof color === "string") return pixelOfHex(name, color);
  if (!Array.isArray(color)) throw wrongType(name, COLORS, color);
  if (color.length !== 3 && color.length !== 4) throw outOfRange(name, COLORS, color);
  const channelName = `a channel of ${name}`;
  let pixel = color.length === 3 ? BLACK : 0;
  for (let i = 0; i < color.length; i++) pixel |= checkInteger(channelName, color[i], 0, 255) << (8 * i);
  return pixel;
}

const sampleAt = (pixel: number, phase: number, zoom: number): number => Math.floor(phase + pixel / zoom);

/** The kernel plots samples, each a cell or a pixel, whichever is larger. They are then coloured and enlarged. */
export function render(universe: Universe, target: unknown, options: unknown): void {
  const given = checkOptions("options", options, ["width", "height", "x", "y", "cellSize", "alive", "dead"]);
  const { x: left = 0, y: top = 0, cellSize: size = 1 } = given;
  const width = checkInteger("width", given.width, 0, MAX_PIXELS_ACROSS);
  const height = checkInteger("height", given.height, 0, MAX_PIXELS_ACROSS);
  const x = checkNumber("x", left, -MAX_DISTANCE, MAX_DISTANCE);
  const y = checkNumber("y", top, -MAX_DISTANCE, MAX_DISTANCE);
  const cellSize = checkNumber("cellSize", size, 1 / MAX_DISTANCE, MAX_PIXELS_ACROSS);
  const alive = given.alive === undefined ? BLACK : pixelOf("alive", given.alive);
  const dead = given.dead === undefined ? WHITE : pixelOf("dead", given.dead);
  const bytes = checkBytes("pixels", target, width * height * 4);
  if (bytes.length === 0) return;

  const span = Math.max(1, 1 / cellSize);
  const zoom = Math.max(1, cellSize);
  const firstX = span === 1 ? Math.floor(x) : x;
  const firstY = span === 1 ? Math.floor(y) : y;
  const phaseX = zoom > 1 ? x - firstX : 0;
  const phaseY = zoom > 1 ? y - firstY : 0;
  const columns = sampleAt(width - 1, phaseX, zoom) + 1;
  const rows = sampleAt(height - 1, phaseY, zoom) + 1;
  const plottedAtOnce = Math.floor(SCRATCH_BYTES / columns);
  const paintedAtOnce = Math.floor(MAX_PIXELS_ACROSS / width);
  const lineBytes = width * 4;
  const workspace = universe.enter();

  for (let firstRow = 0, line = 0; firstRow < rows; firstRow += plottedAtOnce) {
    const plotted = Math.min(plottedAtOnce, rows - firstRow);
    universe.plot(firstX, firstY + firstRow * span, span, columns, plotted);
    for (let row = 0; row < plotted; ) {
      // An enlarged row makes several lines. Others follow each other as their samples do.
      const count = zoom > 1 ? 1 : Math.min(paintedAtOnce, plotted - row);
      const address = workspace.kernel.paint(row * columns, phaseX, zoom, count * width, dead, alive);
      const painted = workspace.view(address, count * lineBytes);
      row += count;
      for (; line < height && sampleAt(line, phaseY, zoom) < firstRow + row; line += count) {
        bytes.set(painted, line * lineBytes);
      }
    }
  }
}
