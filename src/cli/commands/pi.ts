import type { Command } from "commander";
import { estimatePiJob } from "../../montecarlo/jobs.js";
import { printEstimate, type SamplingFlags, withSamplingFlags } from "../montecarlo/sampling.js";

const EXAMPLES = `
Examples:
  tightloop pi --samples 50000
  tightloop pi --tolerance 1e-5 --method sobol --seed 1`;

export function define(command: Command): void {
  withSamplingFlags(command, "random")
    .description("estimate pi from the share of a square's points that fall inside a circle")
    .addHelpText("after", EXAMPLES)
    .action((flags: SamplingFlags) => printEstimate(estimatePiJob, flags));
}
