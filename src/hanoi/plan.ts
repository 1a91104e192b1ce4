// Turns a puzzle into its transfers: one for a plain tower, a few for each size of a coloured one.
import { PEG_NAMES, type Tower } from "./puzzle.js";
import type { Transfer } from "./transfer.js";
import { WORDS, type Words } from "./words.js";

const thirdPeg = (from: number, to: number): number => 3 - from - to;

function carry(sizes: number, copies: number, from: number, to: number, pegs = 3): Transfer[] {
  if (sizes === 0 || from === to) return [];
  const spares = (1 << pegs) - 1 - (1 << from) - (1 << to);
  return [{ sizes, copies, from, to, spares, spareCount: pegs - 2 }];
}

const moveOne = (from: number, to: number): Transfer[] => carry(1, 1, from, to);

/** Carries a tower of pairs without turning its bottom pair over. */
function carryInOrder(sizes: number, from: number, to: number): Transfer[] {
  const via = thirdPeg(from, to);
  if (sizes === 1) return [moveOne(from, via), moveOne(from, to), moveOne(via, to)].flat();
  const there = carry(sizes - 1, 2, from, to);
  return [there, carry(1, 2, from, via), carry(sizes - 1, 2, to, from), carry(1, 2, via, to), there].flat();
}

function planColoured({ sizes, colors, goal, strategy }: Tower): Transfer[] {
  const pegNames = goal in WORDS[strategy] ? "ABC" : "ACB";
  const peg = (letter: string): number => pegNames.indexOf(letter.toUpperCase());
  const words = WORDS[strategy][goal.replace(/./g, (letter) => PEG_NAMES[peg(letter)])] as Words;

  const transfers: Transfer[] = [];
  let smallerAt = 0;
  for (let size = sizes; size > 0; size--) {
    for (const step of words(size, sizes).split(" ")) {
      const to = peg(step.slice(-1));
      if (/[A-C]/.test(step)) {
        transfers.push(...moveOne(peg(step[0]), to));
      } else {
        transfers.push(
          ...(step[0] === "!" ? carryInOrder(size - 1, smallerAt, to) : carry(size - 1, colors, smallerAt, to)),
        );
        smallerAt = to;
      }
    }
  }
  return transfers;
}

export function plan(tower: Tower): Transfer[] {
  return tower.colors > 1 ? planColoured(tower) : carry(tower.sizes, 1, 0, PEG_NAMES.indexOf(tower.goal), tower.pegs);
}
