// What a workload declares: one piece of work, and the rungs that do it.
import { describe } from "../../core/checks.js";
import type { Pool } from "../../parallel/types.js";
import type { Checksum, EngineName, Input } from "../types.js";

export interface Rung<Given, Answer> {
  method: string;
  changesAlgorithm?: boolean;
  /** Where this rung's limit is below the ladder's. */
  maxSize?: number;
  /** Does the set-up, and gives the call to time. That call copies its input in and its answer out. */
  bind(input: Given, pool: () => Pool): () => Answer | Promise<Answer>;
}

export interface Ladder<Given extends Input = Input, Answer = unknown> {
  sizes: readonly [small: number, middling: number, large: number];
  minSize: number;
  maxSize: number;
  /** The work at a size, in words. */
  title(size: number): string;
  /** Grows as a rung's time does. */
  cost(size: number): number;
  /** A size with about four times the cost. */
  largerSize(size: number): number;
  input(basics: Input): Given;
  checksum(answer: unknown): Checksum;
  /** For an answer that is an estimate. The others must equal that of a reference rung. */
  truth?(size: number): Expectation;
  rungs: { [Engine in EngineName]?: Rung<Given, Answer> };
}

export interface Expectation {
  checksum: Checksum;
  /** How far from it a number may lie. */
  tolerance?: number;
}

export const SAME_SOURCE = "the same source, compiled to WASM";
export const ALL_CORES = "the same kernel on all cores";

export const grouped = (count: number): string => count.toLocaleString("en-US");

/** The checksum of an answer that should be a number. */
export function numeric(answer: unknown): Checksum {
  return typeof answer === "number" || typeof answer === "bigint" ? Number(answer) : describe(answer);
}

export function checkAnswer(given: Checksum, { checksum, tolerance }: Expectation): void {
  if (given === checksum) return;
  if (tolerance && typeof given === "number" && Math.abs(given - Number(checksum)) <= tolerance) return;
  throw new Error(
    `wrong answer: got ${given}, expected ${checksum}${tolerance ? ` ± ${tolerance.toPrecision(2)}` : ""}`,
  );
}
