// Random bits: four lanes of Chris Doty-Humphrey's SFC64, in two vectors.
//
// SFC64 needs no multiplication, and its one rotation is by whole bytes, so a step is eight vector instructions.
// Each step waits for the one before, which is why two independent vectors take turns, and why what is made of the
// bits is best made in the same loop.
import { hash, Purpose } from "./philox";

/** The random bytes of one turn of `generate`. */
export const DRAW_BYTES: u32 = 32;

@unmanaged
class State {
  a0: v128;
  b0: v128;
  c0: v128;
  a1: v128;
  b1: v128;
  c1: v128;
  counter: v128;
}

export const GENERATOR = memory.data(offsetof<State>(), 16);
const state = changetype<State>(GENERATOR);

/** Starts the stream that belongs to these three. Hashed state needs no warming up. */
export function startStream(seed: u64, purpose: Purpose, index: u64): void {
  for (let part: u32 = 0; part < offsetof<State>("counter") / 16; part++) {
    hash(GENERATOR + part * 16, seed, purpose, index, part);
  }
  state.counter = i64x2.splat(1);
}

function nextA(b: v128): v128 {
  return v128.xor(b, i64x2.shr_u(b, 11));
}

function nextB(c: v128): v128 {
  return i64x2.add(c, i64x2.shl(c, 3));
}

function nextC(c: v128, output: v128): v128 {
  return i64x2.add(i8x16.swizzle(c, i8x16(5, 6, 7, 0, 1, 2, 3, 4, 13, 14, 15, 8, 9, 10, 11, 12)), output);
}

/**
 * Fills `bytes` at `target`, rounded up to a whole draw, with what a `Writer` makes of the stream's next bits.
 * A writer is a class so that it is inlined. It turns 16 random bytes into `bytes()`, and gets `scale` and `offset`.
 */
export function generate<Writer>(target: usize, bytes: usize, scale: v128, offset: v128): void {
  const writer = changetype<Writer>(0);
  let a0 = state.a0;
  let b0 = state.b0;
  let c0 = state.c0;
  let a1 = state.a1;
  let b1 = state.b1;
  let c1 = state.c1;
  let counter = state.counter;
  const end = target + bytes;
  do {
    const output0 = i64x2.add(i64x2.add(a0, counter), b0);
    a0 = nextA(b0);
    b0 = nextB(c0);
    c0 = nextC(c0, output0);
    writer.write(target, output0, scale, offset);

    const output1 = i64x2.add(i64x2.add(a1, counter), b1);
    a1 = nextA(b1);
    b1 = nextB(c1);
    c1 = nextC(c1, output1);
    writer.write(target + writer.bytes(), output1, scale, offset);

    counter = i64x2.add(counter, i64x2.splat(1));
    target += 2 * writer.bytes();
  } while (target < end);
  state.a0 = a0;
  state.b0 = b0;
  state.c0 = c0;
  state.a1 = a1;
  state.b1 = b1;
  state.c1 = c1;
  state.counter = counter;
}

class PlainBits {
  @inline bytes(): usize {
    return 16;
  }

  @inline write(target: usize, bits: v128, _scale: v128, _offset: v128): void {
    v128.store(target, bits);
  }
}

/** Writes the stream's next bytes, rounded up to a whole draw. */
export function fillWithBits(target: usize, bytes: usize): void {
  generate<PlainBits>(target, bytes, f64x2.splat(0), f64x2.splat(0));
}
