/**
 * The kernel's operations, in the order of `SWEEPS` in assembly/montecarlo/program.ts.
 * Each has its rough cost in nanoseconds a point, from which Jobs judge whether threads would pay.
 */
export const OPERATIONS = {
  copy: 0.15,
  add: 0.15,
  subtract: 0.15,
  multiply: 0.15,
  divide: 0.6,
  negate: 0.15,
  square: 0.15,
  squareAdd: 0.15,
  sqrt: 1,
  abs: 0.15,
  floor: 0.15,
  min: 0.3,
  max: 0.3,
  less: 0.15,
  lessOrEqual: 0.15,
  equal: 0.15,
  not: 0.15,
  and: 0.2,
  or: 0.2,
  when: 0.15,
  unless: 0.15,
  indicator: 0.2,
  exp: 1.2,
  log: 2,
  pow: 8,
  sin: 1,
  cos: 1,
  atan: 2,
} as const;

export type Operation = keyof typeof OPERATIONS;

export const opcodeOf = (operation: Operation): number => Object.keys(OPERATIONS).indexOf(operation);
