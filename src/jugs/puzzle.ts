import { checkArray, checkBoolean, checkInteger, checkOptions, wrongType } from "../core/checks.js";

const MAX_JUGS = 100;
/** Amounts are kept as 32-bit integers. */
const MAX_CAPACITY = 2 ** 31 - 1;

export interface JugPuzzle {
  capacities: readonly number[];
  /** @default the first jug full; with a tap, all empty */
  start?: readonly number[];
  /** Every jug's amount, or one amount in any jug. */
  goal: readonly number[] | number;
  /** Whether a jug may be filled from a tap and emptied into a drain. @default false */
  tap?: boolean;
}

/** A checked puzzle, with its defaults filled in. */
export type Jugs = Required<JugPuzzle>;

export const sum = (amounts: readonly number[]): number => amounts.reduce((total, amount) => total + amount, 0);

function checkAmounts(name: string, value: unknown, capacities: readonly number[]): number[] {
  const amounts = checkArray(name, value, capacities.length, capacities.length);
  return capacities.map((capacity, jug) => checkInteger(`${name}[${jug}]`, amounts[jug], 0, capacity));
}

function checkGoal(goal: unknown, capacities: readonly number[]): number[] | number {
  if (typeof goal === "number") return checkInteger("goal", goal, 0, MAX_CAPACITY);
  if (Array.isArray(goal)) return checkAmounts("goal", goal, capacities);
  throw wrongType("goal", "an amount, or an array with each jug's amount", goal);
}

export function checkPuzzle(puzzle: JugPuzzle): Jugs {
  const given = checkOptions("puzzle", puzzle, ["capacities", "start", "goal", "tap"]);
  const capacities = [...checkArray("capacities", given.capacities, 1, MAX_JUGS)].map((capacity, jug) =>
    checkInteger(`capacities[${jug}]`, capacity, 1, MAX_CAPACITY),
  );
  const tap = given.tap !== undefined && checkBoolean("tap", given.tap);
  const start =
    given.start === undefined
      ? capacities.map((capacity, jug) => (jug === 0 && !tap ? capacity : 0))
      : checkAmounts("start", given.start, capacities);
  return { capacities, start, goal: checkGoal(given.goal, capacities), tap };
}
