// The memory through which cells come and go in bulk: as bytes, one a cell, or as segments.
import { allocate } from "../shared/arena";

/** Holds a row of the widest board. */
export const SCRATCH_BYTES = 1 << 20;

/** A vector loop may run this far past its last byte. */
export const OVERRUN = 64;

export const scratch: usize = allocate(SCRATCH_BYTES + OVERRUN);

export const SEGMENT_CELLS = 30;
export const SEGMENT_MASK = (1 << SEGMENT_CELLS) - 1;

/** Cells side by side: bit i of `cells` is the cell at x + i. At least one is alive. */
@unmanaged
export class Segment {
  x: f64;
  y: f64;
  cells: f64;

  @inline static at(index: i32): Segment {
    return changetype<Segment>(scratch + index * offsetof<Segment>());
  }
}

export class Cells {
  /** 16 cells, from a bit each to a byte each. */
  @inline static toBytes(bits: i32): v128 {
    const halves = i8x16.swizzle(i16x8.splat(<i16>bits), i64x2(0, 0x0101_0101_0101_0101));
    return i8x16.min_u(v128.and(halves, i64x2.splat(0x8040_2010_0804_0201)), i8x16.splat(1));
  }

  /** The inverse, for the 16 bytes at an address. Any byte but 0 is alive. */
  @inline static toBits(bytes: usize): i32 {
    return i8x16.bitmask(i8x16.eq(v128.load(bytes), i8x16.splat(0))) ^ 0xffff;
  }
}

/** So many of the scratch bytes, up to a segment's worth, as bits. */
export function cellsAt(offset: i32, count: i32): i32 {
  assert(count <= SEGMENT_CELLS);
  return (Cells.toBits(scratch + offset) | (Cells.toBits(scratch + offset + 16) << 16)) & ((1 << count) - 1);
}
