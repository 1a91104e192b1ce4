// What can be said of a puzzle without a search.
import { type Jugs, sum } from "./puzzle.js";

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** The most that each jug can ever hold. */
export function usableCapacities({ capacities, start, tap }: Jugs): readonly number[] {
  const total = sum(start);
  return tap ? capacities : capacities.map((capacity) => Math.min(capacity, total));
}

/** Every amount stays a multiple of this. */
export const commonDivisor = (jugs: Jugs): number => [...usableCapacities(jugs), ...jugs.start].reduce(gcd) || 1;

/** A reason why no moves reach the goal, or null if it takes a search to tell. */
export function findObstacle(jugs: Jugs): string | null {
  const { capacities, start, goal, tap } = jugs;
  const total = sum(start);
  if (typeof goal === "number") {
    if (capacities.every((capacity) => capacity < goal)) return `no jug can hold ${goal}`;
    if (!tap && goal > total) return `the goal is ${goal}, but the total in the jugs is only ${total}`;
  } else if (!tap && sum(goal) !== total) {
    return `the goal's total is ${sum(goal)}, but pouring keeps the total at ${total}`;
  }

  const divisor = commonDivisor(jugs);
  const stray = [goal].flat().find((amount) => amount % divisor !== 0);
  if (stray !== undefined) return `every amount stays a multiple of the common divisor ${divisor}, and ${stray} is not`;

  if (typeof goal === "number" || goal.every((amount, jug) => amount === start[jug])) return null;
  const someFullOrEmpty = goal.some((amount, jug) => amount === 0 || amount === capacities[jug]);
  return someFullOrEmpty ? null : "every move leaves some jug full or empty, and the goal has none";
}
