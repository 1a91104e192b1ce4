// One solution of a bare board, in time that is linear in its side.
import type { Random } from "./random.js";

/** How many columns a row tries before it settles for one under attack. More leave less to repair. */
const TRIES_PER_ROW = 128;
/** A repair that needs more tries than this for each row is stuck, and starting afresh is quicker. */
const REPAIR_TRIES_PER_ROW = 32;

/** The classic staircase of knight's moves: the odd columns, then the even ones. For any n but 2 and 3. */
export function constructQueens(n: number): number[] {
  const half = n >> 1;
  const columns = new Array<number>(n);
  for (let row = 0; row < n; row++) columns[row] = row < half ? 2 * row + 1 : 2 * (row - half);
  // For two remainders the staircases share a diagonal, until their first steps move to their ends.
  const moveToEnd = (from: number, end: number): void => {
    const column = columns[from];
    for (let row = from; row < end - 1; row++) columns[row] = columns[row + 1];
    columns[end - 1] = column;
  };
  if (n % 6 === 2) {
    [columns[half], columns[half + 1]] = [2, 0];
    moveToEnd(half + 2, n);
  } else if (n % 6 === 3) {
    moveToEnd(0, half);
    moveToEnd(half, n);
    moveToEnd(half, n);
  }
  return columns;
}

function shuffledColumns(n: number, random: Random): Int32Array {
  const columns = new Int32Array(n);
  for (let row = 0; row < n; row++) {
    const other = random(row + 1);
    columns[row] = columns[other];
    columns[other] = row;
  }
  return columns;
}

/**
 * Local search on a permutation, after Sosič and Gu. Each row takes the first safe one of the shuffled columns
 * that are left, which works for nearly all. The others then swap columns with random rows. Null if that gets stuck.
 */
function tryToScatter(n: number, random: Random): Int32Array | null {
  const columns = shuffledColumns(n, random);
  // A bit for each diagonal, so that even the largest board's fit in the cache.
  const taken = new Int32Array((n >> 3) + 1);
  const falling = (row: number, column: number): number => 3 * n + column - row;
  const isTaken = (diagonal: number): number => (taken[diagonal >> 5] >>> diagonal) & 1;
  const isSafe = (row: number, column: number): boolean => !(isTaken(row + column) | isTaken(falling(row, column)));
  function toggle(row: number, column: number): void {
    taken[(row + column) >> 5] ^= 1 << (row + column);
    taken[falling(row, column) >> 5] ^= 1 << falling(row, column);
  }
  function swap(row: number, other: number): void {
    const column = columns[row];
    columns[row] = columns[other];
    columns[other] = column;
  }

  // These rows have a column, but their queens are not on the board yet.
  const waiting = new Set<number>();
  for (let row = 0; row < n; row++) {
    const end = Math.min(row + TRIES_PER_ROW, n);
    let other = row;
    while (other < end && !isSafe(row, columns[other])) other++;
    if (other < end) {
      swap(row, other);
      toggle(row, columns[row]);
    } else waiting.add(row);
  }

  let triesLeft = REPAIR_TRIES_PER_ROW * n;
  for (const row of waiting) {
    for (;;) {
      if (triesLeft-- === 0) return null;
      const other = random(n);
      if (waiting.has(other) || !isSafe(row, columns[other])) continue;
      toggle(other, columns[other]);
      swap(row, other);
      toggle(row, columns[row]);
      // The other queen may now be under attack. Then it waits in turn, which keeps the search moving.
      if (isSafe(other, columns[other])) toggle(other, columns[other]);
      else waiting.add(other);
      waiting.delete(row);
      break;
    }
  }
  return columns;
}

/** A random solution. The board must have one. */
export function scatterQueens(n: number, random: Random): number[] {
  for (;;) {
    const columns = tryToScatter(n, random);
    if (!columns) continue;
    // Array.from takes longer than the search.
    const solution = new Array<number>(n);
    for (let row = 0; row < n; row++) solution[row] = columns[row];
    return solution;
  }
}
