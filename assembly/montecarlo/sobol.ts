// Sobol points, with Matoušek's random linear scramble, and a random digital shift for each replicate.
//
// Coordinate n is the XOR of the directions that the bits of n's Gray code choose. The scramble is linear too, so it
// is applied to the few directions and costs a point nothing. The replicates share it, so each one's next point
// differs from its last by the same word, and they step side by side in vectors. That word lands in the mantissa of a
// double from 1 to 2, so there is no conversion either.
import { allocate } from "../shared/arena";
import { axisAt, dimensions } from "./axes";
import { FIRST_AXIS_ROW, REPLICATES, ROUND_BYTES, rowAt, TURN_BYTES } from "./block";
import { JOE_KUO } from "./joe-kuo";
import { Purpose } from "./philox";
import { DRAW_BYTES, fillWithBits, startStream } from "./random";

/** The binary digits of a coordinate: a double's mantissa. */
const DIGITS: u32 = 52;
const FIRST_DIGIT: u64 = (<u64>1) << (DIGITS - 1);
const ALL_DIGITS: u64 = FIRST_DIGIT * 2 - 1;
const BITS_OF_ONE: u64 = 0x3ff0_0000_0000_0000;
/** 1 − 2^-53. Taking it from a double in [1, 2) gives the middle of a cell, never 0 or 1. */
const ALMOST_ONE: f64 = 1 - f64.EPSILON / 2;

/** For each axis, the next coordinate of each replicate. They start as the digital shifts. */
let cursors: usize = 0;
/** Tables with a word for each level and axis. Level k is column k of a scrambling matrix… */
let matrices: usize = 0;
/** …or the direction for bit k of the Gray code. */
let directions: usize = 0;
/** How many points each replicate has had. */
let nextRound: u64 = 0;

function cell(table: usize, level: u32, axis: u32): usize {
  assert(level < DIGITS && axis < dimensions);
  return table + (level * dimensions + axis) * sizeof<u64>();
}

export function allocateSobol(): void {
  cursors = allocate(dimensions * ROUND_BYTES);
  matrices = allocate(dimensions * DIGITS * sizeof<u64>() + DRAW_BYTES);
  directions = allocate(dimensions * DIGITS * sizeof<u64>());
}

/** Extends one axis's initial numbers by the recurrence of its polynomial, and returns where the next entry starts. */
function expandEntry(axis: u32, entry: i32, levels: u32): i32 {
  const polynomial = <u32>JOE_KUO[entry];
  const degree: u32 = 31 - clz(polynomial);
  for (let level: u32 = 0; level < levels; level++) {
    let direction: u64;
    if (level < degree) {
      direction = <u64>JOE_KUO[entry + 1 + level] * (FIRST_DIGIT >> level);
    } else {
      direction = load<u64>(cell(directions, level - degree, axis)) >> degree;
      for (let back: u32 = 1; back <= degree; back++) {
        if ((polynomial >> (degree - back)) & 1) direction ^= load<u64>(cell(directions, level - back, axis));
      }
    }
    store<u64>(cell(directions, level, axis), direction);
  }
  return entry + 1 + degree;
}

function listPlainDirections(levels: u32): void {
  for (let level: u32 = 0; level < levels; level++) store<u64>(cell(directions, level, 0), FIRST_DIGIT >> level);
  for (let axis: u32 = 1, entry = 0; axis < dimensions; axis++) entry = expandEntry(axis, entry, levels);
}

/** Multiplies by a random lower triangular matrix: each digit flips a random choice of the digits after it. */
function scramble(direction: u64, axis: u32): u64 {
  let scrambled = direction;
  for (; direction !== 0; direction &= direction - 1) {
    const position = <u32>ctz(direction);
    const digitsAfter = ((<u64>1) << position) - 1;
    scrambled ^= load<u64>(cell(matrices, DIGITS - 1 - position, axis)) & digitsAfter;
  }
  return scrambled;
}

function roundsOf(points: u64): u64 {
  return (points + REPLICATES - 1) / REPLICATES;
}

/** How many directions it takes to reach point `end`. */
function levelsUpTo(end: u64): u32 {
  return 64 - <u32>clz(roundsOf(end));
}

/** Scrambles by the bits in `matrices` and `cursors`, and moves to point `first`. Zeros leave Sobol's own points. */
export function seekSobol(first: u64, end: u64): void {
  assert(first % REPLICATES === 0);
  nextRound = first / REPLICATES;
  const grayCode = nextRound ^ (nextRound >> 1);
  const levels = levelsUpTo(end);
  listPlainDirections(levels);
  for (let axis: u32 = 0; axis < dimensions; axis++) {
    let unshifted = BITS_OF_ONE;
    for (let level: u32 = 0; level < levels; level++) {
      const direction = scramble(load<u64>(cell(directions, level, axis)), axis);
      store<u64>(cell(directions, level, axis), direction);
      if ((grayCode >> level) & 1) unshifted ^= direction;
    }
    const point = i64x2.splat(unshifted);
    const digits = i64x2.splat(ALL_DIGITS);
    for (let at = cursors + axis * ROUND_BYTES, stop = at + ROUND_BYTES; at < stop; at += 16) {
      v128.store(at, v128.xor(v128.and(v128.load(at), digits), point));
    }
  }
}

/** Starts on the points from `first` up to `end`. The shifts and the scramble are the same for any two of those. */
export function startSobol(seed: u64, first: u64, end: u64): void {
  startStream(seed, Purpose.Scramble, 0);
  fillWithBits(cursors, dimensions * ROUND_BYTES);
  fillWithBits(matrices, dimensions * levelsUpTo(end) * sizeof<u64>());
  seekSobol(first, end);
}

function place(digits: v128, start: v128, width: v128): v128 {
  return f64x2.add(f64x2.mul(f64x2.sub(digits, f64x2.splat(ALMOST_ONE)), width), start);
}

/** Takes eight replicates at a time through all the rounds. */
function drawAxis(axis: u32, rounds: u32): void {
  const start = f64x2.splat(axisAt(axis).start);
  const width = f64x2.splat(axisAt(axis).width);
  const firstDirection = cell(directions, 0, axis);
  const levelBytes = dimensions * sizeof<u64>();
  const row = rowAt(FIRST_AXIS_ROW + axis);
  const end = row + rounds * ROUND_BYTES;
  let column: usize = 0;
  do {
    const cursor = cursors + axis * ROUND_BYTES + column;
    let a = v128.load(cursor, 0);
    let b = v128.load(cursor, 16);
    let c = v128.load(cursor, 32);
    let d = v128.load(cursor, 48);
    let round = nextRound;
    let at = row + column;
    do {
      v128.store(at, place(a, start, width), 0);
      v128.store(at, place(b, start, width), 16);
      v128.store(at, place(c, start, width), 32);
      v128.store(at, place(d, start, width), 48);
      const direction = v128.load64_splat(firstDirection + <u32>ctz(++round) * levelBytes);
      a = v128.xor(a, direction);
      b = v128.xor(b, direction);
      c = v128.xor(c, direction);
      d = v128.xor(d, direction);
      at += ROUND_BYTES;
    } while (at < end);
    v128.store(cursor, a, 0);
    v128.store(cursor, b, 16);
    v128.store(cursor, c, 32);
    v128.store(cursor, d, 48);
    column += TURN_BYTES;
  } while (column < ROUND_BYTES);
}

export function drawSobol(count: u32): void {
  const rounds = <u32>roundsOf(count);
  for (let axis: u32 = 0; axis < dimensions; axis++) drawAxis(axis, rounds);
  nextRound += rounds;
}
