// Colours part of the picture that was plotted in the scratch bytes.
import { allocate } from "../shared/arena";
import { OVERRUN, scratch } from "./scratch";

const MAX_PIXELS = 1 << 15;

const painted: usize = allocate(MAX_PIXELS * 4 + OVERRUN);

/** Pixel p shows the sample at `first` + floor(`phase` + p / `zoom`). Returns the address of the pixels. */
export function paint(first: i32, phase: f64, zoom: f64, pixels: i32, dead: i32, alive: i32): usize {
  assert(pixels <= MAX_PIXELS);
  const samples = scratch + first;
  const to = painted;
  if (zoom > 1) {
    for (let p = 0; p < pixels; p++)
      store<i32>(to + p * 4, select(alive, dead, load<bool>(samples + <i32>(phase + p / zoom))));
    return to;
  }
  const deadLanes = i32x4.splat(dead);
  const difference = i32x4.splat(dead ^ alive);
  for (let p = 0; p < pixels; p += 4) {
    const isAlive = i32x4.neg(i32x4.extend_low_i16x8_u(v128.load8x8_u(samples + p)));
    v128.store(to + p * 4, v128.xor(deadLanes, v128.and(difference, isAlive)));
  }
  return to;
}
