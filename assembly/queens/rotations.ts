// Counts the solutions that a half or a quarter turn leaves unchanged. Their queens come in orbits of two or four,
// so the search is at most half as deep as the board, and costs next to nothing beside the total.

let size = 0;
/** Quarter turns between a queen and the next of its orbit. */
let turns = 0;
/** The columns of the first orbits' queens, as digits in base `size`. */
let prefix = 0;
let prefixLength = 0;

function prefixColumn(orbit: i32): i32 {
  let digits = prefix;
  for (; orbit > 0; orbit--) digits /= size;
  return digits % size;
}

function countFrom(orbit: i32, openRows: u32, openColumns: u32, falling: u64, rising: u64): i32 {
  if (openRows === 0) return 1;
  const last = size - 1;
  const firstRow = <i32>ctz(openRows);
  let safe = openColumns & ~(<u32>((falling >> (last - firstRow)) | (rising >> firstRow)));
  // The mirror pairs these solutions off, so the top queen keeps to the left half.
  if (orbit === 0) safe &= (1 << (size >> 1)) - 1;
  if (orbit < prefixLength) safe &= 1 << prefixColumn(orbit);

  let count = 0;
  for (; safe !== 0; safe &= safe - 1) {
    let row = firstRow;
    let column = <i32>ctz(safe);
    let rows = openRows;
    let columns = openColumns;
    let newFalling = falling;
    let newRising = rising;
    for (let turned = 0; turned < 4; turned += turns) {
      rows &= ~(1 << row);
      columns &= ~(1 << column);
      newFalling |= (<u64>1) << (last - row + column);
      newRising |= (<u64>1) << (row + column);
      const oldRow = row;
      row = turns === 1 ? column : last - row;
      column = turns === 1 ? last - oldRow : last - column;
    }
    // No two queens attack each other if each took a line of its own in all four directions.
    const diagonalsTaken = <u32>(popcnt(newFalling ^ falling) + popcnt(newRising ^ rising));
    const linesTaken = popcnt(rows ^ openRows) + popcnt(columns ^ openColumns) + diagonalsTaken;
    if (linesTaken * turns === 16) count += countFrom(orbit + 1, rows, columns, newFalling, newRising);
  }
  return count;
}

/** Counts only the solutions whose first `digitCount` orbits start in the columns that `digits` names. */
export function countUnchanged(n: i32, quarterTurns: i32, digits: i32, digitCount: i32): i32 {
  assert(n > 1 && n < 32 && (quarterTurns === 1 || quarterTurns === 2));
  size = n;
  turns = quarterTurns;
  prefix = digits;
  prefixLength = digitCount;
  // On an odd board, the middle row's queen has nowhere to turn to but its own square: the centre.
  const centre = n & 1;
  const open = ((1 << n) - 1) ^ (centre << (n >> 1));
  const diagonal = (<u64>centre) << (n - 1);
  return 2 * countFrom(0, open, open, diagonal, diagonal);
}
