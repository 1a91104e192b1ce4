import { runJob } from "../core/job.js";
import { type CountQueensOptions, countQueensJob } from "./jobs.js";

export { LimitError, ParseError } from "../core/errors.js";
export { useModules } from "../core/kernel.js";
export type { Square } from "./board.js";
export { type PlaceQueensOptions, placeQueens } from "./place.js";
export { type QueenSolutionsOptions, queenSolutions } from "./solutions.js";
export type { CountQueensOptions };

/**
 * Counts the ways to put n queens on an n × n board so that no two attack each other.
 * @param n The board's side, from 0 to 25.
 */
export function countQueens(n: number, options?: CountQueensOptions): number {
  return runJob(countQueensJob(n, options));
}
