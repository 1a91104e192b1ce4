// Shares out a run's time, and decides what that affords.
import { checkNumber } from "../core/checks.js";

const MAX_BUDGET_MS = 7 * 24 * 3600e3;
const DEFAULT_MS_PER_CASE = 1000;
const MAX_DEFAULT_BUDGET_MS = 12_000;

/** A case with so much time gets new processes, which take a fifth of a second, and more rounds. */
const THOROUGH_SHARE_MS = 800;
/** Fewer rounds give next to no 95% interval. */
const MIN_ROUNDS = 5;
/** From so many on, one disturbed round does not widen the interval. */
const MIN_THOROUGH_ROUNDS = 7;

/** A call this short is never too slow. */
const ALWAYS_AFFORDABLE_MS = 50;
/** Cheap cases leave time for dear ones, so a call may take this share of the whole run, up to a cap. */
const BORROWED_SHARE = 1 / 50;
const MAX_BORROWED_MS = 250;

const MIN_PATIENCE_MS = 20_000;
const PATIENCE_IN_BUDGETS = 4;

export interface Allowance {
  /** When to stop, on the clock of `performance.now`. */
  deadline: number;
  /** These are run even past the deadline. */
  minRounds: number;
  /** Whether each engine gets a new process, so that its first call is truly cold. */
  fresh: boolean;
}

export class Budget {
  readonly totalMs: number;
  /** The longest call that is worth timing. */
  readonly affordableMs: number;
  /** An engine that takes longer over one request is taken to hang. */
  readonly patienceMs: number;
  readonly #shareMs: number;
  readonly #end: number;
  #casesLeft: number;

  constructor(budgetMs: unknown, caseCount: number) {
    this.totalMs =
      budgetMs === undefined
        ? Math.min(caseCount * DEFAULT_MS_PER_CASE, MAX_DEFAULT_BUDGET_MS)
        : checkNumber("budgetMs", budgetMs, 0, MAX_BUDGET_MS);
    this.#shareMs = this.totalMs / caseCount;
    const borrowedMs = Math.min(this.totalMs * BORROWED_SHARE, MAX_BORROWED_MS);
    this.affordableMs = Math.max(ALWAYS_AFFORDABLE_MS, borrowedMs, this.#shareMs / MIN_THOROUGH_ROUNDS);
    this.patienceMs = Math.max(MIN_PATIENCE_MS, PATIENCE_IN_BUDGETS * this.totalMs);
    this.#end = performance.now() + this.totalMs;
    this.#casesLeft = caseCount;
  }

  /** The next case makes up for earlier ones that ran over, but keeps half its share. */
  next(): Allowance {
    return this.#allow(Math.max(this.#shareMs / 2, (this.#end - performance.now()) / this.#casesLeft--));
  }

  /** For a case that runs a second time. */
  extra(): Allowance {
    return this.#allow(this.#shareMs);
  }

  #allow(ms: number): Allowance {
    const thorough = this.#shareMs >= THOROUGH_SHARE_MS;
    return {
      deadline: performance.now() + ms,
      minRounds: thorough ? MIN_THOROUGH_ROUNDS : MIN_ROUNDS,
      fresh: thorough,
    };
  }
}
