import { solveJugs } from "tightloop/jugs";
import { plainSolve } from "../jugs/plain.js";
import { cold, type Race } from "../race.js";

const solve = (capacities: number[], goal: number): number | undefined =>
  solveJugs({ capacities, goal, tap: true })?.states.length;

const plainSearch = (capacities: number[], goal: number): number | undefined =>
  plainSolve({ capacities, goal, tap: true })?.length;

export const races: Race[] = [
  {
    work: "1000, 997, 991 with a tap, goal 200",
    ours: cold("solveJugs", () => solve([1000, 997, 991], 200)),
    peer: cold("a Map of strings", () => plainSearch([1000, 997, 991], 200)),
    target: 10,
    rounds: 3,
  },
];
