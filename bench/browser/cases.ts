// What the browser's sweep times: each topic beside the plain JS that a page would otherwise run.
import { countPrimes, countQueens, estimatePi, integrate, Life } from "tightloop";
import { createPool } from "tightloop/parallel";
import { stepLife } from "../../src/compare/textbook/life.js";
import { estimatePi as plainPi } from "../../src/compare/textbook/pi.js";
import { countPrimes as plainPrimes } from "../../src/compare/textbook/primes.js";
import { countQueens as plainQueens } from "../../src/compare/textbook/queens.js";

export interface Case {
  work: string;
  ours(): unknown;
  plain(): unknown;
}

function life(width: number, height: number): Case {
  const soup = (): Uint8Array => new Uint8Array(width * height).map(() => Number(Math.random() < 0.4));
  let board: Life | undefined;
  let plainBoard: ReturnType<typeof stepLife> | undefined;
  return {
    work: `Life ${width} × ${height}, one step`,
    ours() {
      if (!board) {
        board = new Life({ width, height });
        board.write({ x: 0, y: 0, width, height }, soup());
      }
      board.step();
    },
    plain() {
      plainBoard = stepLife(plainBoard ?? { width, height, cells: soup() });
    },
  };
}

function plainIntegral(samples: number): number {
  let sum = 0;
  for (let i = 0; i < samples; i++) sum += Math.exp(-(Math.random() ** 2)) * Math.sin(Math.random());
  return sum / samples;
}

let pool: ReturnType<typeof createPool> | undefined;

export const CASES: Case[] = [
  life(25, 10),
  life(701, 499),
  ...[997, 3e7].map((stop) => ({
    work: `countPrimes(${stop})`,
    ours: () => countPrimes(stop),
    plain: () => plainPrimes(stop),
  })),
  ...[8, 13].map((n) => ({ work: `countQueens(${n})`, ours: () => countQueens(n), plain: () => plainQueens(n) })),
  ...[5e4, 5e6].flatMap((samples) => [
    { work: `estimatePi, ${samples} points`, ours: () => estimatePi({ samples }), plain: () => plainPi(samples) },
    {
      work: `integrate, ${samples} points`,
      ours: () => integrate("exp(-x^2) * sin(y)", { x: [0, 1], y: [0, 1] }, { samples }),
      plain: () => plainIntegral(samples),
    },
  ]),
  {
    work: "countQueens(17) on the pool, beside one thread",
    ours() {
      pool ??= createPool();
      return pool.countQueens(17);
    },
    plain: () => countQueens(17),
  },
];

const MEASURE_MS = 150;

/** A warm call's seconds. It times many calls together, as a page's clock is coarse. */
export async function secondsPerCall(index: number, side: "ours" | "plain"): Promise<number> {
  const work = CASES[index][side];
  await work();
  for (let calls = 1; ; calls *= 2) {
    const start = performance.now();
    for (let call = 0; call < calls; call++) {
      const result = work();
      if (result instanceof Promise) await result;
    }
    const ms = performance.now() - start;
    if (ms >= MEASURE_MS) return ms / calls / 1000;
  }
}
