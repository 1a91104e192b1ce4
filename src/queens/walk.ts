// A depth-first walk over a board's placements, in lexicographic order, that can stop at any row and go on later.
//
// It cuts boards into openings for the kernel, whose batches keep no order. Where there is too little work to fill
// a batch, it goes on to the last row itself. It keeps a queen only if that leaves a square for every other row and
// column, which pays even on small boards, and on large ones passes over millions of openings that lead nowhere.
import { type Board, lowBits } from "./board.js";

// The stack has a frame of four masks for each row.
const UNTRIED = 0;
const OPEN_COLUMNS = 1;
/** Squares of this row on a taken diagonal that runs down to the right. */
const FALLING = 2;
const RISING = 3;
const FRAME = 4;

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
  readonly #stack: number[];
  /** The rows above this one have their queens. */
  #row = 0;

  constructor(board: Board) {
    const stack = new Array<number>(FRAME * (board.allowed.length + 1));
    stack[UNTRIED] = board.allowed[0] ?? 0;
    stack[OPEN_COLUMNS] = lowBits(board.allowed.length);
    stack[FALLING] = stack[RISING] = 0;
    this.#board = board;
    this.#stack = stack;
  }

  /**
   * Goes on until it completes a solution, comes down to one of `stopRows` (a bit each), or has placed `maxQueens`.
   * False at the end.
   */
  advance(stopRows: number, maxQueens = Infinity): boolean {
    const { allowed } = this.#board;
    const stack = this.#stack;
    for (let row = this.#row; row >= 0; ) {
      const frame = FRAME * row;
      const untried = stack[frame + UNTRIED];
      if (untried === 0) {
        row--;
        continue;
      }
      const queen = untried & -untried;
      stack[frame + UNTRIED] = untried ^ queen;
      const open = stack[frame + OPEN_COLUMNS] ^ queen;
      const falling = (stack[frame + FALLING] | queen) << 1;
      const rising = (stack[frame + RISING] | queen) >>> 1;
      const squares = open === 0 ? 0 : squaresToTry(allowed, row + 1, open, falling, rising);
      if (squares === 0 && open !== 0) continue;

      row++;
      stack[frame + FRAME + UNTRIED] = squares;
      stack[frame + FRAME + OPEN_COLUMNS] = open;
      stack[frame + FRAME + FALLING] = falling;
      stack[frame + FRAME + RISING] = rising;
      if (open === 0 || stopRows & (1 << row) || --maxQueens === 0) {
        this.#row = row;
        return true;
      }
    }
    return false;
  }

  /** The board with the queens so far placed. */
  opening(): Board {
    const stack = this.#stack;
    const frame = FRAME * this.#row;
    const allowed = this.#board.allowed.map((mask, row) => {
      const distance = row - this.#row;
      if (distance < 0) return stack[FRAME * row + OPEN_COLUMNS] ^ stack[FRAME * (row + 1) + OPEN_COLUMNS];
      const attacked = (stack[frame + FALLING] << distance) | (stack[frame + RISING] >>> distance);
      return mask & stack[frame + OPEN_COLUMNS] & ~attacked;
    });
    return { allowed, placedRows: this.#board.placedRows | lowBits(this.#row) };
  }

  /** Leaves out all the ways to finish this opening. */
  skipOpening(): void {
    this.#row--;
  }
}
