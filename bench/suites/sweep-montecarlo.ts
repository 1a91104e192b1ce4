// Every Monte Carlo function on tiny, usual and large inputs, beside the plain JS that a user would otherwise write.
// Both sides take the same number of points, though Sobol points give a far smaller error for them.
import {
  estimateArea,
  estimatePi,
  evaluatePoints,
  integrate,
  samplePoints,
  type VariableBounds,
} from "tightloop/montecarlo";
import { createPool } from "tightloop/parallel";
import * as plain from "../montecarlo/plain.js";
import { output } from "../peers.js";
import { cold, type Entrant, type Race, time, warm } from "../race.js";

const { abs, atan, exp, log, random, sin, tan } = Math;

const [TINY, SMALL, USUAL, LARGE] = [100, 10_007, 1_000_003, 10_000_019];
const SQUARE: VariableBounds = { x: [0, 1], y: [0, 1] };

/** Keeps each result, so that no work is optimised away. The sides draw different points, so it is no answer. */
export let kept: unknown;

function entrant(name: string, samples: number, work: (samples: number) => unknown): Entrant {
  const run = (): undefined => {
    kept = work(samples);
  };
  return samples < USUAL ? warm(name, () => run) : cold(name, run);
}

function sweep(
  work: string,
  sizes: readonly number[],
  ours: (options: { samples: number }) => unknown,
  peer: (samples: number) => unknown,
): Race[] {
  return sizes.map((size) => ({
    work: `${work}, ${size} points`,
    ours: entrant("tightloop", size, (samples) => ours({ samples })),
    peer: entrant("plain JS", size, peer),
    target: 1,
    rounds: 1,
  }));
}

const meanOf = (draw: () => number) => (samples: number) => plain.estimate(draw, samples);
const onSquare = (f: (x: number, y: number) => number) => meanOf(() => f(random(), random()));

const bump = (x: number, y: number): number => exp(-x * x) * y;
const inCircle = (x: number, y: number): number => +(x * x + y * y < 1);

function sumOf(terms: number, term: (index: number) => number): number {
  let sum = 0;
  for (let i = 0; i < terms; i++) sum += term(i);
  return sum;
}

const NAMES = Array.from({ length: 100 }, (_, i) => `x${i}`);
const CUBE: VariableBounds = Object.fromEntries(NAMES.map((name) => [name, [0, 1]]));
const SUM_OF_SQUARES = NAMES.map((name) => `${name}^2`).join(" + ");

function series(terms: number): Race[] {
  const text = Array.from({ length: terms }, (_, i) => `sin(${i} * x + y)`).join(" + ");
  const peer = onSquare((x, y) => sumOf(terms, (i) => sin(i * x + y)));
  let calls = 0;
  const compilingAnew = (options: { samples: number }): unknown => integrate(`${text} + ${calls++}`, SQUARE, options);
  return [
    ...sweep(`integrate, ${terms} sines`, [1009], (options) => integrate(text, SQUARE, options), peer),
    ...sweep(`integrate, ${terms} sines in a new text each call`, [1009], compilingAnew, peer),
  ];
}

type OfNumbers = (...point: number[]) => number;
const ofEight: OfNumbers = (a, b, c, d, e, f, g, h) => a * b + c * d + e * f + g * h;
const ofTwelve: OfNumbers = (a, b, c, d, e, f, g, h, i, j, k, l) => ofEight(a, b, c, d, e, f, g, h) + i * j + k * l;

function manyVariables(f: OfNumbers, draw: (r: () => number) => number): Race[] {
  const box = Object.fromEntries(Object.entries(CUBE).slice(0, f.length));
  return sweep(
    `integrate a JS function of ${f.length} variables`,
    [SMALL],
    (options) => integrate(f, box, options),
    meanOf(() => draw(random)),
  );
}

