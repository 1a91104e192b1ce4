// N queens by backtracking on bitmasks. Mirror symmetry halves the tree, and a row with no free square is seen
// before the call that would visit it.

/** `rising` and `falling` are the squares of this row that diagonals attack, and `free` those still to try. */
function countBelow(openColumns: i32, rising: i32, falling: i32, free: i32): i32 {
  let count = 0;
  while (free !== 0) {
    const queen = free & ((0 - free) | 0);
    free ^= queen;
    const nextOpen = openColumns ^ queen;
    const nextRising = (rising | queen) << 1;
    const nextFalling = (falling | queen) >> 1;
    const nextFree = nextOpen & ~(nextRising | nextFalling);
    if (nextFree === 0) continue;
    const lastRow = (nextOpen & (nextOpen - 1)) === 0;
    count = (count + (lastRow ? 1 : countBelow(nextOpen, nextRising, nextFalling, nextFree))) | 0;
  }
  return count;
}

/** The count fits an i32 up to n = 18. */
export function countQueens(n: i32): i32 {
  if (n < 2) return 1;
  const columns = (1 << n) - 1;
  const half = (1 << (n >> 1)) - 1;
  let count = countBelow(columns, 0, 0, half);
  if ((n & 1) === 1) {
    // With the first queen in the middle, the second one breaks the symmetry.
    const middle = half + 1;
    count += countBelow(columns ^ middle, middle << 1, middle >> 1, half >> 1);
  }
  return 2 * count;
}
