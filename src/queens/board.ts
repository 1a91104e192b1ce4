// A board of up to 32 rows as bit masks. Placed queens, blocked squares and symmetry all come down to masks.
import { lowestBit } from "../core/bits.js";

/** `[row, column]`, from 0. Row 0 is the top. */
export type Square = readonly [row: number, column: number];

/** Never changed once made, so boards can share their parts. */
export interface Board {
  /** For each row, a bit for each column where its queen can stand. */
  readonly allowed: readonly number[];
  /** A bit for each row whose queen is placed. Such a row allows that square alone, and no row what it attacks. */
  readonly placedRows: number;
}

/** A part of a bare board's solutions, each of which stands for `weight` of them. */
export interface WeightedBoard {
  readonly board: Board;
  readonly weight: number;
}

/** A mask has 32 bits. */
export const MAX_MASKED_SIZE = 32;

/** With so many rows to fill, a whole search takes some microseconds. */
const SMALL_ROWS = 10;

/** The chance that a queen's diagonal reaches a given row before it leaves the board, fitted to real searches. */
const DIAGONAL_REACH = 0.775;

export const lowBits = (count: number): number => (count === 0 ? 0 : -1 >>> (32 - count)) | 0;

export function bitCount(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function bitsOf(mask: number): number[] {
  const bits = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) bits.push(lowestBit(rest));
  return bits;
}

export function reverseBits(mask: number, width: number): number {
  let reversed = 0;
  for (let bit = 0; bit < width; bit++) reversed |= ((mask >> bit) & 1) << (width - 1 - bit);
  return reversed;
}

/** The squares that a queen (as a mask) attacks in a row so far from its own. */
export const attacks = (queen: number, distance: number): number => queen | (queen << distance) | (queen >>> distance);

export function bareBoard(n: number): Board {
  const allowed = new Array<number>(n);
  for (let row = 0; row < n; row++) allowed[row] = lowBits(n);
  return { allowed, placedRows: 0 };
}

/** Keeps in each row only the squares that `keep` gives for it. */
export function restrict({ allowed, placedRows }: Board, keep: (row: number) => number): Board {
  return { allowed: allowed.map((mask, row) => mask & keep(row)), placedRows };
}

/** A queen on a square that is not allowed leaves its row empty, and so the board a dead end. */
export function place({ allowed, placedRows }: Board, row: number, column: number): Board {
  const queen = 1 << column;
  return {
    allowed: allowed.map((mask, other) => mask & (other === row ? queen : ~attacks(queen, Math.abs(other - row)))),
    placedRows: placedRows | (1 << row),
  };
}

/** Whether some row or column has no square left. */
export function isDeadEnd({ allowed }: Board): boolean {
  let columns = 0;
  for (let row = 0; row < allowed.length; row++) {
    if (allowed[row] === 0) return true;
    columns |= allowed[row];
  }
  return columns !== lowBits(allowed.length);
}

/** Whether each row can have a column of its own, diagonals aside. A search would take ages to find that out. */
export function hasMatching({ allowed }: Board): boolean {
  const rowOfColumn: number[] = [];
  let visited = 0;
  function assign(row: number): boolean {
    while (allowed[row] & ~visited) {
      const column = lowestBit(allowed[row] & ~visited);
      visited |= 1 << column;
      if (rowOfColumn[column] !== undefined && !assign(rowOfColumn[column])) continue;
      rowOfColumn[column] = row;
      return true;
    }
    return false;
  }
  return allowed.every((_, row) => {
    visited = 0;
    return assign(row);
  });
}

/** A bit for each row that still needs a queen. */
export const openRows = (board: Board): number => lowBits(board.allowed.length) & ~board.placedRows;

/** Whether a search of the whole board is over before it would pay to plan one. */
export const isSmall = (n: number, constrained: Board | null): boolean =>
  n - (constrained ? bitCount(constrained.placedRows) : 0) <= SMALL_ROWS;

/** A rough count of the boards that backtracking visits, as if each queen took a fixed share of every other row. */
export function estimatedNodes(board: Board): number {
  const n = board.allowed.length;
  const rows = bitCount(openRows(board));
  let width = isDeadEnd(board) ? 0 : 1;
  let nodes = 0;
  for (let rest = openRows(board), queens = 0; rest !== 0; rest &= rest - 1, queens++) {
    const diagonalIsOpen = 1 - (DIAGONAL_REACH * queens) / n;
    width *= bitCount(board.allowed[lowestBit(rest)]) * (1 - queens / rows) * diagonalIsOpen * diagonalIsOpen;
    nodes += width;
  }
  return nodes;
}
