// The four ladders, and how any harness takes a rung from them.
import { checkChoice, checkInteger, checkOptions } from "../../core/checks.js";
import type { Pool } from "../../parallel/types.js";
import {
  type Case,
  ENGINE_NAMES,
  type EngineName,
  type Input,
  type Prepared,
  WORKLOAD_NAMES,
  type WorkloadName,
  type Workloads,
} from "../types.js";
import { checkAnswer, type Expectation, type Ladder, type Rung } from "./ladder.js";
import { life } from "./life.js";
import { pi } from "./pi.js";
import { primes } from "./primes.js";
import { queens } from "./queens.js";

export const DEFAULT_SEED = 1;

export const ladders: Record<WorkloadName, Ladder> = { life, primes, queens, pi };

export const enginesOf = (workload: WorkloadName): EngineName[] =>
  ENGINE_NAMES.filter((engine) => engine in ladders[workload].rungs);

export const rungOf = (workload: WorkloadName, engine: EngineName): Rung<Input, unknown> =>
  ladders[workload].rungs[engine] as Rung<Input, unknown>;

export function defaultCases(workloads: readonly WorkloadName[] = WORKLOAD_NAMES): Case[] {
  return workloads.flatMap((workload) => ladders[workload].sizes.map((size) => ({ workload, size })));
}

export function checkCase(given: unknown): Input {
  const { workload, size, seed = DEFAULT_SEED } = checkOptions("a case", given, ["workload", "size", "seed"]);
  const name = checkChoice("workload", workload, WORKLOAD_NAMES);
  const { minSize, maxSize } = ladders[name];
  return { workload: name, size: checkInteger("size", size, minSize, maxSize), seed: checkInteger("seed", seed, 0) };
}

/** The rung whose answer the others must give: one that shares no code with the product, while that is quick. */
export function referenceEngine({ workload, size }: Input): EngineName {
  return size <= ladders[workload].sizes[2] ? "wasm" : "simd";
}

/** A pool that is made when first asked for. While idle, it does not keep the process running. */
export function sharedPool(createPool: () => Pool): () => Pool {
  let pool: Pool | undefined;
  return () => (pool ??= createPool());
}

function prepare(workload: WorkloadName, options: unknown, pool: () => Pool): Prepared<Input, unknown> {
  const { engine, size, seed } = checkOptions("options", options, ["engine", "size", "seed"]);
  const ladder = ladders[workload];
  const rung = rungOf(workload, checkChoice("engine", engine, enginesOf(workload)));
  const basics = checkCase({ workload, size, seed });
  checkInteger("size", size, ladder.minSize, rung.maxSize);
  const input = ladder.input(basics);
  // On an input of its own, in case the caller has changed the other.
  const referenceAnswer = (): unknown => rungOf(workload, referenceEngine(basics)).bind(ladder.input(basics), pool)();
  let expected: Expectation | undefined;
  return {
    input,
    run: rung.bind(input, pool),
    check(answer) {
      if (answer instanceof Promise) throw new TypeError("check takes an answer, not a promise: await run() first");
      expected ??= ladder.truth?.(basics.size) ?? { checksum: ladder.checksum(referenceAnswer()) };
      checkAnswer(ladder.checksum(answer), expected);
    },
  };
}

export function workloadsOn(pool: () => Pool): Workloads {
  const entries = WORKLOAD_NAMES.map((name) => [
    name,
    {
      engines: enginesOf(name),
      sizes: [...ladders[name].sizes],
      prepare: (options: unknown) => prepare(name, options, pool),
    },
  ]);
  return Object.fromEntries(entries);
}
