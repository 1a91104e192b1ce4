// Checks the options of a comparison, and shares out its budget.
import {
  checkArray,
  checkBoolean,
  checkChoice,
  checkFunction,
  checkNumber,
  checkOptions,
  describe,
  outOfRange,
  wrongType,
} from "../core/checks.js";
import type { EngineSettings } from "./engines.js";
import type { Host } from "./host.js";
import { type CompareOptions, ENGINE_NAMES, type EngineName } from "./types.js";
import { checkCase, defaultCases, enginesOf } from "./workloads/all.js";

const MAX_CASES = 1e6;
const MAX_BUDGET_MS = 7 * 24 * 3600e3;
const DEFAULT_MS_PER_CASE = 1000;
const MAX_DEFAULT_BUDGET_MS = 12_000;
/** New processes cost about a tenth of a second, so only cases with at least this much time get them. */
const MIN_SHARE_FOR_FRESH_MS = 500;
const MIN_PATIENCE_MS = 20_000;
const CONTENDER_NAME = /^[\p{L}\p{N}][\p{L}\p{N} ._+-]{0,39}$/u;

/** The time for a run, shared equally among the cases that are left. */
export class Budget {
  readonly totalMs: number;
  /** One case's part of the whole. */
  readonly shareMs: number;
  readonly #end: number;
  #casesLeft: number;

  constructor(budgetMs: unknown, caseCount: number) {
    this.totalMs =
      budgetMs === undefined
        ? Math.min(caseCount * DEFAULT_MS_PER_CASE, MAX_DEFAULT_BUDGET_MS)
        : checkNumber("budgetMs", budgetMs, 0, MAX_BUDGET_MS);
    this.shareMs = this.totalMs / caseCount;
    this.#end = performance.now() + this.totalMs;
    this.#casesLeft = caseCount;
  }

  get affordsFreshProcesses(): boolean {
    return this.shareMs >= MIN_SHARE_FOR_FRESH_MS;
  }

  /** How long one request may take before its engine is taken to hang. */
  get patienceMs(): number {
    return Math.max(MIN_PATIENCE_MS, 4 * this.totalMs);
  }

  /** When the next case should end. It makes up for earlier cases that ran over, but keeps half its share. */
  nextDeadline(): number {
    const now = performance.now();
    return now + Math.max(this.shareMs / 2, (this.#end - now) / this.#casesLeft--);
  }
}

export interface Settings extends EngineSettings, Pick<CompareOptions, "onResult"> {
  /** Each is checked when its turn comes, so that a bad one does not stop the rest. */
  cases: readonly unknown[];
  engines: readonly EngineName[];
  contenders: [name: string, url: string][];
  budget: Budget;
}

function checkContenders(contenders: unknown, host: Host): [string, string][] {
  if (typeof contenders !== "object" || contenders === null || Array.isArray(contenders)) {
    throw wrongType("contenders", "an object", contenders);
  }
  const entries = Object.entries(contenders).filter(([, location]) => location !== undefined);
  return entries.map(([name, location]) => {
    if (!CONTENDER_NAME.test(name) || ENGINE_NAMES.includes(name as EngineName)) {
      throw outOfRange("a contender's name", "up to 40 letters, digits and dashes, and not an engine's", name);
    }
    if (typeof location === "string" || location instanceof URL) return [name, host.resolve(String(location))];
    throw wrongType(`contender ${describe(name)}`, "a module's URL", location);
  });
}

/** Throws the first case's error if no case can run. */
function checkSomeCaseRuns({ cases, engines, contenders }: Settings): void {
  let firstError: unknown;
  for (const given of cases) {
    try {
      const { workload } = checkCase(given);
      if (contenders.length > 0 || enginesOf(workload).some((engine) => engines.includes(engine))) return;
      throw new RangeError(`engines must include one that runs ${workload}: ${enginesOf(workload).join(", ")}`);
    } catch (error) {
      firstError ??= error;
    }
  }
  if (firstError) throw firstError;
}

export function checkSettings(options: unknown, host: Host): Settings {
  const keys = ["cases", "engines", "contenders", "budgetMs", "isolate", "signal", "onResult"] as const;
  const given = checkOptions("options", options, keys);
  const { engines = ENGINE_NAMES, contenders = {}, isolate = true, signal } = given;
  if (signal !== undefined && !(signal instanceof AbortSignal)) throw wrongType("signal", "an AbortSignal", signal);
  const cases = given.cases === undefined ? defaultCases() : [...checkArray("cases", given.cases, 0, MAX_CASES)];
  const budget = new Budget(given.budgetMs, cases.length);
  const settings = {
    cases,
    engines: checkArray("engines", engines, 0, ENGINE_NAMES.length).map((name) =>
      checkChoice("engine", name, ENGINE_NAMES),
    ),
    contenders: checkContenders(contenders, host),
    budget,
    patienceMs: budget.patienceMs,
    isolate: checkBoolean("isolate", isolate),
    signal,
    onResult: checkFunction("onResult", given.onResult) as CompareOptions["onResult"],
  };
  checkSomeCaseRuns(settings);
  return settings;
}
