// Random cells, from four lanes of xoshiro128++
// (Blackman and Vigna, "Scrambled Linear Pseudorandom Number Generators").
import { scratch } from "./scratch";

const STATE = memory.data(64, 16);

/** Fills the state with SplitMix64. */
export function seedRandom(seed: f64): void {
  let counter = <u64>seed;
  for (let offset: usize = 0; offset < 64; offset += 8) {
    counter += 0x9e3779b97f4a7c15;
    let mixed = (counter ^ (counter >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    store<u64>(STATE + offset, mixed ^ (mixed >> 31));
  }
}

function rotateLeft(lanes: v128, bits: i32): v128 {
  return v128.or(i32x4.shl(lanes, bits), i32x4.shr_u(lanes, 32 - bits));
}

/** Draws `count` cells into the scratch bytes. */
export function drawCells(count: i32, density: f64): void {
  // 31 bits a cell, so that a density of 1 has a threshold too.
  const highestAlive = i32x4.splat(<i32>(<i64>nearest(density * 0x8000_0000) - 1));
  let a = v128.load(STATE);
  let b = v128.load(STATE, 16);
  let c = v128.load(STATE, 32);
  let d = v128.load(STATE, 48);
  for (let i = 0; i < count; i += 4) {
    const drawn = i32x4.shr_u(i32x4.add(inline.always(rotateLeft(i32x4.add(a, d), 7)), a), 1);
    const shifted = i32x4.shl(b, 9);
    c = v128.xor(c, a);
    d = v128.xor(d, b);
    b = v128.xor(b, c);
    a = v128.xor(a, d);
    c = v128.xor(c, shifted);
    d = inline.always(rotateLeft(d, 11));
    const alive = i32x4.le_s(drawn, highestAlive);
    const halved = i16x8.narrow_i32x4_s(alive, alive);
    v128.store32_lane(scratch + i, i8x16.narrow_i16x8_s(halved, halved), 0);
  }
  v128.store(STATE, a);
  v128.store(STATE, b, 16);
  v128.store(STATE, c, 32);
  v128.store(STATE, d, 48);
}
