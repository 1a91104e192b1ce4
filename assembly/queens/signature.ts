// A signature describes some queens by their diagonals that cross the board's horizontal centre line: a bit for each.
// Those are the only diagonals that two quadrants can share. So quadrants with no row or column in common fit
// together just when their signatures have no bit in common, and so do halves.
//
//   bits  0 to 31   the outer diagonals, dealt evenly over the four bytes
//   bits 32 up      the key: the `keyBits` diagonals where most clashes happen
//   the next bit    set on a tied half (see halves.ts)
//   bit  47         set on the padding of a block (see block.ts)
//   bits 48 up      the rows taken, from the board's edge inwards; the join ignores these
//   bit  63         on odd boards, a diagonal that the quadrants of a half can share, but two halves cannot

export const SIGNATURE_BYTES = 8;
export const OUTER_BYTES = 4;
export const KEY_SHIFT = 32;
export const PADDING_BIT = 47;
export const ROWS_SHIFT = 48;
const HALF_ONLY_BIT = 63;

export const MAX_SIZE = 25;
/** As a power of two, for quick indexing. */
const SQUARES_PER_ROW = 32;
const SQUARE_SIGNATURES = memory.data(MAX_SIZE * SQUARES_PER_ROW * SIGNATURE_BYTES, 8);

export let size = 0;
/** The rows in a half. An odd board's middle row is in neither. */
export let halfSize = 0;
export let keyBits = 0;

export function diagonalCount(): i32 {
  return 2 * (2 * halfSize - 1);
}

export function tieBit(): i32 {
  return KEY_SHIFT + keyBits;
}

/** Diagonals are numbered from the centre outwards. The first ones make the key, from its highest bit down. */
export function bitOfDiagonal(diagonal: i32): i32 {
  const outer = diagonal - keyBits;
  return outer < 0 ? tieBit() - 1 - diagonal : (outer % OUTER_BYTES) * 8 + outer / OUTER_BYTES;
}

/** How many bits of one of the four low bytes are in use. */
export function bitsInOuterByte(byte: i32): i32 {
  return (diagonalCount() - keyBits + OUTER_BYTES - 1 - byte) / OUTER_BYTES;
}

export function signatureOf(row: i32, column: i32): u64 {
  return load<u64>((row * SQUARES_PER_ROW + column) * SIGNATURE_BYTES, SQUARE_SIGNATURES);
}

/** For the diagonal that lies `offset` from the long one of its direction, 0 or 1. */
function diagonalMask(offset: i32, direction: i32, column: i32): u64 {
  if (abs(offset) < halfSize) return (<u64>1) << bitOfDiagonal(2 * (2 * abs(offset) - <i32>(offset > 0)) + direction);
  // This one runs from the end of the middle column, which belongs to the left quadrant, through the right one.
  return (<u64>(size % 2 === 1 && abs(offset) === halfSize && column >= halfSize)) << HALF_ONLY_BIT;
}

export function layOutSignatures(n: i32, bitsInKey: i32): void {
  size = n;
  halfSize = n >> 1;
  keyBits = bitsInKey;
  assert(n <= MAX_SIZE && tieBit() < PADDING_BIT && <u32>(diagonalCount() - keyBits) <= <u32>KEY_SHIFT);
  const last = n - 1;
  for (let row = 0; row < n; row++) {
    for (let column = 0; column < n; column++) {
      const diagonals = diagonalMask(column - row, 0, column) | diagonalMask(column + row - last, 1, column);
      const signature = diagonals | ((<u64>1) << (ROWS_SHIFT + min(row, last - row)));
      store<u64>((row * SQUARES_PER_ROW + column) * SIGNATURE_BYTES, signature, SQUARE_SIGNATURES);
    }
  }
}
