// The options that the queens functions share, their limits and their checks.
import { lowestBit } from "../core/bits.js";
import { checkArray, checkBoolean, checkInteger, outOfRange } from "../core/checks.js";
import {
  type Board,
  bareBoard,
  bitsOf,
  hasMatching,
  isDeadEnd,
  lowBits,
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

function checkSquares(name: string, value: unknown, n: number): Square[] {
  if (value === undefined) return [];
  return Array.from(checkArray(name, value, 0, n === 0 ? 0 : MAX_SQUARES), (item, i) => {
    const [row, column] = checkArray(`${name}[${i}]`, item, 2, 2);
    return [
      checkInteger(`the row of ${name}[${i}]`, row, 0, n - 1),
      checkInteger(`the column of ${name}[${i}]`, column, 0, n - 1),
    ];
  });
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
  return hasMatching(board) ? board : { allowed: allowed.fill(0), placedRows: 0 };
}

export function checkUnique(value: unknown, constrained: Board | null): boolean {
  const unique = value !== undefined && checkBoolean("unique", value);
  if (unique && constrained) {
    throw new TypeError("unique cannot go with placed or blocked squares, which break the board's symmetry");
  }
  return unique;
}

/** For a board that comes from another machine. */
export function checkBoard(value: unknown): Board {
  const given = Object(value);
  const n = checkArray("allowed", given.allowed, 0, MAX_COUNTED_SIZE).length;
  const allowed = Array.from(given.allowed, (mask) => checkInteger("a row's mask", mask, 0, lowBits(n)));
  const board = { allowed, placedRows: checkInteger("placedRows", given.placedRows, 0, lowBits(n)) };
  const placedAgain = bitsOf(board.placedRows).reduce<Board>(
    (sum, row) => place(sum, row, lowestBit(allowed[row])),
    board,
  );
  if (isDeadEnd(board) || placedAgain.allowed.every((mask, row) => mask === allowed[row])) return board;
  throw new RangeError("a board must not allow the squares that its placed queens attack");
}
