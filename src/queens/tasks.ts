// The tasks, with the checks for plans and shards that come from another machine. Only workers import this file.
import { lowestBit } from "../core/bits.js";
import { checkArray, checkBoolean, checkInteger, outOfRange } from "../core/checks.js";
import type { Task, UncheckedTask } from "../core/job.js";
import { MAX_COUNTED_SIZE } from "./arguments.js";
import { backtrackTask } from "./backtrack.js";
import { type Board, bitCount, bitsOf, isDeadEnd, lowBits, place } from "./board.js";
import { halvesTask, MIN_JOINED_SIZE, piecesPerLeft } from "./halves.js";
import { fixedQueens, rotationsTask } from "./rotations.js";

function checkBoard(value: unknown): Board {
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

/** Gives the board's size. */
function checkCase(value: unknown): number {
  const { board, symmetric } = Object(value);
  checkBoolean("symmetric", symmetric);
  const { allowed } = checkBoard(board);
  const n = checkInteger("n", allowed.length, MIN_JOINED_SIZE, MAX_COUNTED_SIZE);
  const middle = allowed[n >> 1];
  if (n % 2 === 1 && bitCount(middle) !== 1) throw outOfRange("the middle row's mask", "a single square", middle);
  return n;
}

function checkHalves(plan: unknown, shard: unknown): void {
  const cases = checkArray("plan", plan, 1, MAX_COUNTED_SIZE);
  const [caseIndex, left, piece] = checkArray("shard", shard, 3, 3);
  const n = checkCase(cases[checkInteger("caseIndex", caseIndex, 0, cases.length - 1)]);
  checkInteger("leftColumns", left, 0, lowBits(n - (n >> 1)));
  checkInteger("piece", piece, 0, piecesPerLeft(n) - 1);
}

function checkRotations(plan: unknown, shard: unknown): void {
  const n = checkInteger("n", plan, 2, MAX_COUNTED_SIZE);
  const [quarterTurns, digits] = checkArray("shard", shard, 2, 2);
  checkInteger("quarterTurns", quarterTurns, 1, 2);
  checkInteger("digits", digits, 0, n ** fixedQueens(n) - 1);
}

const checked = (task: UncheckedTask, check: Task["check"]): Task => ({ ...task, check });

export const tasks: Task[] = [
  /* @__PURE__ */ checked(backtrackTask, (_, shard) => void checkBoard(shard)),
  /* @__PURE__ */ checked(halvesTask, checkHalves),
  /* @__PURE__ */ checked(rotationsTask, checkRotations),
];
