// The arguments of `integrate` and `area`: an expression, and bounds such as x=0:2*pi.
import type { Command } from "commander";
import { ParseError } from "../../core/errors.js";
import type { Job } from "../../core/job.js";
import { parseBounds } from "../../montecarlo/parse-bounds.js";
import type { Estimate, SamplingOptions, VariableBounds } from "../../montecarlo/types.js";
import { printEstimate, type SamplingFlags, withSamplingFlags } from "./sampling.js";

/** A longer line would wrap, and leave the caret under the wrong place. */
const LONGEST_ECHO = 76;

/** Runs `read`, and adds to a ParseError the line of `text` with a caret under its column. */
function pointingInto<Result>(text: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const line = text.split("\n")[error.line - 1];
    if (line.length <= LONGEST_ECHO) error.message += `\n  ${line}\n  ${"^".padStart(error.column)}`;
    throw error;
  }
}

/** Keeps commander from reading an expression such as `-x^2` or `-t*2` as short flags. */
function allowLeadingMinus(command: Command): void {
  const parseOptions = command.parseOptions.bind(command);
  const isFlag = (word: string): boolean =>
    word === "-h" || command.options.some(({ short }) => short === word.replace(/\d+$/, ""));
  // A NUL cannot be part of a real argument.
  const hide = (word: string, i: number, words: string[]): string =>
    /^-[^-]/.test(word) && !isFlag(word) && !takesValue(words[i - 1]) ? `\0${word}` : word;
  const takesValue = (word: string | undefined): boolean =>
    word !== undefined && command.options.some(({ short, long, required }) => required && [short, long].includes(word));
  const reveal = (word: string): string => word.replace("\0", "");

  command.parent?.enablePositionalOptions();
  command.parseOptions = (words) => {
    const { operands, unknown } = parseOptions(words.map(hide));
    return { operands: operands.map(reveal), unknown: unknown.map(reveal) };
  };
}

export function defineExpressionCommand(
  command: Command,
  makeJob: (expression: string, bounds: VariableBounds, options: SamplingOptions) => Job<Estimate>,
): void {
  allowLeadingMinus(command);
  withSamplingFlags(command, "sobol")
    .argument("<bounds...>", "each variable's range, such as x=0:1, x=0:2*pi or x=-inf:inf")
    .action((expression: string, ranges: string[], flags: SamplingFlags) => {
      // With commas, so that a stray `-2` is not taken for the rest of the range before it.
      const typed = ranges.map((range) => range.replace(/[,;，；]\s*$/, "")).join(", ");
      const bounds = pointingInto(typed, () => parseBounds(typed));
      return printEstimate((options) => pointingInto(expression, () => makeJob(expression, bounds, options)), flags);
    });
}
