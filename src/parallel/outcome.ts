// How a batch of shards ended, in a form that can cross to another thread or machine.
import { LimitError } from "../core/errors.js";
import type { Deliver } from "./drive.js";

export type Outcome = { results: unknown[] } | { error: { name: string; message: string } };

export function failure(error: unknown): Outcome {
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  return { error: { name, message } };
}

const ERROR_KINDS = new Map<string, new (message: string) => Error>([
  ["TypeError", TypeError],
  ["RangeError", RangeError],
  ["LimitError", LimitError],
]);

/** Hands on the results, or throws what the plain function would have thrown. */
export function deliverOutcome(outcome: Outcome, deliver: Deliver): void {
  if ("error" in outcome) throw new (ERROR_KINDS.get(outcome.error.name) ?? Error)(outcome.error.message);
  deliver(outcome.results);
}
