import { type HanoiPuzzle, hanoiMoves } from "tightloop/hanoi";
import { cold, peakMemoryBytes, type Race, time } from "../race.js";

const MOVES = 50_000_000;

function play(moves: Iterable<{ size: number }>): number {
  let played = 0;
  for (const { size } of moves) if (size > 0 && ++played === MOVES) break;
  return played;
}

function* bareIterator(): Generator<{ from: string; to: string; size: number; color: number }> {
  for (let size = 1; ; size++) yield { from: "A", to: "B", size, color: 0 };
}

const race = (label: string, puzzle: HanoiPuzzle): Race => ({
  work: `50 million moves, ${label}`,
  ours: {
    name: "hanoiMoves",
    measure: () => ({ ...time(() => play(hanoiMoves(puzzle))), memoryBytes: peakMemoryBytes() }),
  },
  peer: cold("a bare generator", () => play(bareIterator())),
  target: "2.5 s",
  rounds: 3,
});

export const races: Race[] = [
  race("one colour", { disks: 64 }),
  race("three colours", { disks: 90, colors: 3 }),
  race("five pegs", { disks: 10_000, pegs: 5 }),
];
