// Races the JS and the WASM build of a user's own functions.

import { Budget } from "./budget.js";
import { Engines } from "./engines.js";
import type { Host } from "./host.js";
import { type Entrant, isTimed, race, ratioAgainst, untimed } from "./race.js";
import type { Checksum, Result, ResultLabel } from "./types.js";

export interface OwnFunction {
  name: string;
  args: number[];
  /** The same, with a bigint for each 64-bit parameter. */
  wasmArgs: (number | bigint)[];
  /** The AssemblyScript type of its result. */
  returns: string;
  /** Why it cannot be timed, if so. */
  unfit?: string;
}

/** Each engine's module, as a URL. */
export type Builds = Record<"js" | "wasm", string>;

const METHODS = { js: "your source, with its types stripped", wasm: "the same source, compiled by asc -O3" };

/** Relative. The two sides have different `Math.sin` and so on, and JS does an f32's arithmetic in f64. */
const ROUNDING_ALLOWED: Record<string, number> = { f64: 1e-9, f32: 1e-4 };

const USUAL_CAUSES =
  "The usual causes are integer overflow (an i32 wraps past 2^31 - 1, and a JS number does not: write `| 0`, or use f64) " +
  "and integer division (7 / 2 is 3 for integers, and 3.5 in JS: write `(a / b) | 0`)";

function agree(js: Checksum, wasm: Checksum, returns: string): boolean {
  if (js === wasm || Object.is(js, wasm)) return true;
  if (typeof js !== "number" || typeof wasm !== "number") return false;
  if (returns !== "f32" && Number.isSafeInteger(js) && Number.isSafeInteger(wasm)) return false;
  return Math.abs(js - wasm) <= (ROUNDING_ALLOWED[returns] ?? 0) * Math.min(Math.abs(js), Math.abs(wasm));
}

function labelOf({ name, args }: OwnFunction, engine: keyof Builds): ResultLabel {
  const caseId = `${name}(${args.join(",")})`;
  const what = { workload: name, size: args[0] ?? 0, seed: 0, args };
  return { id: `${caseId}/${engine}`, caseId, ...what, engine, method: METHODS[engine], changesAlgorithm: false };
}

async function raceFunction(engines: Engines, own: OwnFunction, builds: Builds, budget: Budget): Promise<Result[]> {
  const { name, unfit, returns } = own;
  if (unfit) return [untimed(labelOf(own, "js"), "skipped", unfit), untimed(labelOf(own, "wasm"), "skipped", unfit)];
  const entrants: Entrant[] = [
    { label: labelOf(own, "js"), program: { kind: "function", url: builds.js, name, args: own.args } },
    { label: labelOf(own, "wasm"), program: { kind: "function", url: builds.wasm, name, args: own.wasmArgs } },
  ];
  let jsAnswer: Checksum | undefined;
  // Only first calls in new processes are compared, since a function may keep state, such as a random generator's.
  const results = await race(engines, entrants, {
    ...budget.next(),
    fresh: true,
    check(answer, cold) {
      if (!cold) return;
      jsAnswer ??= answer;
      if (agree(jsAnswer, answer, returns)) return;
      throw new Error(`the answers differ: JS gives ${jsAnswer} and WASM ${answer}. ${USUAL_CAUSES}`);
    },
  });
  const [js, wasm] = results;
  if (isTimed(js) && isTimed(wasm)) wasm.step = wasm.overall = ratioAgainst(wasm, js);
  return results;
}

export async function* compareFunctions(
  host: Host,
  functions: readonly OwnFunction[],
  builds: Builds,
  budgetMs?: number,
): AsyncGenerator<Result[], void, void> {
  const budget = new Budget(budgetMs, functions.filter(({ unfit }) => !unfit).length);
  const engines = new Engines(host, { isolate: true, patienceMs: budget.patienceMs });
  try {
    for (const own of functions) yield await raceFunction(engines, own, builds, budget);
  } finally {
    engines.close();
  }
}
