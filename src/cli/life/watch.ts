// Plays a universe in the terminal: two cells to a character where they fit, and otherwise eight dots of braille.
import { setTimeout as sleep } from "node:timers/promises";
import type { ExactRegion, Life } from "../../life/index.js";
import { write } from "../output.js";
import { extentOf, fittingCellSize, maskOf, union, viewOf, withMargin } from "./view.js";

interface Font {
  /** For each row and column of a character's dots, its bit. */
  bits: number[][];
  characterOf(dots: number): string;
}

const HALF_BLOCKS: Font = { bits: [[1], [2]], characterOf: (dots) => " ▀▄█"[dots] };
const BRAILLE: Font = {
  bits: [
    [1, 8],
    [2, 16],
    [4, 32],
    [64, 128],
  ],
  characterOf: (dots) => (dots === 0 ? " " : String.fromCharCode(0x2800 + dots)),
};

const CLEAR_SCREEN = "\x1b[2J";
const HOME = "\x1b[H";
const CLEAR_REST_OF_LINE = "\x1b[K";
const CLEAR_BELOW = "\x1b[J";
const HIDE_CURSOR = "\x1b[?25l";
const SHOW_CURSOR = "\x1b[?25h";

/** The characters that the picture may take: all but a line for the status and one for the cursor. */
function screen(): { columns: number; lines: number } {
  return {
    columns: Math.max(1, (process.stdout.columns || 80) - 1),
    lines: Math.max(1, (process.stdout.rows || 24) - 2),
  };
}

/** The board that fills the terminal. */
export function screenBoard(): { width: number; height: number } {
  const { columns, lines } = screen();
  return { width: columns, height: lines * HALF_BLOCKS.bits.length };
}

function frameOf(life: Life, region: ExactRegion): string[] {
  const { columns, lines } = screen();
  const cellSizeIn = ({ bits }: Font): number => fittingCellSize(region, columns * bits[0].length, lines * bits.length);
  const font = cellSizeIn(HALF_BLOCKS) >= 1 ? HALF_BLOCKS : BRAILLE;
  const view = viewOf(region, Math.min(1, cellSizeIn(font)));
  const mask = maskOf(life, view);
  const [across, down] = [font.bits[0].length, font.bits.length];

  const picture = Array.from({ length: Math.min(lines, Math.ceil(view.height / down)) }, (_, line) => {
    const dots = new Uint8Array(Math.min(columns, Math.ceil(view.width / across)));
    for (let y = line * down; y < Math.min((line + 1) * down, view.height); y++) {
      for (let x = 0; x < view.width; x++) {
        if (mask[y * view.width + x]) dots[Math.floor(x / across)] |= font.bits[y % down][x % across];
      }
    }
    return Array.from(dots, font.characterOf).join("").trimEnd();
  });
  const { generation, population } = life.exact;
  const scale = view.cellSize < 1 ? `, 1:${Math.round(1 / view.cellSize)}` : "";
  return [`generation ${generation}, population ${population}${scale}`.slice(0, columns), ...picture];
}

/** The view stays put until the pattern leaves it, and then goes to where the pattern is, with room to spare. */
function follow(life: Life, region: ExactRegion | null): ExactRegion {
  const extent = extentOf(life);
  if (life.width) return extent;
  const both = region && union(region, extent);
  if (region && both?.width === region.width && both.height === region.height) return region;
  const { width, height } = screenBoard();
  const [spareX, spareY] = [(BigInt(width) - extent.width) / 2n, (BigInt(height) - extent.height) / 2n];
  if (spareX < 1n || spareY < 1n) return withMargin(extent, (extent.width + extent.height) / 16n);
  return { x: extent.x - spareX, y: extent.y - spareY, width: BigInt(width), height: BigInt(height) };
}

export interface Show {
  /** Without it, the show goes on until Ctrl-C. */
  steps: bigint | undefined;
  every: bigint;
  fps: number;
  step(generations: bigint): Promise<void>;
}

export async function watch(life: Life, { steps, every, fps, step }: Show): Promise<void> {
  const { isTTY } = process.stdout;
  let isStopped = false;
  const stop = (): void => {
    isStopped = true;
  };
  process.once("SIGINT", stop);
  if (isTTY) {
    process.once("exit", () => process.stdout.write(SHOW_CURSOR));
    await write(HIDE_CURSOR + CLEAR_SCREEN);
  }

  let region: ExactRegion | null = null;
  for (let done = 0n; ; ) {
    const nextFrameAt = performance.now() + 1000 / fps;
    region = follow(life, region);
    const lines = frameOf(life, region);
    await write(
      isTTY
        ? `${HOME}${lines.map((line) => `${line}${CLEAR_REST_OF_LINE}\n`).join("")}${CLEAR_BELOW}`
        : `${lines.join("\n")}\n`,
    );
    if (done === steps || isStopped) break;
    const stride = steps !== undefined && steps - done < every ? steps - done : every;
    await step(stride);
    done += stride;
    await sleep(Math.max(0, nextFrameAt - performance.now()));
  }
  process.off("SIGINT", stop);
}
