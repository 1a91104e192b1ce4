import { checkChoice, checkInteger, checkOptions } from "../core/checks.js";
import type { Job } from "../core/job.js";
import { type Constraints, checkConstraints, checkUnique, MAX_COUNTED_SIZE } from "./arguments.js";
import { countByBacktracking } from "./backtrack.js";
import type { Board } from "./board.js";
import { countUnchangedByTurns } from "./rotations.js";

export const METHODS = ["auto", "backtrack"] as const;

export interface CountQueensOptions extends Constraints {
  /**
   * Counts solutions that are turns or reflections of each other as one. Cannot go with constraints.
   * @default false
   */
  unique?: boolean;
  /**
   * `"auto"` joins half boards wherever that is quicker; `"backtrack"` always searches row by row.
   * @default "auto"
   */
  method?: (typeof METHODS)[number];
}

function* count(n: number, constrained: Board | null, unique: boolean): Job<number> {
  const total = yield* countByBacktracking(n, constrained);
  return unique && n > 1 ? (total + (yield* countUnchangedByTurns(n))) / 8 : total;
}

export function countQueensJob(n: number, options?: CountQueensOptions): Job<number> {
  const size = checkInteger("n", n, 0, MAX_COUNTED_SIZE);
  const given = checkOptions("options", options, ["unique", "placed", "blocked", "method"]);
  if (given.method !== undefined) checkChoice("method", given.method, METHODS);
  const constrained = checkConstraints(size, given);
  return count(size, constrained, checkUnique(given.unique, constrained));
}
