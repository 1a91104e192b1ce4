// Every part of Life on tiny, usual and large inputs, beside the plain JS that a user would otherwise write.
// No step here is long enough for a board to look for a cycle.
import { formatLife, Life, type LifeOptions, parseLife } from "tightloop/life";
import { createPool } from "tightloop/parallel";
import { type Board, stepLife } from "../../src/compare/textbook/life.js";
import * as plain from "../life/plain.js";
import { output } from "../peers.js";
import { type Entrant, type Measurement, type Race, time } from "../race.js";

type Work = () => Measurement["answer"] | Promise<Measurement["answer"]>;

/** Briefer than `warm`, since there are many rows: batches double until they have had this long. */
const MEASURED_MS = 80;

function repeated(name: string, prepare: () => Work): Entrant {
  return {
    name,
    async measure() {
      const work = prepare();
      const first = work();
      const answer = await first;
      for (let calls = 1, spent = 0; ; calls *= 2) {
        const start = performance.now();
        if (first instanceof Promise) for (let i = 0; i < calls; i++) await work();
        else for (let i = 0; i < calls; i++) work();
        const ms = performance.now() - start;
        spent += ms;
        if (spent >= MEASURED_MS) return { seconds: ms / calls / 1000, answer };
      }
    },
  };
}

function race(work: string, ours: () => Work, peer: () => Work): Race {
  return { work, ours: repeated("tightloop", ours), peer: repeated("plain JS", peer), target: 1, rounds: 1 };
}

type Size = readonly [width: number, height: number];

const TINY: Size = [25, 10];
const USUAL: Size = [301, 199];
const LARGE: Size = [1901, 1299];

function soup([width, height]: Size, options: LifeOptions = { width, height }, density = 0.35): Life {
  const life = new Life(options);
  life.randomize({ seed: 1, density, region: { x: 0, y: 0, width, height } });
  return life;
}

function boardOf([width, height]: Size, density?: number): Board {
  return { width, height, cells: soup([width, height], undefined, density).read() };
}

function sumOf(cells: Iterable<[number, number]>): number {
  let sum = 0;
  for (const cell of cells) sum += cell[0] + cell[1];
  return sum;
}

/** The same soup as a Life and as bytes. */
function onBoard(work: string, size: Size, ours: (life: Life) => Work, peer: (board: Board) => Work, density?: number) {
  return race(
    `${size.join(" × ")}: ${work}`,
    () => ours(soup(size, undefined, density)),
    () => peer(boardOf(size, density)),
  );
}

function drawing(size: Size, cellSize: number, options?: LifeOptions): Race {
  const [width, height] = size.map((side) => Math.floor(side * cellSize));
  const pixels = (): Uint8Array => new Uint8Array(width * height * 4);
  return race(
    `${size.join(" × ")}${options ? " on the plane" : ""}: render at ${cellSize} pixels a cell`,
    (life = soup(size, options), target = pixels()) =>
      () =>
        void life.render(target, { width, height, cellSize }),
    (board = boardOf(size), target = new Uint32Array(pixels().buffer)) =>
      () =>
        void plain.draw(board, target, width, cellSize),
  );
}

function boardRaces(size: Size): Race[] {
  const [width, height] = size;
  const whole = { x: 0, y: 0, width, height };
  const step = (life: Life): number => {
    life.step();
    return life.population;
  };
  return [
    race(
      `${size.join(" × ")}: a new soup, one step of B36/S23 on a torus, and the population`,
      () => () => void step(soup(size, { width, height, rule: "B36/S23", edges: "wrap" })),
      () => () => void plain.populationOf(stepLife(plain.randomBoard(width, height), { wrap: true, birth: [3, 6] })),
    ),
    race(
      `${size.join(" × ")}: write, step and read`,
      (life = soup(size), cells = life.read()) =>
        () => {
          life.write(whole, cells);
          life.step();
          return life.read()[width + 1];
        },
      (board = boardOf(size)) =>
        () =>
          stepLife(board).cells[width + 1],
    ),
    onBoard(
      "bounds",
      size,
      (life) => () => life.bounds?.width,
      (board) => () => plain.widthOfBounds(board),
    ),
    onBoard(
      "cells",
      size,
      (life) => () => sumOf(life.cells()),
      (board) => () => sumOf(plain.cellsOf(board)),
    ),
    onBoard(
      "clone",
      size,
      (life) => () => life.clone().width,
      (board) => () => ({ ...board, cells: board.cells.slice() }).width,
    ),
    onBoard(
      "formatLife",
      size,
      (life) => () => void Buffer.byteLength(formatLife(life)),
      (board) => () => void Buffer.byteLength(plain.toRle(board)),
    ),
    onBoard(
      "parseLife",
      size,
      (life, text = formatLife(life)) =>
        () =>
          parseLife(text).population,
      (board, text = plain.toRle(board)) =>
        () =>
          plain.populationOf(plain.fromRle(text)),
    ),
  ];
}

/** Each call starts from the same cells, and reads the population after every generation. */
function onPlane(work: string, make: () => Life, generations: number): Race {
  return race(
    `The plane: ${work}, step() and population ${generations} times`,
    (start = make()) =>
      () => {
        const life = start.clone();
        let sum = 0;
        for (let i = 0; i < generations; i++) {
          life.step();
          sum += life.population;
        }
        return sum;
      },
    (start = plain.setOf(make().cells())) =>
      () => {
        let sum = 0;
        for (let i = 0, alive = start; i < generations; i++) {
          alive = plain.stepSet(alive);
          sum += alive.size;
        }
        return sum;
      },
  );
}

function scatteredBlinkers(): Life {
  const life = new Life();
  for (let i = 0; i < 2500; i++) for (let x = 0; x < 3; x++) life.set((i % 50) * 301 + x, Math.floor(i / 50) * 299);
  return life;
}

function inPool(size: Size): Race {
  return onBoard(
    "a pool's stepLife",
    size,
    (life, pool = createPool()) =>
      () =>
        pool.stepLife(life, 1).then(() => undefined),
    (board) => () => void stepLife(board),
  );
}

const node = (name: string, ...args: string[]): Entrant => ({
  name,
  measure: () => time(() => void output(process.execPath, args)),
});

export const races: Race[] = [
  ...[TINY, USUAL, LARGE].flatMap(boardRaces),
  onBoard(
    "cells, of which few are alive",
    LARGE,
    (life) => () => sumOf(life.cells()),
    (board) => () => sumOf(plain.cellsOf(board)),
    0.001,
  ),
  drawing(TINY, 1),
  drawing(TINY, 16),
  drawing(USUAL, 2.5),
  drawing(LARGE, 1),
  drawing(LARGE, 0.3),
  drawing(LARGE, 1, {}),
  drawing(LARGE, 0.3, {}),
  onPlane("a glider", () => parseLife("bo$2bo$3o!"), 1),
  onPlane("a glider", () => parseLife("bo$2bo$3o!"), 100),
  onPlane("2500 blinkers far apart", scatteredBlinkers, 10),
  onPlane("a 301 × 199 soup", () => soup(USUAL, {}), 10),
  inPool(TINY),
  inPool(USUAL),
  {
    work: "The command: a small soup, 100 steps",
    ours: node("tightloop", "dist/cli.js", "life", "--size", "64x64", "--random", "0.35", "--steps", "100"),
    peer: node("bare node", "-e", "0"),
    target: "within 40 ms",
  },
];
