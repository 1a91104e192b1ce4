// Holds the universe, so that no step, file or picture of it can freeze the page.
import {
  formatLife,
  Life,
  type LifeFormat,
  type LifeSnapshot,
  parseLife,
  type Region,
  type RenderOptions,
} from "tightloop/life";
import { pool } from "../parts/pool.js";
import { serve } from "../parts/remote.js";
import type { Settings, Source } from "./patterns.js";
import { textOf } from "./text.js";

export type Cell = [x: number, y: number];

const SOUP = { density: 0.35, seed: 1 };
const SOUP_ON_THE_PLANE = { x: 0, y: 0, width: 256, height: 256 };
/** A pattern with more cells would not fit in an address. */
const MAX_SHARED_CELLS = 2000n;

/** What Restart goes back to: the pattern as it was last loaded or drawn. Null is a soup. */
let start: Life | null = new Life();
let life = new Life();
let stepping = new AbortController();

function settingsOf({ rule, width, height, edges }: Life): Settings {
  return { rule, shape: width && height && edges ? { width, height, edges } : undefined };
}

/** Where the cells of `from` go in `to`: the same place if it is as large, and otherwise its middle. */
function placeIn(to: Life, from: Life, cells: Region): Region {
  const { width = 0, height = 0 } = to;
  if (width === 0 || (width === from.width && height === from.height)) return cells;
  if (cells.width > width || cells.height > height) {
    throw new RangeError(`size must be at least ${cells.width}x${cells.height} to hold the pattern`);
  }
  return { ...cells, x: (width - cells.width) >> 1, y: (height - cells.height) >> 1 };
}

function startWith(settings: Settings): Life {
  const next = new Life({ rule: settings.rule, ...settings.shape });
  if (!start) {
    next.randomize({ ...SOUP, region: next.width ? undefined : SOUP_ON_THE_PLANE });
    return next;
  }
  if (JSON.stringify(settingsOf(next)) === JSON.stringify(settingsOf(start))) return start.clone();
  // A pattern on the plane can be far too wide to copy cell by cell.
  if (!next.width && !start.width) return parseLife(formatLife(start, "macrocell"), { rule: next.rule });
  const cells = start.bounds;
  if (cells) next.write(placeIn(next, start, cells), start.read(cells));
  return next;
}

function holds([x, y]: Cell): boolean {
  const { width, height } = life;
  return !width || !height || (x >= 0 && y >= 0 && x < width && y < height);
}

const functions = {
  parse: async (file: Blob) => ({ snapshot: parseLife(await textOf(file)).snapshot() }),

  format: ({ snapshot, format }: { snapshot: LifeSnapshot; format: LifeFormat }): string =>
    formatLife(Life.restore(snapshot), format),

  /** Gives the source's own settings. `restart` then puts it on show. */
  load(source: Source | { snapshot: LifeSnapshot }): Settings {
    if ("soup" in source) {
      start = null;
      return { rule: new Life().rule, shape: source.soup };
    }
    start = "text" in source ? parseLife(source.text) : Life.restore(source.snapshot);
    return settingsOf(start);
  },

  restart(settings: Settings): Settings {
    stepping.abort();
    life = startWith(settings);
    return settingsOf(life);
  },

  /** The pool pauses every few milliseconds, so pictures are drawn, and `interrupt` is heard, during a long step. */
  step(generations: number): Promise<void> {
    stepping = new AbortController();
    return pool.stepLife(life, generations, { signal: stepping.signal });
  },

  interrupt: (): void => stepping.abort(),

  clear(): void {
    stepping.abort();
    life.clear();
  },

  isAlive: (cell: Cell): boolean => holds(cell) && life.get(...cell),

  paint({ cells, alive }: { cells: Cell[]; alive: boolean }): void {
    stepping.abort();
    for (const cell of cells) if (holds(cell)) life.set(...cell, alive);
  },

  /** Makes the present cells the start. */
  keep(): Settings {
    start = life.clone();
    return settingsOf(start);
  },

  /** The start as text, if that is short. */
  share: (): string | null => (start && start.exact.population <= MAX_SHARED_CELLS ? formatLife(start) : null),

  snapshot: (): LifeSnapshot => life.snapshot(),

  bounds: () => life.exact.bounds,

  draw(options: RenderOptions) {
    const pixels = new Uint8ClampedArray(options.width * options.height * 4);
    life.render(pixels, options);
    const { generation, population } = life.exact;
    return { pixels, generation, population };
  },
};

export type LifeWorker = typeof functions;
serve(functions, (result) => (Object(result).pixels ? [Object(result).pixels.buffer] : []));
