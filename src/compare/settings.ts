// Checks the options of a comparison.
import {
  checkArray,
  checkBoolean,
  checkChoice,
  checkFunction,
  checkOptions,
  checkSignal,
  describe,
  outOfRange,
  wrongType,
} from "../core/checks.js";
import { Budget } from "./budget.js";
import type { EngineSettings } from "./engines.js";
import type { Host } from "./host.js";
import { type CompareOptions, ENGINE_NAMES, type EngineName } from "./types.js";
import { checkCase, defaultCases, enginesOf } from "./workloads/all.js";

const MAX_CASES = 1e6;
const CONTENDER_NAME = /^[\p{L}\p{N}][\p{L}\p{N} ._+-]{0,39}$/u;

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
  const { engines = ENGINE_NAMES, contenders = {}, isolate = true } = given;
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
    signal: checkSignal(given.signal),
    onResult: checkFunction("onResult", given.onResult) as CompareOptions["onResult"],
  };
  checkSomeCaseRuns(settings);
  return settings;
}
