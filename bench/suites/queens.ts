import { type CountQueensOptions, countQueens, placeQueens, queenSolutions } from "tightloop/queens";
import { parseSquares } from "../../src/cli/queens/squares.js";
import { baseline, withoutAnswer } from "../peers.js";
import { checksum, plainSolutions, rowMasks } from "../queens/plain.js";
import { cold, type Entrant, peakMemoryBytes, type Race, time, warm } from "../race.js";

const NATIVE = "-O3 -march=native";

const native = (n: number): Entrant => baseline("queens.c", NATIVE, [n]);
const counting = (n: number, options?: CountQueensOptions): Entrant => cold(`n = ${n}`, () => countQueens(n, options));

function constrained(work: string, placedNames: string, blockedNames: string, timing: "cold" | "warm" = "cold"): Race {
  const [placed, blocked] = [placedNames, blockedNames].map((names) => parseSquares([names], 16));
  const count = (): number => countQueens(16, { placed, blocked });
  return {
    work: `Count 16, ${work}`,
    ours: timing === "cold" ? cold("countQueens", count) : warm("countQueens", () => count),
    peer: baseline("queens-masks.c", NATIVE, rowMasks(16, placed, blocked)),
    target: 4,
    rounds: 3,
  };
}

const placing = (n: number): Entrant => cold("placeQueens", () => placeQueens(n, { seed: 1 })?.length);

export const races: Race[] = [
  { work: "Count 16", ours: counting(16), peer: native(16), target: 30, rounds: 3 },
  { work: "Count 17", ours: counting(17), peer: native(17), target: 19, rounds: 1 },
  {
    work: "Count 18, beside the baseline's 16",
    ours: counting(18),
    peer: withoutAnswer(native(16)),
    target: 1.2,
    rounds: 3,
  },
  {
    work: "Count 20, beside our own 18",
    ours: { name: "n = 20", measure: () => ({ ...time(() => countQueens(20)), memoryBytes: peakMemoryBytes() }) },
    peer: withoutAnswer(counting(18)),
    target: "0.025× (40 times as long), under 200 MB",
    rounds: 1,
    slow: true,
  },
  {
    work: "Count 16 by backtracking",
    ours: counting(16, { method: "backtrack" }),
    peer: native(16),
    target: 9,
    rounds: 3,
  },
  {
    work: "Count 16 up to symmetry, beside our own total",
    ours: counting(16, { unique: true }),
    peer: withoutAnswer(counting(16)),
    target: 0.83,
  },
  constrained("one queen placed", "e7", ""),
  constrained("two queens placed", "b13,j4", ""),
  constrained("three queens placed", "a1,d5,h3", ""),
  // So short a count is mostly the kernel's loading, when it is the first call.
  constrained("three queens placed, warm", "a1,d5,h3", "", "warm"),
  constrained("three squares blocked", "", "c16,h9,k3"),
  {
    work: "List 14",
    ours: cold("queenSolutions", () => checksum(queenSolutions(14))),
    peer: cold("a plain bitmask generator", () => checksum(plainSolutions(14))),
    target: 2,
  },
  {
    work: "The first solution of 24",
    ours: cold("queenSolutions", () => String(queenSolutions(24).next().value)),
    peer: cold("a plain bitmask generator", () => String(plainSolutions(24).next().value)),
    target: "50 ms",
  },
  { work: "Place 10^6 from a seed", ours: placing(1e6), target: "about 1 s" },
  { work: "Place 10^7 from a seed", ours: placing(1e7), target: "linear in n", rounds: 1 },
];
