// Runs a compiled expression: a list of steps, each of which sweeps one operation along whole rows.
//
// So choosing the operation costs once a block and not once a point. And since each sweep is a short call of its own,
// V8 optimises just those that are used, and moves to the optimised code within a millisecond or so.
import { allocate } from "../shared/arena";
import { rowAt, TURN_BYTES, TURN_POINTS } from "./block";
import { EXP_NORMAL_LIMIT } from "./exponential";
import * as op from "./operations";
import { ACUTE_LIMIT, REDUCTION_LIMIT } from "./trigonometry";

@unmanaged
class Step {
  operation: u32;
  /** Never the same row as an operand. */
  target: usize;
  a: usize;
  b: usize;
  /** How far an operand moves on each turn. A constant is one turn's worth of copies, and stays put. */
  aStride: usize;
  bStride: usize;
}

/** The length of the rows being swept, in whole turns. */
let sweepBytes: usize = 0;

function sweep<Operation>(step: Step): void {
  const operation = changetype<Operation>(0);
  const aStride = step.aStride;
  const bStride = step.bStride;
  let a = step.a;
  let b = step.b;
  let target = step.target;
  const end = target + sweepBytes;
  do {
    v128.store(target, operation.apply(v128.load(a, 0), v128.load(b, 0)), 0);
    v128.store(target, operation.apply(v128.load(a, 16), v128.load(b, 16)), 16);
    v128.store(target, operation.apply(v128.load(a, 32), v128.load(b, 32)), 32);
    v128.store(target, operation.apply(v128.load(a, 48), v128.load(b, 48)), 48);
    a += aStride;
    b += bStride;
    target += TURN_BYTES;
  } while (target < end);
}

/** The same without unrolling, for operations so long that it would only add code. */
function sweepLong<Operation>(step: Step): void {
  const operation = changetype<Operation>(0);
  const aStride = step.aStride / (TURN_POINTS / 2);
  const bStride = step.bStride / (TURN_POINTS / 2);
  let a = step.a;
  let b = step.b;
  let target = step.target;
  const end = target + sweepBytes;
  do {
    v128.store(target, operation.apply(v128.load(a), v128.load(b)));
    a += aStride;
    b += bStride;
    target += 16;
  } while (target < end);
}

function largerSize(largest: v128, x: v128): v128 {
  return i32x4.max_s(largest, f64x2.abs(x));
}

/** The largest size of the first operand, to 20 bits: the upper halves of positive doubles order as integers do. */
function largestSize(step: Step): f64 {
  let largest = i32x4.splat(0);
  for (let a = step.a, end = a + (step.aStride ? sweepBytes : TURN_BYTES); a < end; a += TURN_BYTES) {
    const first = largerSize(f64x2.abs(v128.load(a, 0)), v128.load(a, 16));
    const second = largerSize(f64x2.abs(v128.load(a, 32)), v128.load(a, 48));
    largest = i32x4.max_s(largest, i32x4.max_s(first, second));
  }
  const upperHalf = max(i32x4.extract_lane(largest, 1), i32x4.extract_lane(largest, 3));
  return reinterpret<f64>(((<u64>upperHalf) << 32) | 0xffff_ffff);
}

function sweepExp(step: Step): void {
  if (largestSize(step) <= EXP_NORMAL_LIMIT) sweepLong<op.ExpOfModest>(step);
  else sweepLong<op.Exp>(step);
}

/** Huge angles need many more digits of π, which the standard library's scalar functions have. */
function redoHugeAngles(step: Step, exact: (angle: f64) => f64): void {
  for (let at: usize = 0; at < sweepBytes; at += sizeof<f64>()) {
    const angle = load<f64>(step.a + (step.aStride ? at : 0));
    if (abs(angle) > REDUCTION_LIMIT) store<f64>(step.target + at, exact(angle));
  }
}

function sweepSin(step: Step): void {
  const largest = largestSize(step);
  if (largest <= ACUTE_LIMIT) sweepLong<op.SinOfAcute>(step);
  else sweepLong<op.Sin>(step);
  if (!(largest <= REDUCTION_LIMIT)) redoHugeAngles(step, Math.sin);
}

