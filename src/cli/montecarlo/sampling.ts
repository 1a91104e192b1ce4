// What the pi, area and integrate commands share: their flags and their output.
import type { Command } from "commander";
import type { Job } from "../../core/job.js";
import { seedOrDrawn } from "../../core/seed.js";
import { evaluateConstant } from "../../montecarlo/compile.js";
import type { AreaEstimate, Estimate, SamplingMethod, SamplingOptions } from "../../montecarlo/types.js";
import { decimal, integer } from "../arguments.js";
import { UsageError } from "../failure.js";
import { type LongWorkFlags, runLongWork, withLongWorkFlags } from "../long-work.js";
import { print, toJson } from "../output.js";
import { formatEstimate, formatWithError } from "./format.js";

export interface SamplingFlags extends LongWorkFlags, SamplingOptions {}

function tolerance(text: string): number {
  if (/[%％]/.test(text)) throw new UsageError("--tolerance is an absolute error such as 1e-6, not a percentage");
  return /\^|\*\*/.test(text) ? evaluateConstant(text) : decimal(text);
}

export function withSamplingFlags(command: Command, defaultMethod: SamplingMethod): Command {
  command
    .option("--samples <N>", "how many points; with --tolerance, the most (default: 2^20)", integer)
    .option("--tolerance <E>", "sample until the 95% interval is within ± E", tolerance)
    .option("--seed <S>", "repeat an earlier run", integer)
    .option("--method <M>", `random or sobol (default: ${defaultMethod})`);
  return withLongWorkFlags(command);
}

export async function printEstimate(
  makeJob: (options: SamplingOptions) => Job<Estimate | AreaEstimate>,
  flags: SamplingFlags,
): Promise<void> {
  const { samples, tolerance, method } = flags;
  const seed = seedOrDrawn(flags.seed);
  const job = makeJob({ samples, tolerance, seed, method });
  // Without the seed, the same command is a new experiment, and the killed one's shards would be lost.
  if (flags.redis !== undefined && flags.seed === undefined) console.error(`To resume this run, add --seed ${seed}`);
  const estimate = await runLongWork(job, flags);
  await print(flags.json ? toJson(estimate) : formatEstimate(estimate));
  if (estimate.converged) return;
  const [, reached] = formatWithError(estimate);
  process.stderr.write(
    `Not converged: the cap of ${estimate.samples} points gave ± ${reached}, not ± ${tolerance}. Raise --samples.\n`,
  );
}
