// The memory through which cells come and go in bulk: as bytes, one a cell, or as runs.
import { allocate } from "../shared/arena";

/** Holds a row of the widest board. */
export const SCRATCH_BYTES = 1 << 20;

/** A vector loop may run this far past its last byte. */
export const OVERRUN = 64;

export const scratch: usize = allocate(SCRATCH_BYTES + OVERRUN);

/** Live cells side by side. */
@unmanaged
export class Run {
  x: f64;
  y: f64;
  length: f64;

  @inline static at(index: i32): Run {
    return changetype<Run>(scratch + index * offsetof<Run>());
  }
}
