// The loops that take one operation along whole rows.
//
// Each is a short function of its own, so V8 optimises just those that are used, and moves to the optimised code at
// the next block. They are do-while loops because V8 builds vector constants anew on each turn of a for loop.
import { TURN_BYTES } from "./block";
import { preparePowers } from "./exponential";
import * as op from "./operations";
import { MODEST_ANGLE, prepareCircle } from "./trigonometry";

@unmanaged
export class Step {
  operation: u32;
  /** Never the same row as an operand. */
  target: usize;
  a: usize;
  b: usize;
  /** How far an operand moves on each turn. A constant is one turn's worth of copies, and stays put. */
  aStride: usize;
  bStride: usize;
}

/** The second operand, if the operation has one. A load that nothing uses would still be made, since it can trap. */
function loadB<Operation>(address: usize): v128 {
  return changetype<Operation>(0) instanceof op.Binary ? v128.load(address) : f64x2.splat(0);
}

/** All loads come before all stores, which lets V8 interleave the four chains of arithmetic. */
function sweep<Operation>(step: Step, bytes: usize): void {
  const operation = changetype<Operation>(0);
  const aStride = step.aStride;
  const bStride = step.bStride;
  let a = step.a;
  let b = step.b;
  let target = step.target;
  const end = target + bytes;
  do {
    const first = operation.apply(v128.load(a, 0), loadB<Operation>(b));
    const second = operation.apply(v128.load(a, 16), loadB<Operation>(b + 16));
    const third = operation.apply(v128.load(a, 32), loadB<Operation>(b + 32));
    const fourth = operation.apply(v128.load(a, 48), loadB<Operation>(b + 48));
    v128.store(target, first, 0);
    v128.store(target, second, 16);
    v128.store(target, third, 32);
    v128.store(target, fourth, 48);
    a += aStride;
    b += bStride;
    target += TURN_BYTES;
  } while (target < end);
}

/** The same with two chains, for operations so long that four would not fit the registers. */
function sweepLong<Operation>(step: Step, bytes: usize): void {
  const operation = changetype<Operation>(0);
  const aStride = step.aStride / 2;
  const bStride = step.bStride / 2;
  let a = step.a;
  let b = step.b;
  let target = step.target;
  const end = target + bytes;
  do {
    const first = operation.apply(v128.load(a, 0), loadB<Operation>(b));
    const second = operation.apply(v128.load(a, 16), loadB<Operation>(b + 16));
    v128.store(target, first, 0);
    v128.store(target, second, 16);
    a += aStride;
    b += bStride;
    target += 32;
  } while (target < end);
}

function sweepOnPowers<Operation>(step: Step, bytes: usize): void {
  preparePowers();
  sweep<Operation>(step, bytes);
}

function sweepOnCircle<Operation>(step: Step, bytes: usize): void {
  prepareCircle();
  sweepLong<Operation>(step, bytes);
}

function isHuge(angles: v128): v128 {
  return f64x2.gt(f64x2.abs(angles), f64x2.splat(MODEST_ANGLE));
}

/** Huge angles need many more digits of π, which the standard library's scalar functions have. */
function redoHugeAngles(step: Step, bytes: usize, exact: (angle: f64) => f64): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    if (!v128.any_true(isHuge(v128.load(step.a + (step.aStride ? at : 0))))) continue;
    for (let lane = at; lane < at + 16; lane += sizeof<f64>()) {
      const angle = load<f64>(step.a + (step.aStride ? lane : 0));
      // A value must not depend on the point beside it.
      if (Math.abs(angle) <= MODEST_ANGLE) continue;
      store<f64>(step.target + lane, exact(angle) * load<f64>(step.b + (step.bStride ? lane : 0)));
    }
  }
}

function sweepSin(step: Step, bytes: usize): void {
  sweepOnCircle<op.SinOfModest>(step, bytes);
  redoHugeAngles(step, bytes, Math.sin);
}

function sweepCos(step: Step, bytes: usize): void {
  sweepOnCircle<op.CosOfModest>(step, bytes);
  redoHugeAngles(step, bytes, Math.cos);
}

/** In the order of `OPERATIONS` in src/montecarlo/operations.ts. */
export const SWEEPS: StaticArray<(step: Step, bytes: usize) => void> = [
  (step: Step, bytes: usize): void => sweep<op.Add>(step, bytes),
  (step: Step, bytes: usize): void => sweep<op.Subtract>(step, bytes),
  (step: Step, bytes: usize): void => sweep<op.Multiply>(step, bytes),
  (step: Step, bytes: usize): void => sweep<op.Divide>(step, bytes),
  (step: Step, bytes: usize): void => sweep<op.Negate>(step, bytes),
  (step: Step, bytes: usize): void => sweep<op.Square>(step, bytes),
  (step: Step, bytes: usize): void => sweep<op.SquareAdd>(step, bytes),
  (step: Step, bytes: usize): void => sweep<op.SumOfSquares>(step, bytes),
  (step: Step, bytes: usize): void => sweep<op.Sqrt>(step, bytes),
  (step: Step, bytes: usize): void => sweep<op.HalfPower>(step, bytes),
  (step: Step, bytes: usize): void => sweep<op.Abs>(step, bytes),
  (step: Step, bytes: usize): void => sweep<op.Floor>(step, bytes),
  (step: Step, bytes: usize): void => sweep<op.Min>(step, bytes),
  (step: Step, bytes: usize): void => sweep<op.Max>(step, bytes),
  (step: Step, bytes: usize): void => sweep<op.Less>(step, bytes),
  (step: Step, bytes: usize): void => sweep<op.LessOrEqual>(step, bytes),
  (step: Step, bytes: usize): void => sweep<op.Equal>(step, bytes),
  (step: Step, bytes: usize): void => sweep<op.Not>(step, bytes),
  (step: Step, bytes: usize): void => sweep<op.And>(step, bytes),
  (step: Step, bytes: usize): void => sweep<op.Or>(step, bytes),
  (step: Step, bytes: usize): void => sweep<op.When>(step, bytes),
  (step: Step, bytes: usize): void => sweep<op.Unless>(step, bytes),
  (step: Step, bytes: usize): void => sweep<op.Either>(step, bytes),
  (step: Step, bytes: usize): void => sweep<op.Indicator>(step, bytes),
  (step: Step, bytes: usize): void => sweepLong<op.Pow>(step, bytes),
  (step: Step, bytes: usize): void => sweepLong<op.Exp>(step, bytes),
  (step: Step, bytes: usize): void => sweepOnPowers<op.ExpOfModest>(step, bytes),
  (step: Step, bytes: usize): void => sweepOnPowers<op.ExpOfNegated>(step, bytes),
  (step: Step, bytes: usize): void => sweepLong<op.Log>(step, bytes),
  sweepSin,
  (step: Step, bytes: usize): void => sweepOnCircle<op.SinOfModest>(step, bytes),
  (step: Step, bytes: usize): void => sweepLong<op.SinOfSmall>(step, bytes),
  sweepCos,
  (step: Step, bytes: usize): void => sweepOnCircle<op.CosOfModest>(step, bytes),
  (step: Step, bytes: usize): void => sweepLong<op.CosOfSmall>(step, bytes),
  (step: Step, bytes: usize): void => sweepLong<op.Atan>(step, bytes),
];
