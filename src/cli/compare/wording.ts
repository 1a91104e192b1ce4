// How the table and the page put results into words.
import type { Change } from "../../compare/baseline.js";
import { significant } from "../../compare/format.js";
import {
  type Machine,
  type Ratio,
  type Result,
  type TimedResult,
  WORKLOAD_NAMES,
  type WorkloadName,
} from "../../compare/types.js";
import { ladders } from "../../compare/workloads/all.js";
import { plural } from "../plural.js";

export type ReportedResult = Result & { baseline?: Change };

/** Takes a case's results as they come, and gives the text to print for them. */
export interface Format {
  begin(): string;
  add(results: readonly ReportedResult[]): string;
  end(ok: boolean): string;
}

export const times = (factor: number): string => `${significant(factor, 3)}×`;

export function percent(share: number): string {
  return `${share < 0.0995 ? (100 * share).toFixed(1) : Math.round(100 * share)}%`;
}

export const spreadOf = ({ spreadMs, medianMs }: TimedResult): string => `±${percent(spreadMs / medianMs)}`;

export const intervalOf = ({ interval }: Ratio): string => interval.map((end) => significant(end, 3)).join("–");

export function describeMachine({ cpu, cores, platform, runtime }: Machine): string {
  return `${cpu ?? "An unknown CPU"}, ${plural(cores, "core")}, ${platform}\n${runtime}`;
}

export function titleOf({ workload, size, seed, args, caseId, method }: Result): string {
  if (args) return `${workload}(${args.join(", ")})`;
  // A case that was refused ran no method.
  if (!method || !WORKLOAD_NAMES.includes(workload as WorkloadName)) return caseId;
  return ladders[workload as WorkloadName].title(size) + (seed === 1 ? "" : `, seed ${seed}`);
}

/** Answers "would WASM make my function faster?" On our own ladders it speaks up only when JS wins. */
export function verdictOn(results: readonly Result[]): string | null {
  const wasm = results.find(({ engine }) => engine === "wasm");
  if (wasm?.status !== "ok" || wasm.step?.against !== "js") return null;
  const { speedup, verdict } = wasm.step;
  const outcome = {
    faster: `WASM wins: it is ${times(speedup)} as fast as JS.`,
    slower: `JS wins: it is ${times(1 / speedup)} as fast as the same source in WASM.`,
    tie: "A tie: the difference is within the noise.",
  }[verdict];
  if (wasm.args) return `${outcome} Both answer ${wasm.checksum}.`;
  return verdict === "slower" ? outcome : null;
}

/** How a result differs from the baseline, if it does. */
export function changeOf({ baseline }: ReportedResult): string | null {
  if (!baseline || baseline.verdict === "tie") return null;
  const { speedup, relativeTo } = baseline;
  const how = speedup > 1 ? `${times(speedup)} as fast` : `${times(1 / speedup)} as slow`;
  return `${how} as the baseline${relativeTo ? `, relative to ${relativeTo}` : ""}`;
}