function evaluation(samples: number): Race {
  const evaluator = (name: string, evaluate: (points: Float64Array) => unknown): Entrant =>
    warm(name, () => {
      const points = plain.points(2, samples);
      return () => {
        kept = evaluate(points);
      };
    });
  return {
    work: `evaluatePoints, ${samples} points`,
    ours: evaluator("tightloop", (points) => evaluatePoints("exp(-x^2) * y", ["x", "y"], points)),
    peer: evaluator("plain JS", (points) => plain.values(bump, points)),
    target: 1,
    rounds: 1,
  };
}

function inPool(samples: number): Race {
  async function measure() {
    const start = performance.now();
    kept = await createPool().integrate("exp(-x^2) * y", SQUARE, { samples });
    return { seconds: (performance.now() - start) / 1000 };
  }
  return {
    work: `A new pool's integrate, ${samples} points`,
    ours: { name: "tightloop", measure },
    peer: entrant("plain JS", samples, onSquare(bump)),
    target: 1,
    rounds: 1,
  };
}

const node = (name: string, ...args: string[]): Entrant => ({
  name,
  measure: () => time(() => void output(process.execPath, args)),
});

const command = (line: string): Race => ({
  work: `tightloop ${line}`,
  ours: node("tightloop", "dist/cli.js", ...line.split(" ")),
  peer: node("bare node", "-e", ""),
  target: "within 40 ms",
});

export const races: Race[] = [
  ...sweep("estimatePi", [TINY, SMALL, USUAL, LARGE], estimatePi, onSquare(inCircle)),
  ...sweep(
    "estimateArea",
    [TINY, SMALL, USUAL, LARGE],
    (options) => estimateArea("x^2 + y^2 < 1", SQUARE, options),
    onSquare(inCircle),
  ),
  ...sweep(
    "integrate",
    [TINY, 1009, SMALL, USUAL, LARGE],
    (options) => integrate("exp(-x^2) * y", SQUARE, options),
    onSquare(bump),
  ),
  ...sweep(
    "integrate at random",
    [TINY, SMALL, USUAL],
    (options) => integrate("exp(-x^2) * y", SQUARE, { ...options, method: "random" }),
    onSquare(bump),
  ),
  ...sweep(
    "integrate a JS function",
    [TINY, SMALL, USUAL, LARGE],
    (options) => integrate(bump, SQUARE, options),
    onSquare(bump),
  ),
  ...manyVariables(ofEight, (r) => ofEight(r(), r(), r(), r(), r(), r(), r(), r())),
  ...manyVariables(ofTwelve, (r) => ofTwelve(r(), r(), r(), r(), r(), r(), r(), r(), r(), r(), r(), r())),
  ...sweep(
    "integrate pow, log, tan, atan and a choice",
    [USUAL],
    (options) => integrate("x < y ? x^y + log(y) : atan(x) * abs(tan(y))", SQUARE, options),
    onSquare((x, y) => (x < y ? x ** y + log(y) : atan(x) * abs(tan(y)))),
  ),
  ...sweep(
    "integrate the sine of huge angles",
    [USUAL],
    (options) => integrate("sin(1e7 * x + y)", SQUARE, options),
    onSquare((x, y) => sin(1e7 * x + y)),
  ),
  ...sweep(
    "integrate in 100 dimensions",
    [SMALL],
    (options) => integrate(SUM_OF_SQUARES, CUBE, options),
    meanOf(() => sumOf(NAMES.length, () => random() ** 2)),
  ),
  ...[30, 3000].flatMap(series),
  ...sweep(
    "samplePoints",
    [TINY, SMALL, USUAL],
    (options) => samplePoints(SQUARE, options),
    (samples) => plain.points(2, samples),
  ),
  ...[TINY, SMALL, USUAL].map(evaluation),
  ...[USUAL, LARGE].map(inPool),
  ...["pi", "area x^2+y^2<1 x=0:1 y=0:1", "integrate exp(-x^2) x=-inf:inf"].map(command),
];
