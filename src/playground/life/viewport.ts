// The canvas, and which part of the universe it shows.
import type { Region, RenderOptions } from "tightloop/life";
import { h } from "../parts/dom.js";
import { clamp } from "../parts/numbers.js";
import type { Shape } from "./patterns.js";
import type { Cell } from "./worker.js";

/** In pixels to a cell. */
const SMALLEST_CELL = 2 ** -60;
const LARGEST_CELL = 64;
const SMALLEST_CELL_WITH_GRID = 6;

/** Pixels from the middle of the canvas. */
export type Offset = [x: number, y: number];

type Camera = Required<RenderOptions>;

const channelsOf = (color: string): number[] => Array.from(color.matchAll(/\d+/g), Number).slice(0, 3);

export class Viewport {
  readonly canvas = h("canvas", { width: 0, tabIndex: 0, role: "application", ariaLabel: "The universe" });
  readonly #context = this.canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
  #middle = { x: 0, y: 0 };
  #cellSize = 8;
  shape: Shape | undefined;
  /** Whether the picture is out of date. */
  stale = true;

  constructor(signal: AbortSignal) {
    const redraw = (): void => {
      this.stale = true;
    };
    new ResizeObserver(redraw).observe(this.canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw, { signal });
    this.canvas.onfocus = this.canvas.onblur = redraw;
  }

  get cellSize(): number {
    return this.#cellSize;
  }

  cellAt([x, y]: Offset): Cell {
    return [Math.floor(this.#middle.x + x / this.#cellSize), Math.floor(this.#middle.y + y / this.#cellSize)];
  }

  pan([x, y]: Offset): void {
    this.#middle.x += x / this.#cellSize;
    this.#middle.y += y / this.#cellSize;
    this.stale = true;
  }

  /** The cell at `around` stays where it is. */
  zoom(factor: number, around: Offset = [0, 0]): void {
    this.pan(around);
    this.#cellSize = clamp(this.#cellSize * factor, SMALLEST_CELL, LARGEST_CELL);
    this.pan([-around[0], -around[1]]);
  }

  /** Centres a region, with cells as large as fit, within the limits. */
  fit({ x, y, width, height }: Region, { smallest = SMALLEST_CELL, largest = LARGEST_CELL } = {}): void {
    const fitting = 0.94 * Math.min(this.canvas.clientWidth / width, this.canvas.clientHeight / height);
    this.#cellSize = clamp(fitting > 1 ? Math.floor(fitting) : fitting, smallest, largest);
    this.#middle = { x: x + width / 2, y: y + height / 2 };
    this.stale = true;
  }

  /** What to ask `life.render` for. The colours are the canvas's own in the style sheet. */
  camera(): Camera {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const { color, backgroundColor } = getComputedStyle(this.canvas);
    const cellSize = this.#cellSize;
    const [x, y] = [this.#middle.x - width / 2 / cellSize, this.#middle.y - height / 2 / cellSize];
    return { width, height, x, y, cellSize, alive: channelsOf(color), dead: channelsOf(backgroundColor) };
  }

  show(pixels: Uint8ClampedArray<ArrayBuffer>, camera: Camera): void {
    const { width, height, cellSize } = camera;
    if (pixels.length === 0) return;
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    this.#context.putImageData(new ImageData(pixels, width), 0, 0);
    if (cellSize >= SMALLEST_CELL_WITH_GRID) this.#drawGrid(camera);
    if (this.shape) this.#shadeOutside(this.shape, camera);
    if (this.canvas.matches(":focus-visible")) this.#drawCursor(camera);
  }

  #drawGrid({ x, y, width, height, cellSize }: Camera): void {
    const context = this.#context;
    context.fillStyle = getComputedStyle(this.canvas).borderColor;
    for (let at = (Math.ceil(x) - x) * cellSize; at < width; at += cellSize)
      context.fillRect(Math.ceil(at), 0, 1, height);
    for (let at = (Math.ceil(y) - y) * cellSize; at < height; at += cellSize)
      context.fillRect(0, Math.ceil(at), width, 1);
  }

  #shadeOutside(shape: Shape, { x, y, width, height, cellSize }: Camera): void {
    const [left, right] = [0, shape.width].map((cell) => clamp(Math.ceil((cell - x) * cellSize), 0, width));
    const [top, bottom] = [0, shape.height].map((cell) => clamp(Math.ceil((cell - y) * cellSize), 0, height));
    const context = this.#context;
    context.fillStyle = getComputedStyle(this.canvas).borderColor;
    context.fillRect(0, 0, width, top);
    context.fillRect(0, bottom, width, height);
    context.fillRect(0, 0, left, height);
    context.fillRect(right, 0, width, height);
  }

  /** The keyboard draws on the cell in the middle. */
  #drawCursor({ x, y, cellSize }: Camera): void {
    const [column, row] = this.cellAt([0, 0]);
    this.#context.strokeStyle = getComputedStyle(this.canvas).outlineColor;
    this.#context.lineWidth = 2;
    this.#context.strokeRect((column - x) * cellSize - 1, (row - y) * cellSize - 1, cellSize + 3, cellSize + 3);
  }
}
