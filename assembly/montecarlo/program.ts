// Runs a compiled expression: a list of steps, each of which sweeps one operation along whole rows.
// So choosing the operation costs once a block, and not once a point.
import { allocate } from "../shared/arena";
import { rowAt, TURN_BYTES, TURN_POINTS } from "./block";
import { Step, SWEEPS } from "./sweeps";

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
  const bytes = ((count + TURN_POINTS - 1) / TURN_POINTS) * TURN_BYTES;
  for (let at = steps; at < stepsEnd; at += offsetof<Step>()) {
    const step = changetype<Step>(at);
    SWEEPS[step.operation](step, bytes);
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
  SWEEPS[operation](step, TURN_BYTES);
  return load<f64>(step.target);
}
