// A depth-first walk over a board's placements, in lexicographic order, that can stop at any row and go on later.
//
// It cuts boards into openings for the kernel, whose batches keep no order. Where there is too little work to fill
// a batch, it goes on to the last row itself. It keeps a queen only if that leaves a square for every other row and
// column, which pays even on small boards, and on large ones passes over millions of openings that lead nowhere.
import { lowestBit } from "../core/bits.js";
import { type Board, lowBits } from "./board.js";

/** The row that the walk has come down to, as the queens above leave it. */
interface Step {
  readonly above: Step | null;
  readonly row: number;
  readonly openColumns: number;
  /** Squares of this row on a taken diagonal that runs down to the right. */
  readonly falling: number;
  readonly rising: number;
  untried: number;
}

/** A row's safe squares, or none if the queens so far leave some row or column no square. */
function squaresToTry(allowed: readonly number[], row: number, open: number, falling: number, rising: number): number {
  const safe = allowed[row] & open & ~(falling | rising);
  if (safe === 0) return 0;
  let stranded = open;
  for (let later = row + 1; later < allowed.length; later++) {
    falling <<= 1;
    rising >>>= 1;
    const safeLater = allowed[later] & open & ~(falling | rising);
    if (safeLater === 0) return 0;
    stranded &= ~safeLater;
  }
  // A column that no later row can take must get this row's queen, and two cannot.
  return stranded === 0 ? safe : stranded & (stranded - 1) ? 0 : safe & stranded;
}

/** It stops only after placing a queen, so never on the board with no rows. */
export class Walk {
  readonly #board: Board;
  #step: Step;

  constructor(board: Board) {
    const { allowed } = board;
    this.#board = board;
    this.#step = {
      above: null,
      row: 0,
      openColumns: lowBits(allowed.length),
      falling: 0,
      rising: 0,
      untried: allowed[0] ?? 0,
    };
  }

  /**
   * Goes on until it completes a solution, comes down to one of `stopRows` (a bit each), or has placed `maxQueens`.
   * False at the end.
   */
  advance(stopRows: number, maxQueens = Infinity): boolean {
    const { allowed } = this.#board;
    for (let step = this.#step; ; ) {
      if (step.untried === 0) {
        if (step.above === null) return false;
        step = step.above;
        continue;
      }
      const queen = step.untried & -step.untried;
      step.untried ^= queen;
      const row = step.row + 1;
      const openColumns = step.openColumns ^ queen;
      const falling = (step.falling | queen) << 1;
      const rising = (step.rising | queen) >>> 1;
      const untried = openColumns === 0 ? 0 : squaresToTry(allowed, row, openColumns, falling, rising);
      if (untried === 0 && openColumns !== 0) continue;

      step = { above: step, row, openColumns, falling, rising, untried };
      if (openColumns === 0 || stopRows & (1 << row) || --maxQueens === 0) {
        this.#step = step;
        return true;
      }
    }
  }

  /** Each row's column, if every row has its queen. */
  solution(): number[] | null {
    let step = this.#step;
    if (step.openColumns !== 0) return null;
    const columns = new Array<number>(step.row);
    for (; step.above; step = step.above) columns[step.row - 1] = lowestBit(step.above.openColumns ^ step.openColumns);
    return columns;
  }

  /** The board with the queens so far placed. */
  opening(): Board {
    let step = this.#step;
    const allowed = this.#board.allowed.slice();
    const placedRows = this.#board.placedRows | lowBits(step.row);
    for (let distance = 0; step.row + distance < allowed.length; distance++) {
      allowed[step.row + distance] &= step.openColumns & ~((step.falling << distance) | (step.rising >>> distance));
    }
    for (; step.above; step = step.above) allowed[step.row - 1] = step.above.openColumns ^ step.openColumns;
    return { allowed, placedRows };
  }

  /** Leaves out all the ways to finish this opening. */
  skipOpening(): void {
    this.#step.untried = 0;
  }
}
