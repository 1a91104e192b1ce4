// The options that the queens functions share, their limits and their checks.
import { checkArray, checkBoolean, checkInteger, outOfRange } from "../core/checks.js";
import {
  type Board,
  bareBoard,
  hasMatching,
  isDeadEnd,
  isSmall,
  MAX_MASKED_SIZE,
  place,
  type Square,
} from "./board.js";

/** The last total that a number holds exactly. */
export const MAX_COUNTED_SIZE = 25;
export const MAX_PLACED_SIZE = 10_000_000;
/** Room to name every square of the largest board many times over. */
const MAX_SQUARES = 100_000;

export interface Constraints {
  /** Squares that must hold a queen. Two that attack each other leave no solutions. */
  placed?: readonly Square[];
  /** Squares that must stay empty. */
  blocked?: readonly Square[];
}

function checkSquares(name: string, value: unknown, n: number): readonly Square[] {
  if (value === undefined) return [];
  const squares = checkArray(name, value, 0, n === 0 ? 0 : MAX_SQUARES);
  const isIndex = (index: number): boolean => Number.isInteger(index) && index >= 0 && index < n;
  for (let i = 0; i < squares.length; i++) {
    const item = squares[i];
    // Only a bad square gets a name, since making one takes as long as a small count.
    if (Array.isArray(item) && item.length === 2 && isIndex(item[0]) && isIndex(item[1])) continue;
    const [row, column] = checkArray(`${name}[${i}]`, item, 2, 2);
    checkInteger(`the row of ${name}[${i}]`, row, 0, n - 1);
    checkInteger(`the column of ${name}[${i}]`, column, 0, n - 1);
  }
  return squares as Square[];
}

/** The board that the constraints leave, or null if they name no square. A hopeless one comes as a dead end. */
export function checkConstraints(n: number, options: { placed?: unknown; blocked?: unknown }): Board | null {
  const placed = checkSquares("placed", options.placed, n);
  const blocked = checkSquares("blocked", options.blocked, n);
  if (placed.length + blocked.length === 0) return null;
  if (n > MAX_MASKED_SIZE) throw outOfRange("n", `at most ${MAX_MASKED_SIZE} with placed or blocked squares`, n);
  const allowed = [...bareBoard(n).allowed];
  for (const [row, column] of blocked) allowed[row] &= ~(1 << column);
  const board = placed.reduce<Board>((sum, [row, column]) => place(sum, row, column), { allowed, placedRows: 0 });
  const isHopeless = isSmall(n, board) ? isDeadEnd(board) : !hasMatching(board);
  return isHopeless ? { allowed: allowed.fill(0), placedRows: 0 } : board;
}

export function checkUnique(value: unknown, constrained: Board | null): boolean {
  const unique = value !== undefined && checkBoolean("unique", value);
  if (unique && constrained) {
    throw new TypeError("unique cannot go with placed or blocked squares, which break the board's symmetry");
  }
  return unique;
}
