// How commands run their Jobs.
import type { Command } from "commander";
import { type Job, runJob } from "../core/job.js";
import type { JsonFlag } from "./arguments.js";

export interface LongWorkFlags extends JsonFlag {}

/** Adds the flags that say where long work runs. */
export function withLongWorkFlags(command: Command): Command {
  return command;
}

export async function runLongWork<Result>(job: Job<Result>, _flags: LongWorkFlags): Promise<Result> {
  return runJob(job);
}
