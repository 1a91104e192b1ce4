import { ParseError } from "../core/errors.js";

export const EXIT = { failed: 1, badInput: 2, slowerThanBaseline: 3, interrupted: 130 } as const;

/** Flags that do not go together, or other wrong usage that the library never sees. */
export class UsageError extends Error {}

/** System errors that mean the user named a file that cannot be used. */
const PATH_FAULTS = new Map<unknown, string>([
  ["ENOENT", "there is no such file"],
  ["ENOTDIR", "there is no such file"],
  ["EISDIR", "it is a folder"],
  ["EACCES", "permission is denied"],
]);

export const pathFaultOf = (error: unknown): string | undefined => PATH_FAULTS.get(Object(error).code);

function isBadInput(error: unknown): boolean {
  const kinds = [UsageError, ParseError, RangeError, TypeError];
  return kinds.some((kind) => error instanceof kind) || pathFaultOf(error) !== undefined;
}

/** The reason given to work that Ctrl-C stops. */
export class Interrupted extends Error {}

/** Messages quote what was typed, and a Redis URL in the wrong place may hold a password. */
export function printError(text: string): void {
  process.stderr.write(text.replace(/(rediss?:\/\/)[^\s"']+/gi, "$1…"));
}

/** Prints an error without its stack, and gives the exit code. */
export function report(error: unknown): number {
  if (error instanceof Interrupted) return EXIT.interrupted;
  printError(`tightloop: ${error instanceof Error ? error.message : error}\n`);
  return isBadInput(error) ? EXIT.badInput : EXIT.failed;
}

/** Ends a command whose question has no answer, such as a puzzle with no solution. */
export function reportNoSolution(reason: string): void {
  process.stderr.write(`${reason}\n`);
  process.exitCode = EXIT.failed;
}
