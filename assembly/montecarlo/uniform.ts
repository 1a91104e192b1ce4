// Independent uniform points.
//
// A coordinate's first 32 bits are its own, and one instruction turns two such integers into doubles. The 20 bits
// below them are drawn once for each row, and ride along in the constant that is added anyway. So each coordinate is
// uniform over 2^52 values, for half the random bits.
import { axisAt, dimensions } from "./axes";
import { FIRST_AXIS_ROW, ROW_BYTES, rowAt } from "./block";
import { both, plusTimes } from "./lanes";
import { DRAW_BYTES, fillWithBits, generate } from "./random";

const COARSE_STEP: f64 = 1.0 / 4294967296.0;
const FINE_BITS = 20;

const FINE_DRAW = memory.data(<i32>DRAW_BYTES, 16);

/** Makes four coordinates of four integers, in the gaps that the generator's own waiting leaves. */
class Coordinates {
  @inline bytes(): usize {
    return 32;
  }

  @inline write(target: usize, integers: v128, step: v128, centre: v128): void {
    const upper = v128.shuffle<u64>(integers, integers, 1, 1);
    v128.store(target, plusTimes(centre, f64x2.convert_low_i32x4_s(integers), step), 0);
    v128.store(target, plusTimes(centre, f64x2.convert_low_i32x4_s(upper), step), 16);
  }
}

/** Fills a whole block, so that a short run's points are the first of a longer run's. */
export function drawUniform(_count: u32): void {
  for (let index: u32 = 0; index < dimensions; index++) {
    fillWithBits(FINE_DRAW, DRAW_BYTES);
    const axis = axisAt(index);
    // The middle of a fine cell, so that neither end of the range is drawn.
    const fine = (<f64>(load<u32>(FINE_DRAW) >> (32 - FINE_BITS)) + 0.5) / <f64>(1 << FINE_BITS);
    const centre = axis.start + axis.width * (0.5 + fine * COARSE_STEP);
    generate<Coordinates>(rowAt(FIRST_AXIS_ROW + index), ROW_BYTES, both(axis.width * COARSE_STEP), both(centre));
  }
}
