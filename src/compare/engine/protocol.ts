// The messages between the harness and an engine's process. Each request gets one reply.
import type { Checksum, EngineName, Input } from "../types.js";

export type LadderProgram =
  { kind: "rung"; engine: EngineName; basics: Input } | { kind: "contender"; url: string; basics: Input };

/** Something to time. */
export type Program = LadderProgram | { kind: "function"; url: string; name: string; args: (number | bigint)[] };

export type Request =
  /** Answers once the process is up. */
  | { type: "greet" }
  /** Sets a program up, and times its first call. */
  | { type: "start"; program: Program }
  /** Calls that program for about so long, and at least once. */
  | { type: "sample"; durationMs: number };

export interface Measurement {
  /** For one call. */
  ms: number;
  /** Of the last call's answer. */
  checksum: Checksum;
}

export type Reply = Partial<Measurement> & { error?: string; unsupported?: boolean };

/** A contender does not do this workload, which is no failure. */
export class Unsupported extends Error {}
