// Sobol points, with Matoušek's random linear scramble and a random digital shift.
//
// Coordinate n is the XOR of the directions that the bits of n's Gray code choose. The scramble is linear too, so it
// is applied to the few directions and costs a point nothing. Eight neighbouring points sit in four vectors, and the
// next eight differ from them all by one word. That word lands in the mantissa of a double from 1 to 2, so there is
// no conversion either.
import { allocate } from "../shared/arena";
import { axisAt, dimensions } from "./axes";
import { FIRST_AXIS_ROW, rowAt, TURN_BYTES, TURN_POINTS } from "./block";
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
/** log2(TURN_POINTS) */
const TURN_LEVELS: u32 = 3;

/** Tables with a word for each level and axis. Level k is the direction for bit k of the Gray code. */
let plainDirections: usize = 0;
let directions: usize = 0;
/** The digital shifts, then a level for each column of the scrambling matrices. */
let noise: usize = 0;
/** For each axis, the first coordinate of the next turn. */
let cursors: usize = 0;
let nextTurn: u64 = 0;

function cell(table: usize, level: u32, axis: u32): usize {
  assert(level <= DIGITS && axis < dimensions);
  return table + (level * dimensions + axis) * sizeof<u64>();
}

function allocateTable(levels: u32): usize {
  return allocate(levels * dimensions * sizeof<u64>() + DRAW_BYTES);
}

/** Extends one axis's initial numbers by the recurrence of its polynomial, and returns where the next entry starts. */
function expandEntry(axis: u32, entry: i32): i32 {
  const polynomial = <u32>JOE_KUO[entry];
  const degree: u32 = 31 - clz(polynomial);
  for (let level: u32 = 0; level < DIGITS; level++) {
    let direction: u64;
    if (level < degree) {
      direction = <u64>JOE_KUO[entry + 1 + level] * (FIRST_DIGIT >> level);
    } else {
      direction = load<u64>(cell(plainDirections, level - degree, axis)) >> degree;
      for (let back: u32 = 1; back <= degree; back++) {
        if ((polynomial >> (degree - back)) & 1) direction ^= load<u64>(cell(plainDirections, level - back, axis));
      }
    }
    store<u64>(cell(plainDirections, level, axis), direction);
  }
  return entry + 1 + degree;
}

export function prepareSobol(): void {
  plainDirections = allocateTable(DIGITS);
  directions = allocateTable(DIGITS);
  noise = allocateTable(DIGITS + 1);
  cursors = allocateTable(1);
  for (let level: u32 = 0; level < DIGITS; level++) store<u64>(cell(plainDirections, level, 0), FIRST_DIGIT >> level);
  for (let axis: u32 = 1, entry = 0; axis < dimensions; axis++) entry = expandEntry(axis, entry);
}

/** Multiplies by a random lower triangular matrix: each digit flips a random choice of the digits after it. */
function scramble(direction: u64, axis: u32): u64 {
  let scrambled = direction;
  for (; direction !== 0; direction &= direction - 1) {
    const position = <u32>ctz(direction);
    const digitsAfter = ((<u64>1) << position) - 1;
    scrambled ^= load<u64>(cell(noise, DIGITS - position, axis)) & digitsAfter;
  }
  return scrambled;
}

/** How many directions it takes to reach point `end`. */
function levelsUpTo(end: u64): u32 {
  return 64 - <u32>clz((end + TURN_POINTS - 1) | TURN_POINTS);
}

/** Scrambles by the bits in `noise`, and moves to point `first`. Without noise, the points are Sobol's own. */
export function seekSobol(first: f64, end: f64): void {
  assert(<u64>first % TURN_POINTS === 0);
  const levels = levelsUpTo(<u64>end);
  const grayCode = <u64>first ^ (<u64>first >> 1);
  for (let axis: u32 = 0; axis < dimensions; axis++) {
    let cursor = BITS_OF_ONE | (load<u64>(cell(noise, 0, axis)) & ALL_DIGITS);
    for (let level: u32 = 0; level < levels; level++) {
      const direction = scramble(load<u64>(cell(plainDirections, level, axis)), axis);
      store<u64>(cell(directions, level, axis), direction);
      if ((grayCode >> level) & 1) cursor ^= direction;
    }
    store<u64>(cell(cursors, 0, axis), cursor);
  }
  nextTurn = <u64>first / TURN_POINTS;
}

/** Starts on one replicate's points from `first` up to `end`. Its scramble is the same for any two of those. */
export function startSobol(seed: f64, replicate: u32, first: f64, end: f64): void {
  startStream(<u64>seed, Purpose.Scramble, replicate);
  fillWithBits(noise, (levelsUpTo(<u64>end) + 1) * dimensions * sizeof<u64>());
  seekSobol(first, end);
}

function place(digits: v128, start: v128, width: v128): v128 {
  return f64x2.add(f64x2.mul(f64x2.sub(digits, f64x2.splat(ALMOST_ONE)), width), start);
}

function drawAxis(axis: u32, turns: u32): void {
  const start = f64x2.splat(axisAt(axis).start);
  const width = f64x2.splat(axisAt(axis).width);
  const cursor = load<u64>(cell(cursors, 0, axis));
  const direction0 = v128.load64_splat(cell(directions, 0, axis));
  const direction1 = v128.load64_splat(cell(directions, 1, axis));
  const direction2 = v128.load64_splat(cell(directions, 2, axis));
  // The Gray codes of 0 to 7 are 0 1, 3 2, 6 7, 5 4.
  let points01 = i64x2(cursor, cursor ^ i64x2.extract_lane(direction0, 0));
  let points23 = v128.xor(points01, v128.xor(direction0, direction1));
  let points45 = v128.xor(points01, v128.xor(direction1, direction2));
  let points67 = v128.xor(points01, v128.xor(direction0, direction2));

  const turnDirections = cell(directions, TURN_LEVELS, axis);
  const levelBytes = dimensions * sizeof<u64>();
  let turn = nextTurn;
  let row = rowAt(FIRST_AXIS_ROW + axis);
  const end = row + turns * TURN_BYTES;
  do {
    v128.store(row, place(points01, start, width), 0);
    v128.store(row, place(points23, start, width), 16);
    v128.store(row, place(points45, start, width), 32);
    v128.store(row, place(points67, start, width), 48);
    const change = v128.xor(direction2, v128.load64_splat(turnDirections + <u32>ctz(++turn) * levelBytes));
    points01 = v128.xor(points01, change);
    points23 = v128.xor(points23, change);
    points45 = v128.xor(points45, change);
    points67 = v128.xor(points67, change);
    row += TURN_BYTES;
  } while (row < end);
  store<u64>(cell(cursors, 0, axis), i64x2.extract_lane(points01, 0));
}

export function drawSobol(count: u32): void {
  const turns = (count + TURN_POINTS - 1) / TURN_POINTS;
  for (let axis: u32 = 0; axis < dimensions; axis++) drawAxis(axis, turns);
  nextTurn += turns;
}
