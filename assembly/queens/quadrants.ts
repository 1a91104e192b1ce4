// Lists the ways to put a queen in each of some columns of a quadrant, grouped by the rows that they take.
// The same lists go into many halves, so they are kept at the bottom of the arena until they outgrow a budget.
import { allocate, mark, releaseAll, releaseTo } from "../shared/arena";
import { ADDRESS_BYTES, extendTo, sortSome, startSort } from "./lists";
import { halfSize, MAX_SIZE, ROWS_SHIFT, SIGNATURE_BYTES, signatureOf, size } from "./signature";

/** Holds all the lists that n = 20 needs at a time. Larger boards list them again, which costs them little. */
const BUDGET_BYTES: usize = 64 << 20;
const CORNERS = 4;

/** For each column, the rows in which it may hold a queen. */
const ALLOWED_ROWS = memory.data(MAX_SIZE * 4, 4);

/** For each set of a side's columns and each corner, the address of its Quadrant, or 0. */
let directory: usize = 0;
let listsStart: usize = 0;
let listsEnd: usize = 0;

/** A list of signatures for each set of rows. In memory, it is the array of the lists' bounds. */
@unmanaged
export class Quadrant {
  @inline listStart(rows: i32): usize {
    return load<usize>(changetype<usize>(this) + rows * ADDRESS_BYTES);
  }

  @inline listEnd(rows: i32): usize {
    return this.listStart(rows + 1);
  }
}

export function allowInRow(row: i32, columns: u32): void {
  assert(row < size && columns >> size === 0);
  for (; columns !== 0; columns &= columns - 1) {
    const entry = ALLOWED_ROWS + ctz(columns) * 4;
    store<u32>(entry, load<u32>(entry) | (1 << row));
  }
}

function forgetLists(): void {
  memory.fill(directory, 0, listsStart - directory);
  listsEnd = listsStart;
}

export function startQuadrants(): void {
  memory.fill(ALLOWED_ROWS, 0, MAX_SIZE * 4);
  releaseAll();
  directory = allocate((CORNERS * ADDRESS_BYTES) << (size - halfSize));
  listsStart = mark();
  forgetLists();
}

/** Frees all that lies above the lists, and the lists too if they are over budget. */
export function releaseAllButQuadrants(): void {
  if (listsEnd - listsStart > BUDGET_BYTES) forgetLists();
  releaseTo(listsEnd);
}

/** Backtracks column by column. Gives the list's new end. */
function appendPlacements(end: usize, rows: u32, columns: u32, falling: u64, rising: u64, signature: u64): usize {
  const column = <i32>ctz(columns);
  const fromRight = size - 1 - column;
  const laterColumns = columns & (columns - 1);
  let safe = rows & load<u32>(column * 4, ALLOWED_ROWS) & ~(<u32>((falling >> fromRight) | (rising >> column)));
  if (laterColumns === 0) {
    for (; safe !== 0; safe &= safe - 1, end += SIGNATURE_BYTES)
      store<u64>(end, signature | signatureOf(ctz(safe), column));
    inline.always(extendTo(end + MAX_SIZE * SIGNATURE_BYTES));
  }
  for (; safe !== 0; safe &= safe - 1) {
    const queen = safe & -safe;
    const newFalling = falling | ((<u64>queen) << fromRight);
    const newRising = rising | ((<u64>queen) << column);
    end = appendPlacements(
      end,
      rows ^ queen,
      laterColumns,
      newFalling,
      newRising,
      signature | signatureOf(ctz(queen), column),
    );
  }
  return end;
}

function listQuadrant(rows: u32, columns: u32): Quadrant {
  const bounds = allocate(ADDRESS_BYTES + (ADDRESS_BYTES << halfSize));
  // There is always room for the last column's queens, so that they need no check each.
  const start = allocate(MAX_SIZE * SIGNATURE_BYTES);
  store<usize>(bounds, start);
  // With no columns, the one placement is that of no queens.
  store<u64>(start, 0);
  listsEnd = columns === 0 ? start + SIGNATURE_BYTES : appendPlacements(start, rows, columns, 0, 0, 0);
  releaseTo(listsEnd);
  startSort(start, listsEnd, ROWS_SHIFT, halfSize, false, bounds + ADDRESS_BYTES);
  while (!sortSome());
  return changetype<Quadrant>(bounds);
}

/** The columns of a half that its left quadrant holds. An odd board's middle column is one of them. */
export function leftColumns(columns: u32): u32 {
  return columns & ((1 << (size - halfSize)) - 1);
}

/** One quadrant of the half whose queens are in `halfColumns`. In a join, first ask before allocating anything else. */
export function quadrantOf(bottom: bool, right: bool, halfColumns: u32): Quadrant {
  const farSide = size - halfSize;
  const columns = right ? halfColumns ^ leftColumns(halfColumns) : leftColumns(halfColumns);
  const index = (right ? columns >> farSide : columns) * CORNERS + <u32>bottom * 2 + <u32>right;
  const entry = directory + index * ADDRESS_BYTES;
  if (load<usize>(entry) === 0)
    store<Quadrant>(entry, listQuadrant(((1 << halfSize) - 1) << (bottom ? farSide : 0), columns));
  return load<Quadrant>(entry);
}
