// Readers for what people type. The library checks the ranges.
import type { Command } from "commander";
import { describe } from "../core/checks.js";
import { asciiNumber, parseInteger } from "../core/parse-integer.js";
import { UsageError } from "./failure.js";

/** The flag that every command has. */
export interface JsonFlag {
  json?: boolean;
}

/** An integer that a number holds exactly. For larger ones, there is `parseInteger`. */
export function integer(text: string): number {
  const value = Number(parseInteger(text));
  if (!Number.isSafeInteger(value)) throw new UsageError(`${describe(text)} is too large`);
  return value;
}

/** A decimal such as `0.5`, `1e-6` or `35%`, or any form of an integer. */
export function decimal(text: string): number {
  const match = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)\s*(%?)$/i.exec(asciiNumber(text).trim());
  if (match) return Number(match[1]) / (match[2] ? 100 : 1);
  try {
    return integer(text);
  } catch {
    throw new UsageError(`cannot read ${describe(text)} as a number such as 0.5, 1e-6 or 35%`);
  }
}

/** The items of `10,7,3`, `10 7 3` or `[10, 7, 3]`. */
export function list(text: string): string[] {
  return text
    .replace(/^\s*[[(［（]|[\])］）]\s*$|[,，]\s*$/g, "")
    .trim()
    .split(/\s*[,，、]\s*|\s+/);
}

/** Has a command read its words as `rewrite` gives them. */
export function rewriteWords(command: Command, rewrite: (words: string[]) => string[]): void {
  const parseOptions = command.parseOptions.bind(command);
  command.parseOptions = (words) => parseOptions(rewrite(words));
}
