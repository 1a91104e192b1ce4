import type { Command } from "commander";
import { estimateAreaJob } from "../../montecarlo/jobs.js";
import { defineExpressionCommand } from "../montecarlo/expression.js";

const EXAMPLES = `
Examples:
  tightloop area "x^2/4 + y^2 <= 1" x=-2:2 y=-1:1
  tightloop area "0 < y < sin(x)" x=0:pi y=0:1 --tolerance 1e-5`;

export function define(command: Command): void {
  command
    .description("estimate the area or volume where a condition holds")
    .argument("<condition>", "comparisons of expressions, joined by &&, || and !")
    .addHelpText("after", EXAMPLES);
  defineExpressionCommand(command, estimateAreaJob);
}
