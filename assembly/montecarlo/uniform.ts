// Independent uniform points.
//
// A coordinate's first 32 bits are its own, and one instruction turns two such integers into doubles. The 20 bits
// below them are drawn once for each row, and ride along in the constant that is added anyway. So each coordinate is
// uniform over 2^52 values, for half the random bits.
import { axisAt, dimensions } from "./axes";
import { BLOCK_POINTS, FIRST_AXIS_ROW, ROW_BYTES, rowAt, TURN_BYTES } from "./block";
import { DRAW_BYTES, fillWithBits } from "./random";

const COARSE_BYTES: u32 = BLOCK_POINTS * sizeof<i32>();
const COARSE_STEP: f64 = 1.0 / 4294967296.0;
const FINE_BITS = 20;

/** A row's coarse bits, then its fine ones. */
const BITS = memory.data(<i32>(COARSE_BYTES + DRAW_BYTES), 64);

function place(integers: v128, step: v128, centre: v128): v128 {
  return f64x2.add(f64x2.mul(f64x2.convert_low_i32x4_s(integers), step), centre);
}

function placeRow(row: usize, step: v128, centre: v128): void {
  const end = row + ROW_BYTES;
  let bits = BITS;
  do {
    v128.store(row, place(v128.load64_zero(bits, 0), step, centre), 0);
    v128.store(row, place(v128.load64_zero(bits, 8), step, centre), 16);
    v128.store(row, place(v128.load64_zero(bits, 16), step, centre), 32);
    v128.store(row, place(v128.load64_zero(bits, 24), step, centre), 48);
    row += TURN_BYTES;
    bits += TURN_BYTES / 2;
  } while (row < end);
}

/** Fills a whole block, so that a short run's points are the first of a longer run's. */
export function drawUniform(): void {
  for (let index: u32 = 0; index < dimensions; index++) {
    fillWithBits(BITS, COARSE_BYTES + DRAW_BYTES);
    const axis = axisAt(index);
    // The middle of a fine cell, so that neither end of the range is drawn.
    const fine = (<f64>(load<u32>(BITS + COARSE_BYTES) >> (32 - FINE_BITS)) + 0.5) / <f64>(1 << FINE_BITS);
    const step = f64x2.splat(axis.width * COARSE_STEP);
    const centre = f64x2.splat(axis.start + axis.width * (0.5 + fine * COARSE_STEP));
    placeRow(rowAt(FIRST_AXIS_ROW + index), step, centre);
  }
}
