// Conway's Life on a square board with dead edges, 32 cells at a time through bit-sliced adders.
// With `words` words in a row, cell x is bit x / words of word x % words. Its neighbours are then the same bit of
// the words beside it, so the inner loop has no shifts. A halo word at each end of a row closes the seam.
import { bytesFor, wordsFor } from "./buffers";

let board = new Uint8Array(0);
/** Two generations, each with a dead row above and below, and then one row with a bit for each cell on the board. */
let grids = new Int32Array(0);

/** Where a host that cannot pass its own array puts the cells. */
export function lifeBoard(size: i32): Uint8Array {
  board = bytesFor(board, size * size);
  return board;
}

function closeSeam(grid: Int32Array, row: i32, words: i32): void {
  grid[row] = grid[row + words] << 1;
  grid[row + words + 1] = grid[row + 1] >>> 1;
}

function packRow(cells: Uint8Array, first: i32, size: i32, grid: Int32Array, row: i32, words: i32): void {
  for (let word = 0; word < words; word++) {
    let bits = 0;
    for (let x = word, bit = 0; x < size; x += words, bit++) bits |= (cells[first + x] as i32) << bit;
    grid[row + 1 + word] = bits;
  }
  closeSeam(grid, row, words);
}

function unpackRow(cells: Uint8Array, first: i32, size: i32, grid: Int32Array, row: i32, words: i32): void {
  for (let word = 0; word < words; word++) {
    for (let x = word, bits = grid[row + 1 + word]; x < size; x += words, bits >>= 1) cells[first + x] = bits & 1;
  }
}

function majority(a: i32, b: i32, c: i32): i32 {
  return (a & b) | ((a ^ b) & c);
}

/** Slides along a row with the sums of three columns, each a ones bit and a twos bit. */
function stepRow(grid: Int32Array, row: i32, target: i32, onBoard: i32, words: i32): void {
  const above = (row - words - 2) | 0;
  const below = (row + words + 2) | 0;
  let leftOnes = grid[above] ^ grid[row] ^ grid[below];
  let leftTwos = majority(grid[above], grid[row], grid[below]);
  let alive = grid[row + 1];
  let middleOnes = grid[above + 1] ^ alive ^ grid[below + 1];
  let middleTwos = majority(grid[above + 1], alive, grid[below + 1]);
  for (let right = 2; right < words + 2; right++) {
    const northEast = grid[(above + right) | 0];
    const east = grid[(row + right) | 0];
    const southEast = grid[(below + right) | 0];
    const rightOnes = northEast ^ east ^ southEast;
    const rightTwos = majority(northEast, east, southEast);

    // The nine cells add up to ones + 2 (carry + twos) + 4 fours. Three gives life, and four keeps it.
    const ones = leftOnes ^ middleOnes ^ rightOnes;
    const carry = majority(leftOnes, middleOnes, rightOnes);
    const twos = leftTwos ^ middleTwos ^ rightTwos;
    const fours = majority(leftTwos, middleTwos, rightTwos);
    const oddPairs = carry ^ twos;
    const three = ones & oddPairs & ~fours;
    const four = ~(ones | oddPairs) & (carry ^ fours);
    grid[(target + right - 1) | 0] = (three | (four & alive)) & grid[(onBoard + right - 1) | 0];

    leftOnes = middleOnes;
    leftTwos = middleTwos;
    middleOnes = rightOnes;
    middleTwos = rightTwos;
    alive = east;
  }
  closeSeam(grid, target, words);
}

/** Steps `cells`, one byte each, in place. */
export function stepLife(cells: Uint8Array, size: i32, generations: i32): void {
  const words = (size + 31) >> 5;
  const stride = words + 2;
  const generationLength = (size + 2) * stride;
  const onBoard = 2 * generationLength;
  grids = wordsFor(grids, onBoard + stride);
  const grid = grids;
  grid.fill(0, 0, onBoard + stride);
  for (let x = 0; x < size; x++) grid[onBoard + 1 + (x % words)] |= 1 << ((x / words) | 0);

  let current = stride;
  let next = generationLength + stride;
  for (let y = 0; y < size; y++) packRow(cells, y * size, size, grid, current + y * stride, words);
  for (let generation = 0; generation < generations; generation++) {
    for (let y = 0; y < size; y++) stepRow(grid, current + y * stride, next + y * stride, onBoard, words);
    const spent = current;
    current = next;
    next = spent;
  }
  for (let y = 0; y < size; y++) unpackRow(cells, y * size, size, grid, current + y * stride, words);
}
