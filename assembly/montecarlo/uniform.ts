// Independent uniform points.
//
// A coordinate's first 32 bits are its own, and one instruction turns two such integers into doubles. The 20 bits
// below them are drawn once for each row, and ride along in the constant that is added anyway. So each coordinate is
// uniform over 2^52 values, for half the random bits.
import { axisAt, dimensions } from "./axes";
import { BLOCK_POINTS, FIRST_AXIS_ROW, ROW_BYTES, rowAt } from "./block";
import { both, plusTimes } from "./lanes";
import { Purpose } from "./philox";
import { DRAW_BYTES, fillWithBits, generate, startStream } from "./random";

const COARSE_STEP: f64 = 1.0 / 4294967296.0;
const FINE_BITS = 20;

const FINE_DRAW = memory.data(<i32>DRAW_BYTES, 16);

/** Each chunk of points has a stream of its own, so that a worker can start at any. */
const CHUNK_POINTS: u64 = 8192;

let streamSeed: u64 = 0;
let nextPoint: u64 = 0;

export function startUniform(seed: u64, first: u64, _end: u64): void {
  assert(first % CHUNK_POINTS === 0);
  streamSeed = seed;
  nextPoint = first;
}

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
  if (nextPoint % CHUNK_POINTS === 0) startStream(streamSeed, Purpose.Points, nextPoint);
  nextPoint += BLOCK_POINTS;
  for (let index: u32 = 0; index < dimensions; index++) {
    fillWithBits(FINE_DRAW, DRAW_BYTES);
    const axis = axisAt(index);
    // The middle of a fine cell, so that neither end of the range is drawn.
    const fine = (<f64>(load<u32>(FINE_DRAW) >> (32 - FINE_BITS)) + 0.5) / <f64>(1 << FINE_BITS);
    const centre = axis.start + axis.width * (0.5 + fine * COARSE_STEP);
    generate<Coordinates>(rowAt(FIRST_AXIS_ROW + index), ROW_BYTES, both(axis.width * COARSE_STEP), both(centre));
  }
}
