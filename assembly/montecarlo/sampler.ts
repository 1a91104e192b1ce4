// One block after another: draw its points, run the program on them, and tally the values.
import { releaseAll } from "../shared/arena";
import { allocateAxes, hasInfiniteAxis, stretchInfiniteAxes } from "./axes";
import { allocateRows, BLOCK_POINTS, FIRST_AXIS_ROW, rowAt } from "./block";
import { runProgram } from "./program";
import { allocateSobol, drawSobol, startSobol } from "./sobol";
import { clearTally, tallyHits, tallyValues, weighValues } from "./tally";
import { drawUniform, startUniform } from "./uniform";

/** Called through variables, so that V8 compiles only those in use. */
let start: (seed: u64, first: u64, end: u64) => void = startUniform;
let draw: (count: u32) => void = drawUniform;
let countsHits = false;

/** Lays out the memory, and returns where the rows start. The caller then sets each axis, and may add a program. */
export function setUp(dimensions: u32, rowCount: u32, sobol: bool, region: bool): usize {
  assert(dimensions > 0 && rowCount >= FIRST_AXIS_ROW + dimensions);
  releaseAll();
  allocateAxes(dimensions);
  allocateRows(rowCount);
  if (sobol) allocateSobol();
  start = sobol ? startSobol : startUniform;
  draw = sobol ? drawSobol : drawUniform;
  countsHits = region;
  return rowAt(0);
}

/** Starts an empty tally for `count` points from `first` on. */
export function startShard(seed: f64, first: f64, count: f64): void {
  clearTally();
  start(<u64>seed, <u64>first, <u64>first + <u64>count);
}

/** Only a shard's last block may be short. */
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
