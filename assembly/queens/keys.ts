// Chooses the key's diagonals for one join. The central ones are the best on average, but a set of columns crowds
// its queens onto some diagonals and keeps them off others. Keying on those where a top and a bottom half clash
// most often halves the probes at n = 20.
import { BLOCK_HALVES, halvesWithBit, transpose } from "./block";
import { Halves } from "./halves";
import { bitOfDiagonal, diagonalCount, SIGNATURE_BYTES, tieBit } from "./signature";

const USED_BYTES = 6;
const MOVE_TABLE_BYTES = 256 * SIGNATURE_BYTES;

const SAMPLE = memory.data(BLOCK_HALVES * SIGNATURE_BYTES, 16);
/** For each diagonal, a number that grows with its chance of a clash. No two are equal. */
const SCORES = memory.data(64 * 4, 4);
/** For each byte of a signature and each value of it, where its bits go. */
const MOVES = memory.data(USED_BYTES * MOVE_TABLE_BYTES, 64);

function transposeSample(halves: Halves): void {
  const count = halves.count;
  for (let i = 0; i < BLOCK_HALVES; i++) {
    const picked = halves.start + <i32>((<i64>count * i) / BLOCK_HALVES) * SIGNATURE_BYTES;
    store<u64>(i * SIGNATURE_BYTES, load<u64>(picked), SAMPLE);
  }
  transpose(SAMPLE);
}

function scoreDiagonals(tops: Halves, bottoms: Halves): void {
  const count = diagonalCount();
  transposeSample(tops);
  for (let diagonal = 0; diagonal < count; diagonal++) {
    store<i32>(diagonal * 4, halvesWithBit(bitOfDiagonal(diagonal)), SCORES);
  }
  transposeSample(bottoms);
  for (let diagonal = 0; diagonal < count; diagonal++) {
    const clashes = load<i32>(diagonal * 4, SCORES) * halvesWithBit(bitOfDiagonal(diagonal));
    store<i32>(diagonal * 4, clashes * count - diagonal, SCORES);
  }
}

/** Sets the entry of the byte value that has just this bit. */
function setMove(from: i32, to: i32): void {
  store<u64>((from >> 3) * MOVE_TABLE_BYTES + (SIGNATURE_BYTES << (from & 7)), (<u64>1) << to, MOVES);
}

function buildMoves(): void {
  const count = diagonalCount();
  memory.fill(MOVES, 0, USED_BYTES * MOVE_TABLE_BYTES);
  setMove(tieBit(), tieBit());
  for (let diagonal = 0; diagonal < count; diagonal++) {
    const score = load<i32>(diagonal * 4, SCORES);
    let better = 0;
    for (let other = 0; other < count; other++) better += <i32>(load<i32>(other * 4, SCORES) > score);
    setMove(bitOfDiagonal(diagonal), bitOfDiagonal(better));
  }
  // Every other entry is the union of two before it.
  for (let table = MOVES; table < MOVES + USED_BYTES * MOVE_TABLE_BYTES; table += MOVE_TABLE_BYTES) {
    for (let highBit = 2 * SIGNATURE_BYTES; highBit < MOVE_TABLE_BYTES; highBit *= 2) {
      const moved = v128.load64_splat(table + highBit);
      for (let rest = 0; rest < highBit; rest += 16) {
        v128.store(table + highBit + rest, v128.or(moved, v128.load(table + rest)));
      }
    }
  }
}

function moveBits(halves: Halves): void {
  for (let at = halves.start, end = halves.end; at < end; at += SIGNATURE_BYTES) {
    const b0 = load<u64>(<usize>load<u8>(at) * SIGNATURE_BYTES, MOVES);
    const b1 = load<u64>(<usize>load<u8>(at, 1) * SIGNATURE_BYTES, MOVES + MOVE_TABLE_BYTES);
    const b2 = load<u64>(<usize>load<u8>(at, 2) * SIGNATURE_BYTES, MOVES + 2 * MOVE_TABLE_BYTES);
    const b3 = load<u64>(<usize>load<u8>(at, 3) * SIGNATURE_BYTES, MOVES + 3 * MOVE_TABLE_BYTES);
    const b4 = load<u64>(<usize>load<u8>(at, 4) * SIGNATURE_BYTES, MOVES + 4 * MOVE_TABLE_BYTES);
    const b5 = load<u64>(<usize>load<u8>(at, 5) * SIGNATURE_BYTES, MOVES + 5 * MOVE_TABLE_BYTES);
    store<u64>(at, b0 | b1 | b2 | b3 | b4 | b5);
  }
}

/** Rearranges the bits of all signatures in both lists, so that the diagonals stand in order of their scores. */
export function chooseKey(tops: Halves, bottoms: Halves): void {
  scoreDiagonals(tops, bottoms);
  buildMoves();
  moveBits(tops);
  moveBits(bottoms);
}
