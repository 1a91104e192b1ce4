/** Backtracking row by row, with a flag for each column and diagonal. */
export function countQueens(n: number): number {
  const columnTaken = new Uint8Array(n);
  const risingTaken = new Uint8Array(2 * n);
  const fallingTaken = new Uint8Array(2 * n);

  function countFrom(row: number): number {
    if (row === n) return 1;
    let count = 0;
    for (let column = 0; column < n; column++) {
      const rising = row + column;
      const falling = row - column + n;
      if (columnTaken[column] || risingTaken[rising] || fallingTaken[falling]) continue;
      columnTaken[column] = risingTaken[rising] = fallingTaken[falling] = 1;
      count += countFrom(row + 1);
      columnTaken[column] = risingTaken[rising] = fallingTaken[falling] = 0;
    }
    return count;
  }

  return countFrom(0);
}
