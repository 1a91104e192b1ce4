import { ParseError } from "../core/errors.js";

export const EXIT = { failed: 1, badInput: 2, slowerThanBaseline: 3, interrupted: 130 } as const;

/** Flags that do not go together, or other wrong usage that the library never sees. */
export class UsageError extends Error {}

/** System errors that mean the user named a file that cannot be used. */
const BAD_PATH_CODES = ["ENOENT", "EISDIR", "ENOTDIR", "EACCES"];

function isBadInput(error: unknown): boolean {
  const kinds = [UsageError, ParseError, RangeError, TypeError];
  return kinds.some((kind) => error instanceof kind) || BAD_PATH_CODES.includes((error as { code: string }).code);
}

/** Prints an error without its stack, and gives the exit code. */
export function report(error: unknown): number {
  process.stderr.write(`tightloop: ${error instanceof Error ? error.message : error}\n`);
  return isBadInput(error) ? EXIT.badInput : EXIT.failed;
}

/** Ends a command whose question has no answer, such as a puzzle with no solution. */
export function reportNoSolution(reason: string): void {
  process.stderr.write(`${reason}\n`);
  process.exitCode = EXIT.failed;
}
