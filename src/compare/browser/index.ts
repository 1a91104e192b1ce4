import { compareEachOn, compareOn } from "../harness.js";
import type { CompareOptions, Report, Result, Workloads } from "../types.js";
import { workloadsOn } from "../workloads/all.js";
import { browserHost } from "./host.js";

export type * from "../types.js";

/**
 * Times each case on each engine, each in a worker of its own, and checks their answers.
 * A case or an engine that fails does not stop the rest: its result says why, and the report's `ok` is false.
 */
export function compare(options?: CompareOptions): Promise<Report> {
  return compareOn(browserHost, options);
}

/** Like `compare`, but yields each case's results and keeps none, so any number of cases takes the same memory. */
export function compareEach(options?: CompareOptions): AsyncGenerator<Result[], void, void> {
  return compareEachOn(browserHost, options);
}

/** The four workloads, for tinybench, mitata or any other harness. */
export const workloads: Workloads = workloadsOn(browserHost.here.pool);
