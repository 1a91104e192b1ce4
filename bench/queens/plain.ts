// What a user who knows the bitmask trick would write in plain JS.

/** One loop with its own stack, which is several times quicker than recursing through `yield*`. */
export function* plainSolutions(n: number): Generator<number[]> {
  const [open, left, right, untried] = Array.from({ length: 4 }, () => new Int32Array(n));
  const columns = new Array<number>(n).fill(0);
  open[0] = untried[0] = 2 ** n - 1;
  for (let row = 0; row >= 0; ) {
    const queen = untried[row] & -untried[row];
    if (queen === 0) {
      row--;
      continue;
    }
    untried[row] ^= queen;
    columns[row] = 31 - Math.clz32(queen);
    if (row === n - 1) {
      yield columns.slice();
      continue;
    }
    open[row + 1] = open[row] ^ queen;
    left[row + 1] = (left[row] | queen) << 1;
    right[row + 1] = (right[row] | queen) >>> 1;
    row++;
    untried[row] = open[row] & ~(left[row] | right[row]);
  }
}

export function plainCount(open: number, left = 0, right = 0): number {
  if (open === 0) return 1;
  let count = 0;
  for (let safe = open & ~(left | right); safe !== 0; safe &= safe - 1) {
    const queen = safe & -safe;
    count += plainCount(open ^ queen, (left | queen) << 1, (right | queen) >>> 1);
  }
  return count;
}

/** Each row's allowed columns, less all that the placed queens attack, for the native baseline. */
export function rowMasks(n: number, placed: readonly (readonly number[])[], blocked: typeof placed): number[] {
  const masks = new Array<number>(n).fill(2 ** n - 1);
  for (const [row, column] of blocked) masks[row] &= ~(1 << column);
  for (const [row, column] of placed) {
    const queen = 1 << column;
    for (let other = 0; other < n; other++) {
      const distance = Math.abs(other - row);
      masks[other] &= distance === 0 ? queen : ~(queen | (queen << distance) | (queen >> distance));
    }
  }
  return masks;
}

export function plainMaskedCount(masks: readonly number[], row = 0, taken = 0, left = 0, right = 0): number {
  if (row === masks.length) return 1;
  let count = 0;
  for (let safe = masks[row] & ~(taken | left | right); safe !== 0; safe &= safe - 1) {
    const queen = safe & -safe;
    count += plainMaskedCount(masks, row + 1, taken | queen, (left | queen) << 1, (right | queen) >>> 1);
  }
  return count;
}

export function checksum(solutions: Iterable<number[]>): number {
  let sum = 0;
  for (const columns of solutions) sum = (Math.imul(sum, 31) + columns[columns.length - 1]) | 0;
  return sum;
}
