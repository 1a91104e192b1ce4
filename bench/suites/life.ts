import { formatLife, Life, type LifeOptions, parseLife } from "tightloop/life";
import { stepLife } from "../../src/compare/textbook/life.js";
import { betterAlgorithm, lacksPatterns, PATTERNS, quickLife, reading, readPattern, saved } from "../life/golly.js";
import { RUNS } from "../life/patterns.js";
import { baseline } from "../peers.js";
import { cold, type Entrant, peakMemoryBytes, type Race, time, warm } from "../race.js";

const NAME = "tightloop";

function soup(width: number, height: number, options: LifeOptions = { width, height }): Life {
  const life = new Life(options);
  life.randomize({ seed: 1, region: { x: 0, y: 0, width, height } });
  return life;
}

/** The cells that `baselines/life.c` starts from: a xorshift generator's words, 64 cells each. */
function baselineSoup(side: number): Life {
  const life = new Life({ width: side, height: side });
  const row = new Uint8Array(side);
  let [high, low] = [0x0139408d, 0xcbbf7a44 | 0];
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x += 64) {
      high ^= (high << 13) | (low >>> 19);
      low ^= low << 13;
      low ^= (low >>> 7) | (high << 25);
      high ^= high >>> 7;
      high ^= (high << 17) | (low >>> 15);
      low ^= low << 17;
      for (let bit = 0; bit < 32; bit++) {
        row[x + bit] = (low >>> bit) & 1;
        row[x + bit + 32] = (high >>> bit) & 1;
      }
    }
    life.write({ x: 0, y, width: side, height: 1 }, row);
  }
  return life;
}

/** Times the first `step` calls of a process. The answer is the population. */
function stepping(make: () => Life, generations: number | bigint, calls = 1): Entrant {
  return {
    name: NAME,
    measure() {
      const life = make();
      const { seconds } = time(() => {
        for (let i = 0; i < calls; i++) life.step(generations);
        return undefined;
      });
      return { seconds, answer: life.exact.population };
    },
  };
}

function againstC(side: number, generations: number, calls = 1): Race {
  return {
    work: `Bounded soup, ${side}², ${generations} generations${calls > 1 ? ` in ${calls} calls` : ""}`,
    ours: stepping(() => baselineSoup(side), generations / calls, calls),
    peer: baseline("life.c", "-O3 -march=x86-64-v2", [side, generations]),
    target: 2,
    rounds: 3,
  };
}

const SQUARE = 2048;
const SQUARE_GENERATIONS = 4000;

/** Both sides step the same number of cells. */
function againstOurSquare(work: string, options: LifeOptions, target: number): Race {
  const { width = SQUARE, height = SQUARE } = options;
  const timeOnly = (name: string, make: () => Life, generations: number): Entrant => ({
    name,
    measure: async () => ({ seconds: (await stepping(make, generations).measure()).seconds }),
  });
  const generations = Math.round((SQUARE_GENERATIONS * SQUARE ** 2) / (width * height));
  return {
    work,
    ours: timeOnly(NAME, () => soup(width, height, { width, height, ...options }), generations),
    peer: timeOnly("our B3/S23 on 2048²", () => soup(SQUARE, SQUARE), SQUARE_GENERATIONS),
    target,
    rounds: 3,
  };
}

function oneStepAtATime(width: number, height: number): Race {
  const steps = 1000;
  return {
    work: `${width} × ${height}, step() ${steps} times`,
    ours: warm(NAME, () => {
      const start = soup(width, height);
      return () => {
        const life = start.clone();
        for (let i = 0; i < steps; i++) life.step();
        return life.population;
      };
    }),
    peer: warm("textbook JS", () => {
      const start = { width, height, cells: soup(width, height).read() };
      return () => {
        let board = start;
        for (let i = 0; i < steps; i++) board = stepLife(board);
        return board.cells.reduce((sum, cell) => sum + cell, 0);
      };
    }),
    target: 5,
    rounds: 1,
  };
}

function againstGolly([file, exponent]: [string, number]): Race {
  const path = `${PATTERNS}/${file}`;
  const generations = 2n ** BigInt(exponent);
  return {
    work: `${file}, 2^${exponent} generations`,
    ours: { ...stepping(() => parseLife(readPattern(path)), generations), missing: lacksPatterns },
    peer: betterAlgorithm(path, generations),
    target: 0.7,
    rounds: 1,
    group: "Golly's patterns (target 2×)",
  };
}

const planeSoup = (): Life => soup(SQUARE, SQUARE, {});
/** About 4 MB. */
const largeRle = (): string => formatLife(soup(2300, 2300, {}));

function manyBoards(work: string, count: number, isKept: boolean): Race {
  const make = cold(NAME, () => {
    const kept: Life[] = [];
    for (let seed = 0; seed < count; seed++) {
      const life = new Life({ width: 25, height: 10 });
      life.randomize({ seed });
      life.step();
      if (isKept) kept.push(life);
    }
    return kept.length;
  });
  const measure = async () => ({ ...(await make.measure()), memoryBytes: peakMemoryBytes() });
  return { work, ours: { name: NAME, measure }, target: "under 300 MB", rounds: 1 };
}

const frame: Race = {
  work: "A frame of a 4096² soup: step() and render() at 1024²",
  ours: warm(NAME, () => {
    const life = soup(4096, 4096);
    const pixels = new Uint8ClampedArray(1024 * 1024 * 4);
    return () => {
      life.step();
      life.render(pixels, { width: 1024, height: 1024, cellSize: 1 / 4 });
      return undefined;
    };
  }),
  target: "under 16 ms",
  rounds: 1,
};

export const races: Race[] = [
  againstC(2048, 4000),
  againstC(16_384, 100),
  againstC(16_384, 100, 100),
  againstOurSquare("Wrapped edges, 2048²", { edges: "wrap" }, 0.85),
  againstOurSquare("An odd size, 2001 × 1999", { width: 2001, height: 1999 }, 0.85),
  againstOurSquare("Wrapped edges, 2001 × 1999", { width: 2001, height: 1999, edges: "wrap" }, 0.85),
  ...["B3678/S34678", "B36/S23", "B2/S", "B0123478/S01234678"].map((rule) =>
    againstOurSquare(`Another rule, ${rule}`, { rule }, 0.4),
  ),
  oneStepAtATime(25, 10),
  oneStepAtATime(64, 64),
  {
    work: "2048² soup on the infinite plane, 1024 generations",
    ours: stepping(planeSoup, 1024),
    peer: quickLife(() => saved(formatLife(planeSoup())), 1024n),
    target: 2,
    rounds: 3,
  },
  {
    work: "Reading a 4 MB RLE",
    ours: {
      name: NAME,
      measure() {
        const path = saved(largeRle());
        return time(() => parseLife(readPattern(path)).population);
      },
    },
    peer: reading(() => saved(largeRle())),
    target: 1,
    rounds: 3,
  },
  frame,
  manyBoards("A million small boards in one loop", 1e6, false),
  manyBoards("10,000 small boards alive at once", 1e4, true),
  ...Object.entries(RUNS).map(againstGolly),
];
