// Lists solutions in order. A walk fills the first rows, one opening at a time; the kernel's batched search finds
// all the ways to finish an opening at once, and those are sorted. An iterator keeps nothing in the kernel.
import { lowestBit } from "../core/bits.js";
import { checkInteger, checkOptions } from "../core/checks.js";
import { type Constraints, checkConstraints, checkUnique } from "./arguments.js";
import { countAtOnce, loadBoard } from "./backtrack.js";
import { type Board, bareBoard, bitCount, bitsOf, MAX_MASKED_SIZE, openRows } from "./board.js";
import { kernel } from "./kernel.js";
import { boardsByTopQueen, isFirstOfItsKind } from "./symmetry.js";
import { Walk } from "./walk.js";

/** As many rows as one 32-bit path can describe. More rows would make fuller batches. */
const MAX_LISTED_ROWS = 11;
/**
 * The walk hands an opening to the kernel when it has so many rows left. With fewer, it is quicker by itself.
 * On a large board most openings lead nowhere, so with 15 and 19 left the kernel looks for any one solution, and
 * rules out thousands of them in one search with full batches.
 */
const HANDOVERS = [7, 8, 9, 10, MAX_LISTED_ROWS, 15, 19];
/** If the first solution takes more queens than this, batches will find it sooner. */
const MAX_LONE_QUEENS = 8000;

export interface QueenSolutionsOptions extends Constraints {
  /**
   * Of solutions that are turns or reflections of each other, lists only the first. Cannot go with constraints.
   * @default false
   */
  unique?: boolean;
}

function handoverRows(board: Board): number {
  const rows = bitsOf(openRows(board));
  return HANDOVERS.reduce((mask, left) => (left > rows.length ? mask : mask | (1 << rows[rows.length - left])), 0);
}

function completions(opening: Board): number[][] {
  const rows = bitsOf(openRows(opening));
  const placedColumns = opening.allowed.map(lowestBit);
  if (rows.length === 0) return [placedColumns];
  return kernel.use((instance) => {
    loadBoard(instance, opening);
    const paths = instance.findPaths();
    const count = instance.solutionCount();
    if (count > 1) new Uint32Array(instance.memory.buffer, paths, count).sort();
    let next = instance.replayPaths();
    const bytes = new Uint8Array(instance.memory.buffer);
    const solutions = [];
    for (let i = 0; i < count; i++) {
      const columns = placedColumns.slice();
      for (let j = 0; j < rows.length; j++) columns[rows[j]] = bytes[next++];
      solutions.push(columns);
    }
    return solutions;
  });
}

/** The solutions of the opening where a walk has stopped. If it is too large to list and has any, the walk goes in. */
function solutionsAt(walk: Walk): number[][] {
  const solution = walk.solution();
  if (solution) return [solution];
  const opening = walk.opening();
  const isListed = bitCount(openRows(opening)) <= MAX_LISTED_ROWS;
  if (isListed || countAtOnce(opening, 1) === 0) walk.skipOpening();
  return isListed ? completions(opening) : [];
}

function* solutionsOf(boards: Iterable<Board>, unique: boolean): Generator<number[], void> {
  for (const board of boards) {
    if (board.allowed.length === 0) yield [];
    // The walk sets out alone, since a caller may want just the first solution. As it climbs back from there, the
    // kernel's searches start small and grow.
    const walk = new Walk(board);
    let stopRows: number | undefined;
    for (let more = walk.advance(0, MAX_LONE_QUEENS); more; more = walk.advance(stopRows)) {
      const found = solutionsAt(walk);
      for (let i = 0; i < found.length; i++) if (!unique || isFirstOfItsKind(found[i])) yield found[i];
      stopRows ??= handoverRows(board);
    }
  }
}

/**
 * Lists the solutions lazily, in lexicographic order. Each is a new array with the column of each row's queen.
 * @param n The board's side, from 0 to 32.
 */
export function queenSolutions(n: number, options?: QueenSolutionsOptions): Generator<number[], void> {
  const size = checkInteger("n", n, 0, MAX_MASKED_SIZE);
  const given = checkOptions("options", options, ["unique", "placed", "blocked"]);
  const constrained = checkConstraints(size, given);
  const unique = checkUnique(given.unique, constrained) && size > 1;
  return solutionsOf(unique ? boardsByTopQueen(size) : [constrained ?? bareBoard(size)], unique);
}
