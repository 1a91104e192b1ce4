import { withRoom } from "./int-array.js";
import type { StateSpace } from "./state-space.js";

/** Breadth-first search. States are numbered as they are found, so counting upwards is the queue. */
export function shortestPath(space: StateSpace): number[] | null {
  if (space.isGoal(0)) return [0];
  let parents = new Int32Array(16);
  for (let state = 0; state < space.count; state++) {
    const firstNew = space.count;
    space.expand(state);
    parents = withRoom(parents, space.count);
    for (let found = firstNew; found < space.count; found++) {
      parents[found] = state;
      if (!space.isGoal(found)) continue;
      const path = [found];
      for (let step = found; step !== 0; step = parents[step]) path.push(parents[step]);
      return path.reverse();
    }
  }
  return null;
}
