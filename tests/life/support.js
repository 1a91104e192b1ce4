import fc from "fast-check";
import { stepLife } from "../../src/compare/textbook/life.ts";
import { Life } from "../../src/life/index.ts";

export const GLIDER = "x = 3, y = 3\nbo$2bo$3o!";
export const R_PENTOMINO = "x = 3, y = 3\nb2o$2o$bo!";
export const GOSPER_GUN =
  "x = 36, y = 9\n24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

const counts = (least) => fc.subarray([0, 1, 2, 3, 4, 5, 6, 7, 8].slice(least));
const named = ({ birth, survival }) => ({ birth, survival, name: `B${birth.join("")}/S${survival.join("")}` });
export const CONWAY = named({ birth: [3], survival: [2, 3] });

/** Conway's rule, which has its own circuit, and any other whose births need at least so many neighbours. */
export const rules = (leastBirth = 0) =>
  fc.oneof(fc.constant(CONWAY), fc.record({ birth: counts(leastBirth), survival: counts(0) }).map(named));

export const seeds = fc.nat();

export function soup(options, seed = 1, region = undefined, density = 0.4) {
  const life = new Life(options);
  life.randomize({ seed, region, density });
  return life;
}

/** A region's cells after so many generations of the textbook algorithm. */
export function textbook(cells, { width, height }, generations, settings) {
  let board = { width, height, cells };
  for (let i = 0; i < generations; i++) board = stepLife(board, settings);
  return board.cells;
}

/** Compared as text, since the matchers are slow on long arrays. */
export const asText = (bytes) => Buffer.from(bytes).toString("latin1");

/** All that tells two universes apart. */
export const stateOf = (life) => ({
  ...life.exact,
  rule: life.rule,
  shape: [life.width, life.height, life.edges],
  cells: [...life.cells()].join(" "),
});
