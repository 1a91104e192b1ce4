// Lists solutions in order. The first rows are filled here, one opening at a time; the kernel's batched search
// finds all the ways to finish an opening at once, and those are sorted. An iterator keeps nothing in the kernel.
import { lowestBit } from "../core/bits.js";
import { checkInteger, checkOptions } from "../core/checks.js";
import { type Constraints, checkConstraints, checkUnique } from "./arguments.js";
import { loadBoard } from "./backtrack.js";
import { type Board, bareBoard, bitCount, bitsOf, MAX_MASKED_SIZE, openings, openRows } from "./board.js";
import { kernel } from "./kernel.js";
import { boardsByTopQueen, isFirstOfItsKind } from "./symmetry.js";

/** As many rows as one 32-bit path can describe. More rows would make fuller batches. */
const KERNEL_ROWS = 11;
/** The first search has only this many, since a caller may want just a few solutions. */
const FIRST_KERNEL_ROWS = 7;

/**
 * On a large board, the first openings in order lead nowhere, by the million. With this many rows left, the kernel
 * looks for any one solution, and so rules out thousands of openings in one search with full batches.
 */
const SCOUTED_ROWS = [19, 15];
const PASSES_PER_LOOK = 8;

export interface QueenSolutionsOptions extends Constraints {
  /**
   * Of solutions that are turns or reflections of each other, lists only the first. Cannot go with constraints.
   * @default false
   */
  unique?: boolean;
}

function hasSolution(board: Board): boolean {
  return kernel.use((instance) => {
    loadBoard(instance, board);
    instance.startCounting();
    while (!instance.countSome(PASSES_PER_LOOK) && instance.solutionCount() === 0);
    return instance.solutionCount() > 0;
  });
}

function* liveOpenings(board: Board, [rowsLeft, ...later]: readonly number[]): Generator<Board, void> {
  if (rowsLeft === undefined) return yield* openings(board, KERNEL_ROWS);
  for (const opening of openings(board, rowsLeft)) if (hasSolution(opening)) yield* liveOpenings(opening, later);
}

/** Splits the first of the boards by its next queen, and the first of those again, until it is small. */
function* startingSmall(boards: Iterable<Board>): Generator<Board, void> {
  let isFirst = true;
  for (const board of boards) {
    const rows = bitCount(openRows(board));
    if (isFirst && rows > FIRST_KERNEL_ROWS) yield* startingSmall(openings(board, rows - 1));
    else yield board;
    isFirst = false;
  }
}

function completions(opening: Board): number[][] {
  return kernel.use((instance) => {
    loadBoard(instance, opening);
    const paths = instance.findPaths();
    const count = instance.solutionCount();
    if (count === 0) return [];
    new Uint32Array(instance.memory.buffer, paths, count).sort();
    let next = instance.replayPaths();
    const bytes = new Uint8Array(instance.memory.buffer);

    const rows = bitsOf(openRows(opening));
    const placedColumns = opening.allowed.map(lowestBit);
    const solutions = [];
    for (let i = 0; i < count; i++) {
      const columns = placedColumns.slice();
      for (let j = 0; j < rows.length; j++) columns[rows[j]] = bytes[next++];
      solutions.push(columns);
    }
    return solutions;
  });
}

function* solutionsOf(boards: Iterable<Board>, unique: boolean): Generator<number[], void> {
  for (const board of boards) {
    const scoutedRows = SCOUTED_ROWS.filter((rows) => rows < board.allowed.length);
    for (const opening of startingSmall(liveOpenings(board, scoutedRows))) {
      const found = completions(opening);
      for (let i = 0; i < found.length; i++) if (!unique || isFirstOfItsKind(found[i])) yield found[i];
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
