// Jugs and Hanoi on tiny, usual and large inputs, beside the plain JS that a user would write.
import { countHanoiMoves, hanoiMoves, hanoiState } from "tightloop/hanoi";
import { countJugSolutions, explainJugs, type JugPuzzle, jugSolutions, solveJugs } from "tightloop/jugs";
import { plainMoveCount, plainMoves, plainState } from "../hanoi/plain.js";
import { plainCountSolutions, plainSolve } from "../jugs/plain.js";
import { output } from "../peers.js";
import { besidePlainJs, cold, type Race } from "../race.js";

const named = ({ capacities, goal, tap }: JugPuzzle): string => `${capacities}${tap ? " with a tap" : ""} to ${goal}`;

const solving = (puzzle: JugPuzzle): Race =>
  besidePlainJs(
    `solveJugs ${named(puzzle)}`,
    () => solveJugs(puzzle)?.states.length,
    () => plainSolve(puzzle)?.length,
  );

const counting = (puzzle: JugPuzzle): Race =>
  besidePlainJs(
    `countJugSolutions ${named(puzzle)}`,
    () => countJugSolutions(puzzle),
    () => plainCountSolutions(puzzle),
  );

function sumOfSizes(moves: Iterable<{ size: number }>): number {
  let sum = 0;
  for (const { size } of moves) sum += size;
  return sum;
}

const playing = (disks: number): Race =>
  besidePlainJs(
    `hanoiMoves, ${disks} disks`,
    () => sumOfSizes(hanoiMoves({ disks })),
    () => sumOfSizes(plainMoves(disks)),
  );

function skipping(disks: number): Race {
  const moves = 2n ** BigInt(disks) / 7n;
  return besidePlainJs(
    `hanoiState, ${disks} disks`,
    () => hanoiState({ disks }, moves).B.length,
    () => plainState(disks, moves).B.length,
  );
}

const countingMoves = (disks: number, pegs: number): Race =>
  besidePlainJs(
    `countHanoiMoves, ${disks} disks on ${pegs} pegs`,
    () => Number(countHanoiMoves({ disks, pegs })),
    () => plainMoveCount(disks, pegs),
  );

const OIL = { capacities: [10, 7, 3], goal: [5, 5, 0] };
const OUT_OF_REACH = { capacities: [16, 11, 6], goal: [8, 8, 0], tap: false };

const PRINT_MOVES = `
  const lines = [];
  (function carry(size, from, to, via) {
    if (size === 0) return;
    carry(size - 1, from, via, to);
    lines.push("move disk from " + from + " to " + to);
    carry(size - 1, via, to, from);
  })(21, "A", "C", "B");
  console.log(lines.join("\\n"));`;

export const races: Race[] = [
  solving({ capacities: [5, 3], goal: 4, tap: true }),
  solving(OIL),
  solving({ capacities: [24, 13, 11, 5], goal: [8, 8, 8, 0] }),
  solving({ capacities: [211, 157, 101], goal: [1, 2, 0], tap: true }),
  solving({ capacities: [2003, 1999, 1009], goal: 4, tap: true }),
  solving({ capacities: [30_011, 20_011], goal: 1, tap: true }),
  solving({ capacities: [97, 61, 53, 41, 29, 17, 7], goal: 50 }),
  counting(OIL),
  counting({ capacities: [31, 17], goal: 9, tap: true }),
  besidePlainJs(
    `jugSolutions ${named(OIL)}`,
    () => [...jugSolutions(OIL)].length,
    () => plainCountSolutions(OIL),
  ),
  besidePlainJs(
    `explainJugs ${named(OUT_OF_REACH)}`,
    () => Number(explainJugs(OUT_OF_REACH) === null),
    () => Number(plainSolve(OUT_OF_REACH) !== null),
  ),
  ...[3, 8, 19].map(playing),
  ...[8, 64, 5000].map(skipping),
  countingMoves(10, 4),
  countingMoves(500, 6),
  {
    work: "tightloop hanoi 21",
    ours: cold("tightloop", () => output(process.execPath, ["dist/cli.js", "hanoi", 21]).length),
    peer: cold("a plain script", () => output(process.execPath, ["-e", PRINT_MOVES]).length),
    target: 1,
    rounds: 1,
  },
];
