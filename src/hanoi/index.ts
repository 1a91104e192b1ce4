import { lowestBit } from "../core/bits.js";
import { checkBigInteger, outOfRange } from "../core/checks.js";
import { type HanoiMove, type HanoiState, Pegs } from "./pegs.js";
import { plan } from "./plan.js";
import { checkPuzzle, type HanoiPuzzle, type Tower } from "./puzzle.js";
import { moveCount, pushParts, type Transfer } from "./transfer.js";

export type { HanoiDisk, HanoiMove, HanoiState } from "./pegs.js";
export type { HanoiPuzzle, HanoiStrategy } from "./puzzle.js";

/** Three-peg transfers up to this many sizes are played from a counter, which must stay a small integer. */
const MAX_COUNTED_SIZES = 29;

function* play(tower: Tower): Generator<HanoiMove, void, void> {
  const pegs = new Pegs(tower);
  const stack = plan(tower).reverse();
  for (let transfer = stack.pop(); transfer; transfer = stack.pop()) {
    const { sizes, copies, from, to, spares, spareCount } = transfer;
    if (sizes === 1) {
      for (let copy = 0; copy < copies; copy++) yield pegs.move(from, to);
    } else if (spareCount > 1 || sizes > MAX_COUNTED_SIZES) {
      pushParts(stack, transfer);
    } else {
      // The bits of a step's number give its two pegs, as places on the smallest disk's round trip.
      const trip = sizes % 2 === 1 ? [from, lowestBit(spares), to] : [from, to, lowestBit(spares)];
      for (let step = 1; step < 1 << sizes; step++) {
        const source = trip[(step & (step - 1)) % 3];
        const target = trip[((step | (step - 1)) + 1) % 3];
        for (let copy = 0; copy < copies; copy++) yield pegs.move(source, target);
      }
    }
  }
}

/**
 * Makes the first moves of a three-peg transfer. A step moves all the copies of one size. In the number of steps, each
 * size has a binary digit: 0 while the smaller sizes make way for it, and 1 once it has moved and they follow.
 */
function skipInto(pegs: Pegs, { sizes, copies, from, to, spares }: Transfer, moves: bigint): void {
  const digits = (moves / BigInt(copies)).toString(2);
  let via = lowestBit(spares);
  // The step after those moves the size of the last 0.
  let [nextFrom, nextTo] = [from, to];
  for (let size = sizes; size > 0; size--) {
    if (size <= digits.length && digits[digits.length - size] === "1") {
      if (size > 1) pegs.skip(size - 1, copies, from, via);
      pegs.moveSeveral(copies, from, to);
      [from, via] = [via, from];
    } else {
      [nextFrom, nextTo] = [from, to];
      [to, via] = [via, to];
    }
  }
  pegs.moveSeveral(Number(moves % BigInt(copies)), nextFrom, nextTo);
}

/** The moves that solve the puzzle, lazily and in constant memory. */
export function hanoiMoves(puzzle: HanoiPuzzle): Generator<HanoiMove, void, void> {
  return play(checkPuzzle(puzzle));
}

/** How many moves `hanoiMoves` gives, without playing them. */
export function countHanoiMoves(puzzle: HanoiPuzzle): bigint {
  return plan(checkPuzzle(puzzle)).reduce((sum, transfer) => sum + moveCount(transfer), 0n);
}

/** The pegs after so many moves, without playing them. */
export function hanoiState(puzzle: HanoiPuzzle, moves: number | bigint): HanoiState {
  const tower = checkPuzzle(puzzle);
  const pegs = new Pegs(tower);
  const stack = plan(tower).reverse();
  let remaining = checkBigInteger("moves", moves, 0n);
  while (remaining > 0n) {
    const transfer = stack.pop();
    if (!transfer) throw outOfRange("moves", `an integer from 0 to ${BigInt(moves) - remaining}`, moves);
    const length = moveCount(transfer);
    if (length <= remaining) {
      pegs.skip(transfer.sizes, transfer.copies, transfer.from, transfer.to);
      remaining -= length;
    } else if (transfer.spareCount > 1) {
      pushParts(stack, transfer);
    } else {
      skipInto(pegs, transfer, remaining);
      break;
    }
  }
  return pegs.state;
}
