// Boards as text, with ranks and files in the margins so that any square can be named.
import type { Square } from "../../queens/index.js";
import { fileName } from "./squares.js";

/** Gives a function that draws solutions. Every line that one can have is made once, since there may be millions. */
export function boardDrawer(n: number, blocked: readonly Square[]): (columns: readonly number[]) => string {
  const indexes = Array.from({ length: n }, (_, index) => index);
  const files = indexes.map(fileName);
  const cellWidth = (files.at(-1)?.length ?? 0) + 1;
  const line = (margin: string, cells: readonly string[]): string =>
    `${margin.padStart(String(n).length)}${cells.map((cell) => cell.padStart(cellWidth)).join("")}\n`;

  const emptyRows = indexes.map(() => indexes.map(() => "."));
  for (const [row, column] of blocked) emptyRows[row][column] = "x";
  const lines = emptyRows.map((cells, row) => indexes.map((column) => line(String(n - row), cells.with(column, "Q"))));
  const footer = n > 0 ? line("", files) : "";
  return (columns) => columns.reduce((text, column, row) => text + lines[row][column], "") + footer;
}
