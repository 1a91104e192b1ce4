// Points are handled a block at a time. Each coordinate, and each value computed from them, is a row of doubles.
import { allocate } from "../shared/arena";

/** Longer rows hide more of each loop's entry and exit; shorter ones let more rows stay in the L1 cache. */
export const BLOCK_POINTS: u32 = 256;
export const ROW_BYTES: u32 = BLOCK_POINTS * sizeof<f64>();

/** Loops over a row take this many points a turn, so they may run past a short block's end, but not past its row's. */
export const TURN_POINTS: u32 = 8;
export const TURN_BYTES: u32 = TURN_POINTS * sizeof<f64>();

/**
 * Sobol points are dealt out to this many replicates in turn, so a row is a few rounds of one point for each.
 * More give a surer error bar; fewer, and so longer, a smaller error.
 */
export const REPLICATES: u32 = 32;
export const ROUND_BYTES: u32 = REPLICATES * sizeof<f64>();

/** The integrand's values. */
export const VALUES_ROW: u32 = 0;
/** How much each point stands for, where an axis is infinite. */
export const WEIGHTS_ROW: u32 = 1;
/** The sums of tally.ts. */
export const TALLY_ROW: u32 = 2;
/** One row for each axis starts here. A program's intermediate values, or the profiles, follow. */
export const FIRST_AXIS_ROW: u32 = 3;

let rows: usize = 0;
let rowCount: u32 = 0;

export function allocateRows(count: u32): void {
  rows = allocate(<u64>count * ROW_BYTES);
  rowCount = count;
}

export function rowAt(index: u32): usize {
  assert(index < rowCount);
  return rows + index * ROW_BYTES;
}
