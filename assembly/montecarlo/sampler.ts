// One block after another: draw its points, run the program on them, and tally the values.
import { releaseAll } from "../shared/arena";
import { allocateAxes, hasInfiniteAxis, stretchInfiniteAxes } from "./axes";
import { allocateRows, BLOCK_POINTS, FIRST_AXIS_ROW } from "./block";
import { Purpose } from "./philox";
import { runProgram } from "./program";
import { startStream } from "./random";
import { drawSobol, prepareSobol } from "./sobol";
import { tallyHits, tallyValues, weighValues } from "./tally";
import { drawUniform } from "./uniform";

/** Called through a variable, so that V8 compiles only the one in use. */
let draw: (count: u32) => void = drawUniform;
let countsHits = false;

/** Lays out the memory. The caller then sets each axis, and may add a program. */
export function setUp(dimensions: u32, rowCount: u32, sobol: bool, region: bool): void {
  assert(dimensions > 0 && rowCount >= FIRST_AXIS_ROW + dimensions);
  releaseAll();
  allocateAxes(dimensions);
  allocateRows(rowCount);
  if (sobol) prepareSobol();
  draw = sobol ? drawSobol : drawUniform;
  countsHits = region;
}

/** Starts the stream of random points that begins with sample `first`. */
export function startRandom(seed: f64, first: f64): void {
  startStream(<u64>seed, Purpose.Points, <u64>first);
}

/** Only a stream's last block may be short. */
export function drawBlock(count: u32): void {
  assert(count > 0 && count <= BLOCK_POINTS);
  draw(count);
  if (hasInfiniteAxis) stretchInfiniteAxes(count);
}

/** False if a value is not finite. The block then stays as it is, for the caller to look at. */
export function tallyBlock(count: u32): bool {
  if (countsHits && !tallyHits(count)) return false;
  if (hasInfiniteAxis) weighValues(count);
  else if (countsHits) return true;
  return tallyValues(count);
}

/** Samples `count` points, or stops at the first block that `tallyBlock` refuses. */
export function sample(count: u32): bool {
  for (let done: u32 = 0; done < count; done += BLOCK_POINTS) {
    const points = min(BLOCK_POINTS, count - done);
    drawBlock(points);
    runProgram(points);
    if (!tallyBlock(points)) return false;
  }
  return true;
}
