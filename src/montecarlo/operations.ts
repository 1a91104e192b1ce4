/**
 * The kernel's operations, in the order of `SWEEPS` in assembly/montecarlo/sweeps.ts.
 * Each has its rough cost in nanoseconds a point, from which Jobs judge whether threads would pay.
 */
export const OPERATIONS = {
  add: 0.2,
  subtract: 0.2,
  multiply: 0.2,
  divide: 0.6,
  negate: 0.2,
  square: 0.2,
  squareAdd: 0.2,
  sumOfSquares: 0.2,
  sqrt: 1,
  halfPower: 1,
  abs: 0.2,
  floor: 0.2,
  min: 0.3,
  max: 0.3,
  less: 0.2,
  lessOrEqual: 0.2,
  equal: 0.2,
  not: 0.2,
  and: 0.2,
  or: 0.2,
  when: 0.2,
  unless: 0.2,
  either: 0.2,
  indicator: 0.2,
  pow: 10,
  exp: 2.2,
  expOfModest: 0.9,
  expOfNegated: 0.9,
  log: 3,
  sin: 1.4,
  sinOfModest: 1.2,
  sinOfSmall: 1,
  cos: 1.4,
  cosOfModest: 1.2,
  cosOfSmall: 0.8,
  atan: 2.6,
} as const;

export type Operation = keyof typeof OPERATIONS;

const OPCODES = new Map(Object.keys(OPERATIONS).map((name, opcode) => [name, opcode]));

export const opcodeOf = (operation: Operation): number => OPCODES.get(operation) as number;

/** The functions from `exp` on multiply their value by their second operand. */
export const takesFactor = (operation: Operation): boolean => opcodeOf(operation) >= opcodeOf("exp");

/** Faster forms of a function, each with the largest size of argument that it takes. The fastest comes first. */
export const SHORTCUTS: { readonly [General in Operation]?: readonly (readonly [Operation, number])[] } = {
  exp: [["expOfModest", 708]],
  sin: [
    ["sinOfSmall", 1],
    ["sinOfModest", 131_072],
  ],
  cos: [
    ["cosOfSmall", 1],
    ["cosOfModest", 131_072],
  ],
};
