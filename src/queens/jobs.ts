import { checkChoice, checkInteger, checkOptions } from "../core/checks.js";
import type { Job } from "../core/job.js";
import { type Constraints, checkConstraints, checkUnique, MAX_COUNTED_SIZE } from "./arguments.js";
import { countByBacktracking } from "./backtrack.js";
import type { Board } from "./board.js";
import { countByHalves, halvesAreQuicker } from "./halves.js";
import { countUnchangedByTurns } from "./rotations.js";

export const METHODS = ["auto", "backtrack"] as const;
const OPTIONS = ["unique", "placed", "blocked", "method"] as const;
type Method = (typeof METHODS)[number];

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
  method?: Method;
}

function countAll(n: number, constrained: Board | null, method: Method): Job<number> {
  return method === "auto" && halvesAreQuicker(n, constrained)
    ? countByHalves(n, constrained)
    : countByBacktracking(n, constrained);
}

function* countUnique(n: number, method: Method): Job<number> {
  return ((yield* countUnchangedByTurns(n)) + (yield* countAll(n, null, method))) / 8;
}

/** The arguments of a count, checked. */
interface Question {
  size: number;
  constrained: Board | null;
  unique: boolean;
  method: Method;
}

export function checkQuestion(n: number, options?: CountQueensOptions): Question {
  const size = checkInteger("n", n, 0, MAX_COUNTED_SIZE);
  const given = checkOptions("options", options, OPTIONS);
  const method = given.method === undefined ? "auto" : checkChoice("method", given.method, METHODS);
  const constrained = checkConstraints(size, given);
  return { size, constrained, unique: checkUnique(given.unique, constrained) && size > 1, method };
}

export const jobFor = ({ size, constrained, unique, method }: Question): Job<number> =>
  unique ? countUnique(size, method) : countAll(size, constrained, method);

export function countQueensJob(n: number, options?: CountQueensOptions): Job<number> {
  return jobFor(checkQuestion(n, options));
}
