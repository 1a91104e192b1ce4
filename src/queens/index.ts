import { runJob } from "../core/job.js";
import { countSmallBoard } from "./backtrack.js";
import { isSmall } from "./board.js";
import { type CountQueensOptions, checkQuestion, jobFor } from "./jobs.js";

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
  const question = checkQuestion(n, options);
  const { size, constrained, unique } = question;
  return !unique && isSmall(size, constrained) ? countSmallBoard(size, constrained) : runJob(jobFor(question));
}
