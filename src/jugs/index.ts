import { checkInteger, checkOptions } from "../core/checks.js";
import { LimitError } from "../core/errors.js";
import { findObstacle } from "./invariants.js";
import { PathSearch } from "./paths.js";
import { checkPuzzle, type JugPuzzle, type Jugs } from "./puzzle.js";
import { shortestPath } from "./shortest.js";
import { StateSpace } from "./state-space.js";

export type { JugPuzzle } from "./puzzle.js";
export { LimitError };

export interface JugMove {
  from: number | "tap";
  to: number | "drain";
  amount: number;
}

export interface JugSolution {
  /** Each jug's amount, from the start to the goal. */
  states: number[][];
  moves: JugMove[];
}

export interface CountJugOptions {
  /** The moves that the search may make before it throws a LimitError. @default 200_000_000 */
  maxSteps?: number;
}

/** A few seconds of work. */
const DEFAULT_MAX_STEPS = 200_000_000;
/** A move and its state take about 130 bytes, and a full heap would end the process. */
const MAX_SOLUTION_MOVES = 5_000_000;

function moveBetween(before: number[], after: number[]): JugMove {
  const move: JugMove = { from: "tap", to: "drain", amount: 0 };
  for (let jug = 0; jug < before.length; jug++) {
    const change = after[jug] - before[jug];
    if (change < 0) move.from = jug;
    if (change > 0) move.to = jug;
    move.amount ||= Math.abs(change);
  }
  return move;
}

function solutionAlong(path: number[], space: StateSpace): JugSolution {
  if (path.length - 1 > MAX_SOLUTION_MOVES) {
    throw new LimitError(`the solution has ${path.length - 1} moves, and the limit is ${MAX_SOLUTION_MOVES}`);
  }
  const states = path.map((state) => space.amountsOf(state));
  return { states, moves: states.slice(1).map((after, step) => moveBetween(states[step], after)) };
}

/** A solution with the fewest moves, or null. */
export function solveJugs(puzzle: JugPuzzle): JugSolution | null {
  const jugs = checkPuzzle(puzzle);
  if (findObstacle(jugs)) return null;
  const space = new StateSpace(jugs);
  const path = shortestPath(space);
  return path && solutionAlong(path, space);
}

function* listSolutions(jugs: Jugs): Generator<JugSolution, void, void> {
  if (findObstacle(jugs)) return;
  const space = new StateSpace(jugs);
  const search = new PathSearch(space, Number.POSITIVE_INFINITY);
  while (search.advance()) yield solutionAlong(search.path, space);
}

/** Every solution that repeats no state, lazily, depth first. */
export function jugSolutions(puzzle: JugPuzzle): Generator<JugSolution, void, void> {
  return listSolutions(checkPuzzle(puzzle));
}

/** How many solutions `jugSolutions` gives. */
export function countJugSolutions(puzzle: JugPuzzle, options?: CountJugOptions): number {
  const jugs = checkPuzzle(puzzle);
  const { maxSteps = DEFAULT_MAX_STEPS } = checkOptions("options", options, ["maxSteps"]);
  const search = new PathSearch(new StateSpace(jugs), checkInteger("maxSteps", maxSteps, 1));
  if (findObstacle(jugs)) return 0;
  let count = 0;
  while (search.advance()) count++;
  return count;
}

/** Why the puzzle has no solution, or null if it has one. */
export function explainJugs(puzzle: JugPuzzle): string | null {
  const jugs = checkPuzzle(puzzle);
  const obstacle = findObstacle(jugs);
  if (obstacle) return obstacle;
  const space = new StateSpace(jugs);
  return shortestPath(space) ? null : `the goal is not among the states that can be reached (${space.count} in all)`;
}
