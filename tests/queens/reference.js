// What the fast code means, written as plainly as can be.
import fc from "fast-check";

const attack = ([row, column], [otherRow, otherColumn]) =>
  column === otherColumn || Math.abs(row - otherRow) === Math.abs(column - otherColumn);

/** Every solution, in lexicographic order. */
export function bruteForce(n, { placed = [], blocked = [] } = {}, columns = []) {
  const row = columns.length;
  if (row === n) return [columns];
  const fits = (column) =>
    placed.every((square) => (square[0] === row ? square[1] === column : !attack(square, [row, column]))) &&
    blocked.every((square) => square[0] !== row || square[1] !== column) &&
    columns.every((otherColumn, otherRow) => !attack([row, column], [otherRow, otherColumn]));
  const candidates = Array.from({ length: n }, (_, column) => column).filter(fits);
  return candidates.flatMap((column) => bruteForce(n, { placed, blocked }, [...columns, column]));
}

export function isSolution(n, columns, { placed = [], blocked = [] } = {}) {
  const lines = new Uint8Array(5 * n);
  const takesFreeLines = (column, row) =>
    [column, n + row + column, 4 * n + row - column].every((line) => lines[line]++ === 0);
  return (
    columns.length === n &&
    columns.every((column, row) => column >= 0 && column < n && takesFreeLines(column, row)) &&
    placed.every(([row, column]) => columns[row] === column) &&
    blocked.every(([row, column]) => columns[row] !== column)
  );
}

/** Random `[n, { placed, blocked }]`. */
export function constrainedBoards({ min, max, mostPlaced, mostBlocked }) {
  return fc.integer({ min, max }).chain((n) => {
    const index = fc.noBias(fc.nat(n - 1));
    const squares = (maxLength) => fc.array(fc.tuple(index, index), { maxLength, size: "max" });
    return fc.tuple(fc.constant(n), fc.record({ placed: squares(mostPlaced), blocked: squares(mostBlocked) }));
  });
}

export const take = (count, iterator) => Array.from({ length: count }, () => iterator.next().value);
