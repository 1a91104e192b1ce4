// The eight symmetries of the square, and how the searches use them to skip work.
import { type Board, bareBoard, isDeadEnd, lowBits, place, restrict, type WeightedBoard } from "./board.js";

/** Whether no turn or reflection of a solution comes before it in lexicographic order. */
export function isFirstOfItsKind(columns: readonly number[]): boolean {
  const last = columns.length - 1;
  const rows = columns.slice();
  for (let row = 0; row <= last; row++) rows[columns[row]] = row;
  for (let symmetry = 1; symmetry < 8; symmetry++) {
    const source = symmetry & 4 ? rows : columns;
    let difference = 0;
    for (let row = 0; row <= last && difference === 0; row++) {
      const column = source[symmetry & 2 ? last - row : row];
      difference = (symmetry & 1 ? last - column : column) - columns[row];
    }
    if (difference < 0) return false;
  }
  return true;
}

/**
 * Each of the four edges has one queen. Every solution can be turned or reflected so that, of those four, the top
 * one is nearest to a corner, and that corner is the left one. This gives a board for each such distance.
 */
export function* boardsByTopQueen(n: number): Generator<Board, void> {
  const last = n - 1;
  const sides = 1 | (1 << last);
  for (let top = 0; 2 * top <= last; top++) {
    const keep = (row: number): number =>
      row === last ? lowBits(n - 2 * top) << top : row < top || row > last - top ? ~sides : -1;
    yield place(restrict(bareBoard(n), keep), 0, top);
  }
}

/** Each way to place the queens of all four edges, up to symmetry, weighted by its number of images. */
export function edgeRings(n: number): WeightedBoard[] {
  const last = n - 1;
  const rings: WeightedBoard[] = [];
  // A ring is the places of its queens along the top, right, bottom and left edges, each counted clockwise.
  const code = (a: number, b: number, c: number, d: number): number => ((a * n + b) * n + c) * n + d;
  function weightOf(a: number, b: number, c: number, d: number): number {
    const [e, f, g, h] = [last - a, last - d, last - c, last - b];
    const images = [code(a, b, c, d), code(b, c, d, a), code(c, d, a, b), code(d, a, b, c)];
    images.push(code(e, f, g, h), code(f, g, h, e), code(g, h, e, f), code(h, e, f, g));
    return Math.min(...images) < images[0] ? 0 : new Set(images).size;
  }

  for (let top = 0; 2 * top < last; top++) {
    const withTop = place(bareBoard(n), 0, top);
    for (let right = top; right <= last - top; right++) {
      const withRight = place(withTop, right, last);
      if (isDeadEnd(withRight)) continue;
      for (let bottom = top; bottom <= last - top; bottom++) {
        const withBottom = place(withRight, last, last - bottom);
        if (isDeadEnd(withBottom)) continue;
        for (let left = top; left <= last - top; left++) {
          const weight = withBottom.allowed[last - left] & 1 && weightOf(top, right, bottom, left);
          if (weight > 0) rings.push({ board: place(withBottom, last - left, 0), weight });
        }
      }
    }
  }
  return rings;
}

/** The mirror alone, which costs nothing to set up. */
export function mirrorHalves(n: number): WeightedBoard[] {
  const bare = bareBoard(n);
  if (n < 2) return [{ board: bare, weight: 1 }];
  const half = n >> 1;
  const topLeft = restrict(bare, (row) => (row === 0 ? lowBits(half) : -1));
  if (n % 2 === 0) return [{ board: topLeft, weight: 2 }];
  const secondLeft = restrict(place(bare, 0, half), (row) => (row === 1 ? lowBits(half) : -1));
  return [topLeft, secondLeft].map((board) => ({ board, weight: 2 }));
}
