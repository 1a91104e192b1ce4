// Squares as people name them: a1 is the bottom left, and row:column counts from 0 at the top left.
import { describe } from "../../core/checks.js";
import { asciiNumber } from "../../core/parse-integer.js";
import type { Square } from "../../queens/index.js";
import { list } from "../arguments.js";
import { UsageError } from "../failure.js";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** a to z, then aa, ab and so on. */
export function fileName(column: number): string {
  return (
    (column < LETTERS.length ? "" : fileName(Math.floor(column / LETTERS.length) - 1)) +
    LETTERS[column % LETTERS.length]
  );
}

const fileIndex = (name: string): number =>
  [...name].reduce((sum, letter) => sum * LETTERS.length + LETTERS.indexOf(letter) + 1, 0) - 1;

const squareName = ([row, column]: Square, n: number): string => fileName(column) + (n - row);

function parseSquare(text: string, n: number): Square {
  const match = /^(?:([a-z]+)(\d+)|(\d+):(\d+))$/.exec(text.toLowerCase());
  if (!match)
    throw new UsageError(`cannot read ${describe(text)} as a square such as d5, or as row:column such as 3:3`);
  const [, file, rank, row, column] = match;
  const square: Square = file ? [n - Number(rank), fileIndex(file)] : [Number(row), Number(column)];
  if (square.every((index) => index >= 0 && index < n)) return square;
  const corners = file ? `a1 to ${squareName([0, n - 1], n)}` : `0:0 to ${n - 1}:${n - 1}`;
  throw new UsageError(`${describe(text)} is off the board${n > 0 ? `, which runs from ${corners}` : ""}`);
}

/** Unlike a flag or an N, either of which may follow a list that ends in a comma. */
const SQUARE_START = /^(?:\p{L}|\p{N}+[:：])/u;

/** The shell cuts `b4, d5` and `b4 , d5` into several words. This makes one of them again. */
export function rejoinLists(words: readonly string[]): string[] {
  const joined: string[] = [];
  for (const word of words) {
    const goesOn = /^[,，、]/.test(word) || (/[,，、]$/.test(joined.at(-1) ?? "") && SQUARE_START.test(word));
    joined.push(goesOn ? (joined.pop() ?? "") + word : word);
  }
  return joined;
}

/** The squares in all the uses of one flag. */
export function parseSquares(texts: readonly string[], n: number): Square[] {
  const names = texts.flatMap((text) => list(asciiNumber(text).replace(/\s*:\s*/g, ":")));
  return names.filter((name) => name !== "").map((name) => parseSquare(name, n));
}

/** Why the constraints leave no solution, if that can be seen without a search. */
export function findClash(placed: readonly Square[], blocked: readonly Square[], n: number): string | null {
  const queens = new Map(placed.map((square) => [squareName(square, n), square]));
  for (const [name, [row, column]] of queens) {
    for (const [otherName, [otherRow, otherColumn]] of queens) {
      const [down, across] = [Math.abs(row - otherRow), Math.abs(column - otherColumn)];
      const inLine = down === 0 || across === 0 || down === across;
      if (inLine && name !== otherName) return `the queens on ${name} and ${otherName} attack each other`;
    }
  }
  const covered = blocked.map((square) => squareName(square, n)).find((name) => queens.has(name));
  return covered ? `the queen on ${covered} stands on a blocked square` : null;
}
