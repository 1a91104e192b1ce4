import { solveJugs } from "tightloop/jugs";
import { cold, type Race, warm } from "../race.js";

/** Breadth-first search with a tap, over a Map of strings. */
function plainSearch(capacities: number[], goal: number): number | undefined {
  const queue = [capacities.map(() => 0)];
  const distances = new Map([[queue[0].join(), 0]]);
  for (const state of queue) {
    const distance = distances.get(state.join()) as number;
    if (state.includes(goal)) return distance;
    const visit = (next: number[]): void => {
      const key = next.join();
      if (distances.has(key)) return;
      distances.set(key, distance + 1);
      queue.push(next);
    };
    for (let from = 0; from < state.length; from++) {
      visit(state.with(from, capacities[from]));
      visit(state.with(from, 0));
      for (let to = 0; to < state.length; to++) {
        const amount = Math.min(state[from], capacities[to] - state[to]);
        if (from === to || amount === 0) continue;
        const next = state.with(from, state[from] - amount);
        next[to] += amount;
        visit(next);
      }
    }
  }
}

const solve = (capacities: number[], goal: number): number | undefined =>
  solveJugs({ capacities, goal, tap: true })?.moves.length;

export const races: Race[] = [
  {
    work: "1000, 997, 991 with a tap, goal 200",
    ours: cold("solveJugs", () => solve([1000, 997, 991], 200)),
    peer: cold("a Map of strings", () => plainSearch([1000, 997, 991], 200)),
    target: 10,
    rounds: 3,
  },
  {
    work: "5, 3 with a tap, goal 4, warm",
    ours: warm("solveJugs", () => () => solve([5, 3], 4)),
    peer: warm("a Map of strings", () => () => plainSearch([5, 3], 4)),
    target: 1,
    rounds: 3,
  },
];
