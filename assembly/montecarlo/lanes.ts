// Short names for arithmetic on two doubles at once, so that formulas read as formulas.

export function both(value: f64): v128 {
  return f64x2.splat(value);
}

export function add(a: v128, b: v128): v128 {
  return f64x2.add(a, b);
}

export function sub(a: v128, b: v128): v128 {
  return f64x2.sub(a, b);
}

export function mul(a: v128, b: v128): v128 {
  return f64x2.mul(a, b);
}

export function div(a: v128, b: v128): v128 {
  return f64x2.div(a, b);
}

/** a + b·x, rounded twice: a fused multiply-add would give other bits on other machines. */
export function line(x: v128, a: f64, b: f64): v128 {
  return add(both(a), mul(both(b), x));
}

/** a + b·x */
export function plusTimes(a: v128, b: v128, x: v128): v128 {
  return add(a, mul(b, x));
}

export function choose(mask: v128, ifSet: v128, otherwise: v128): v128 {
  return v128.bitselect(ifSet, otherwise, mask);
}

export function signBit(x: v128): v128 {
  return v128.and(x, both(-0.0));
}

export function sumOfLanes(x: v128): f64 {
  return f64x2.extract_lane(x, 0) + f64x2.extract_lane(x, 1);
}

/** 1.5·2^52. Adding it rounds a small double to an integer, and leaves that integer in the low bits. */
export const ROUNDER: f64 = 6755399441055744.0;
