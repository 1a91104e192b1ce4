// Completes a partly filled board, or proves that it cannot be done.
//
// The search always fills the row or column that has the fewest safe squares. One bad early choice can still cost
// hours, so it starts afresh in another random order whenever a doubling allowance runs out. Only a search that
// ends within its allowance has seen everything, and only that can say there is no solution.
import { lowestBit } from "../core/bits.js";
import { LimitError } from "../core/errors.js";
import { attacks, type Board, bitCount, openRows } from "./board.js";
import type { Random } from "./random.js";

/** Most boards need little more than a step for each queen. */
const FIRST_ALLOWANCE = 200;

/** A solution, null if there is none, or undefined if the steps ran out. */
function search(board: Board, random: Random, steps: number): number[] | null | undefined {
  const n = board.allowed.length;
  const columns = board.allowed.map(lowestBit);
  // The rows' masks, n for each depth.
  const masks = board.allowed.slice();

  function tryQueen(base: number, rows: number, row: number, column: number): boolean {
    if (--steps < 0) return false;
    columns[row] = column;
    for (let other = 0; other < n; other++) {
      masks[base + n + other] = masks[base + other] & ~attacks(1 << column, Math.abs(other - row));
    }
    return fill(base + n, rows ^ (1 << row));
  }

  function fill(base: number, rows: number): boolean {
    if (rows === 0) return true;
    let tightest = 0;
    let fewest = n + 1;
    let inOneRow = 0;
    let inTwoRows = 0;
    for (let rest = rows; rest !== 0; rest &= rest - 1) {
      const mask = masks[base + lowestBit(rest)];
      inTwoRows |= inOneRow & mask;
      inOneRow |= mask;
      if (bitCount(mask) >= fewest) continue;
      fewest = bitCount(mask);
      tightest = lowestBit(rest);
    }
    if (fewest === 0 || bitCount(inOneRow) < bitCount(rows)) return false;

    const lonelyColumns = inOneRow & ~inTwoRows;
    if (lonelyColumns !== 0) {
      const column = lowestBit(lonelyColumns);
      let rest = rows;
      while (!(masks[base + lowestBit(rest)] & (1 << column))) rest &= rest - 1;
      return tryQueen(base, rows, lowestBit(rest), column);
    }
    for (let untried = masks[base + tightest]; untried !== 0 && steps >= 0; fewest--) {
      let rest = untried;
      for (let skipped = random(fewest); skipped > 0; skipped--) rest &= rest - 1;
      if (tryQueen(base, rows, tightest, lowestBit(rest))) return true;
      untried ^= rest & -rest;
    }
    return false;
  }

  return fill(0, openRows(board)) ? columns : steps < 0 ? undefined : null;
}

export function completeBoard(board: Board, random: Random, maxSteps: number): number[] | null {
  for (let stepsLeft = maxSteps, allowance = FIRST_ALLOWANCE; stepsLeft > 0; stepsLeft -= allowance, allowance *= 2) {
    const outcome = search(board, random, Math.min(allowance, stepsLeft));
    if (outcome !== undefined) return outcome;
  }
  throw new LimitError(`found no solution in ${maxSteps} steps, nor proof that there is none; raise maxSteps`);
}
