import type { Command } from "commander";
import { integrateJob } from "../../montecarlo/jobs.js";
import { defineExpressionCommand } from "../montecarlo/expression.js";

const EXAMPLES = `
Examples:
  tightloop integrate "exp(-x^2)" x=-inf:inf
  tightloop integrate "sin(x) * y^2" x=0:pi y=0:1 --tolerance 1e-8`;

export function define(command: Command): void {
  command
    .description("estimate an integral, with its 95% interval")
    .argument("<expression>", "with + - * / ^, comparisons, ?:, pi, e, sqrt, exp, log, sin, cos and more")
    .addHelpText("after", EXAMPLES);
  defineExpressionCommand(command, integrateJob);
}
