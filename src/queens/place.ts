import { checkInteger, checkOptions } from "../core/checks.js";
import { type Constraints, checkConstraints, MAX_PLACED_SIZE } from "./arguments.js";
import { bareBoard, MAX_MASKED_SIZE } from "./board.js";
import { completeBoard } from "./completion.js";
import { constructQueens, scatterQueens } from "./large-boards.js";
import { seededRandom } from "./random.js";

/** Some seconds of work. */
const DEFAULT_MAX_STEPS = 30_000_000;

export interface PlaceQueensOptions extends Constraints {
  /** Picks one of the solutions: an integer from 0 to 2^53 − 1. Without it, the answer is always the same one. */
  seed?: number;
  /**
   * How many queens the search may try on a board with constraints before it throws `LimitError`.
   * @default 30_000_000
   */
  maxSteps?: number;
}

/**
 * Finds one solution: the column of each row's queen. Null only if there is none.
 * @param n The board's side, from 0 to 10^7, or to 32 with constraints.
 * @throws LimitError if `maxSteps` runs out before the search knows.
 */
export function placeQueens(n: number, options?: PlaceQueensOptions): number[] | null {
  const size = checkInteger("n", n, 0, MAX_PLACED_SIZE);
  const given = checkOptions("options", options, ["placed", "blocked", "seed", "maxSteps"]);
  const seed = given.seed === undefined ? undefined : checkInteger("seed", given.seed, 0);
  const maxSteps = given.maxSteps === undefined ? DEFAULT_MAX_STEPS : checkInteger("maxSteps", given.maxSteps, 1);
  const constrained = checkConstraints(size, given);

  if (constrained) return completeBoard(constrained, seededRandom(seed ?? 0), maxSteps);
  if (size === 2 || size === 3) return null;
  if (seed === undefined) return constructQueens(size);
  const random = seededRandom(seed);
  return size > MAX_MASKED_SIZE ? scatterQueens(size, random) : completeBoard(bareBoard(size), random, Infinity);
}