function sweepCos(step: Step): void {
  const largest = largestSize(step);
  if (largest <= ACUTE_LIMIT) sweepLong<op.CosOfAcute>(step);
  else sweepLong<op.Cos>(step);
  if (!(largest <= REDUCTION_LIMIT)) redoHugeAngles(step, Math.cos);
}

/** In the order of `OPERATIONS` in src/montecarlo/operations.ts. */
const SWEEPS: StaticArray<(step: Step) => void> = [
  (step: Step): void => sweep<op.Copy>(step),
  (step: Step): void => sweep<op.Add>(step),
  (step: Step): void => sweep<op.Subtract>(step),
  (step: Step): void => sweep<op.Multiply>(step),
  (step: Step): void => sweep<op.Divide>(step),
  (step: Step): void => sweep<op.Negate>(step),
  (step: Step): void => sweep<op.Square>(step),
  (step: Step): void => sweep<op.SquareAdd>(step),
  (step: Step): void => sweep<op.Sqrt>(step),
  (step: Step): void => sweep<op.Abs>(step),
  (step: Step): void => sweep<op.Floor>(step),
  (step: Step): void => sweep<op.Min>(step),
  (step: Step): void => sweep<op.Max>(step),
  (step: Step): void => sweep<op.Less>(step),
  (step: Step): void => sweep<op.LessOrEqual>(step),
  (step: Step): void => sweep<op.Equal>(step),
  (step: Step): void => sweep<op.Not>(step),
  (step: Step): void => sweep<op.And>(step),
  (step: Step): void => sweep<op.Or>(step),
  (step: Step): void => sweep<op.When>(step),
  (step: Step): void => sweep<op.Unless>(step),
  (step: Step): void => sweep<op.Indicator>(step),
  sweepExp,
  (step: Step): void => sweepLong<op.Log>(step),
  (step: Step): void => sweepLong<op.Pow>(step),
  sweepSin,
  sweepCos,
  (step: Step): void => sweepLong<op.Atan>(step),
];

let steps: usize = 0;
let stepsEnd: usize = 0;
let constants: usize = 0;

export function allocateProgram(stepCount: u32, constantCount: u32): void {
  steps = allocate(<u64>stepCount * offsetof<Step>());
  stepsEnd = steps;
  constants = allocate(<u64>constantCount * TURN_BYTES);
}

function fillTurn(turn: usize, value: f64): usize {
  for (let at: usize = 0; at < TURN_BYTES; at += 16) v128.store(turn + at, f64x2.splat(value));
  return turn;
}

export function setConstant(index: u32, value: f64): void {
  fillTurn(constants + index * TURN_BYTES, value);
}

function addressOf(operand: i32): usize {
  return operand < 0 ? constants + ~operand * TURN_BYTES : rowAt(operand);
}

/** An operand is a row's index, or the complement of a constant's. */
export function addStep(operation: u32, target: i32, a: i32, b: i32): void {
  assert(operation < <u32>SWEEPS.length && target !== a && target !== b);
  const step = changetype<Step>(stepsEnd);
  stepsEnd += offsetof<Step>();
  assert(stepsEnd <= constants);
  step.operation = operation;
  step.target = rowAt(target);
  step.a = addressOf(a);
  step.b = addressOf(b);
  step.aStride = a < 0 ? 0 : TURN_BYTES;
  step.bStride = b < 0 ? 0 : TURN_BYTES;
}

export function runProgram(count: u32): void {
  sweepBytes = ((count + TURN_POINTS - 1) / TURN_POINTS) * TURN_BYTES;
  for (let at = steps; at < stepsEnd; at += offsetof<Step>()) {
    const step = changetype<Step>(at);
    SWEEPS[step.operation](step);
  }
}

const LONE_STEP = memory.data(offsetof<Step>(), 16);
const LONE_ROWS = memory.data(<i32>(3 * TURN_BYTES), 16);

/** One operation on two numbers. The compiler folds constants with it, since the host's `Math` varies. */
export function applyOperation(operation: u32, a: f64, b: f64): f64 {
  const step = changetype<Step>(LONE_STEP);
  step.target = LONE_ROWS;
  step.a = fillTurn(LONE_ROWS + TURN_BYTES, a);
  step.b = fillTurn(LONE_ROWS + 2 * TURN_BYTES, b);
  sweepBytes = TURN_BYTES;
  SWEEPS[operation](step);
  return load<f64>(step.target);
}
