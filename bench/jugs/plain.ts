// What a user would write in plain JS: searches over a Map or a Set of strings.
import type { JugPuzzle } from "tightloop/jugs";

type State = number[];

const startOf = ({ capacities, tap }: JugPuzzle): State => capacities.map((size, jug) => (tap || jug > 0 ? 0 : size));

const meets = (state: State, { goal }: JugPuzzle): boolean =>
  typeof goal === "number" ? state.includes(goal) : state.every((amount, jug) => amount === goal[jug]);

function forEachMove(state: State, { capacities, tap }: JugPuzzle, visit: (next: State) => void): void {
  for (let from = 0; from < state.length; from++) {
    if (tap && state[from] < capacities[from]) visit(state.with(from, capacities[from]));
    if (tap && state[from] > 0) visit(state.with(from, 0));
    for (let to = 0; to < state.length; to++) {
      const amount = Math.min(state[from], capacities[to] - state[to]);
      if (from === to || amount === 0) continue;
      const next = state.with(from, state[from] - amount);
      next[to] += amount;
      visit(next);
    }
  }
}

/** The states of a shortest solution. */
export function plainSolve(puzzle: JugPuzzle): State[] | null {
  const queue = [startOf(puzzle)];
  const parents = new Map<string, State | undefined>([[queue[0].join(), undefined]]);
  for (const state of queue) {
    if (meets(state, puzzle)) {
      const path = [];
      for (let step: State | undefined = state; step; step = parents.get(step.join())) path.push(step);
      return path.reverse();
    }
    forEachMove(state, puzzle, (next) => {
      const key = next.join();
      if (parents.has(key)) return;
      parents.set(key, state);
      queue.push(next);
    });
  }
  return null;
}

export function plainCountSolutions(puzzle: JugPuzzle): number {
  const onPath = new Set<string>();
  let count = 0;
  function visit(state: State): void {
    const key = state.join();
    if (onPath.has(key)) return;
    if (meets(state, puzzle)) return void count++;
    onPath.add(key);
    forEachMove(state, puzzle, visit);
    onPath.delete(key);
  }
  visit(startOf(puzzle));
  return count;
}
