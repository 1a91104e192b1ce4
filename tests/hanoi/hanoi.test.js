import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { countHanoiMoves, hanoiMoves, hanoiState } from "../../src/hanoi/index.ts";
import { answers } from "../support/data.js";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const swapBC = (text) => text.replace(/[BC]/g, (peg) => (peg === "B" ? "C" : "B"));
const spell = (puzzle) => Array.from(hanoiMoves(puzzle), ({ from, to }) => from + to).join(" ");

/** Plays the moves on a peg model that enforces the rules, and yields the pegs before each move and at the end. */
function* play(puzzle) {
  const { disks, colors = 1, pegs = 3 } = puzzle;
  const state = Object.fromEntries([...LETTERS.slice(0, pegs)].map((peg) => [peg, []]));
  for (let i = 0; i < disks; i++) state.A.push({ size: disks / colors - Math.floor(i / colors), color: i % colors });
  yield state;
  for (const { from, to, size, color } of hanoiMoves(puzzle)) {
    const disk = state[from].pop();
    if (disk.size !== size || disk.color !== color) throw new Error(`disk ${size} is not on top of ${from}`);
    if (from === to || state[to].at(-1)?.size < size) throw new Error(`disk ${size} may not go on ${to}`);
    state[to].push(disk);
    yield state;
  }
}

function expectSolved(puzzle, goal) {
  const states = [...play(puzzle)];
  const sizes = puzzle.disks / goal.length;
  expect(BigInt(states.length - 1)).toBe(countHanoiMoves(puzzle));
  for (const [color, peg] of [...goal].entries()) {
    expect(states.at(-1)[peg]).toEqual(Array.from({ length: sizes }, (_, i) => ({ size: sizes - i, color })));
  }
}

test.each(answers("hanoi-classic-moves"))("$disks disks of $colors colours move as in the classic program", (known) => {
  expect(spell({ disks: known.disks, colors: known.colors })).toBe(known.moves);
});

describe.each(answers("hanoi-counts"))(
  "$colors colours, $pegs pegs, goal $goal, $strategy",
  ({ movesBySizes, ...kind }) => {
    const withSizes = (sizes) => ({ ...kind, disks: sizes * kind.colors });
    const goal = kind.goal ?? LETTERS[kind.pegs - 1];

    test("counts the known number of moves", () => {
      for (const [sizes, moves] of Object.entries(movesBySizes)) {
        expect(countHanoiMoves(withSizes(Number(sizes)))).toBe(BigInt(moves));
      }
    });

    test("reaches the goal by legal moves", () => {
      for (let sizes = 0; sizes <= 9; sizes++) expectSolved(withSizes(sizes), goal);
    });

    test("hanoiState agrees with playing, after every move", () => {
      for (let sizes = 0; sizes <= 5; sizes++) {
        let moves = 0;
        for (const state of play(withSizes(sizes))) expect(hanoiState(withSizes(sizes), moves++)).toEqual(state);
      }
    });

    test("hanoiState reaches the goal of a tower too tall to play", () => {
      const puzzle = withSizes(301);
      const state = hanoiState(puzzle, countHanoiMoves(puzzle));
      for (const [color, peg] of [...goal].entries()) {
        expect(state[peg].map((disk) => disk.color)).toEqual(Array(301).fill(color));
      }
    });
  },
);

test.each(["CB", "AB", "BA", "CBA", "ABC", "BAC"])(
  "swapping B and C in the goal %s swaps them in the moves",
  (goal) => {
    for (const strategy of [undefined, "shortest"]) {
      const puzzle = { disks: 4 * goal.length, colors: goal.length, goal, strategy };
      expect(spell({ ...puzzle, goal: swapBC(goal) })).toBe(swapBC(spell(puzzle)));
    }
  },
);

test("one colour reaches any peg in the Frame–Stewart number of moves", () => {
  const fewest = { 3: Array.from({ length: 61 }, (_, disks) => 2 ** disks - 1) };
  for (let pegs = 4; pegs <= 26; pegs++) {
    const row = [0, 1];
    for (let disks = 2; disks <= 60; disks++) {
      row.push(Math.min(...row.slice(1).map((moves, i) => 2 * moves + fewest[pegs - 1][disks - i - 1])));
    }
    fewest[pegs] = row;
  }
  fc.assert(
    fc.property(fc.integer({ min: 3, max: 26 }), fc.nat(60), fc.nat(), (pegs, drawn, pick) => {
      const disks = pegs === 3 ? drawn % 13 : drawn;
      const goal = LETTERS[1 + (pick % (pegs - 1))];
      expect(countHanoiMoves({ disks, pegs, goal })).toBe(BigInt(fewest[pegs][disks]));
      expectSolved({ disks, pegs, goal }, goal);
    }),
  );
});

test("a tall tower starts at once, in step with hanoiState", () => {
  const puzzle = { disks: 10_000, colors: 2 };
  const states = play(puzzle);
  for (let move = 0; move < 1000; move++) states.next();
  expect(hanoiState(puzzle, 1000n)).toEqual(states.next().value);
});

test("a tower that is at its goal needs no moves", () => {
  expect(spell({ disks: 5, goal: "A" })).toBe("");
});

test.each([
  [{ disks: 5, colors: 2 }, RangeError, /multiple of 2/],
  [{ disks: 10, colors: 3 }, RangeError, /multiple of 3/],
  [{ disks: Number.NaN }, RangeError, /disks/],
  [{ disks: 2.5 }, RangeError, /disks/],
  [{ disks: -1 }, RangeError, /disks/],
  [{ disks: 10_001 }, RangeError, /10000/],
  [{ disks: "3" }, TypeError, /disks/],
  [{ disks: 4, colors: 4 }, RangeError, /colors/],
  [{ disks: 4, colors: 2, pegs: 4 }, RangeError, /pegs/],
  [{ disks: 4, colors: 2, goal: "BB" }, RangeError, /different pegs/],
  [{ disks: 4, goal: "D" }, RangeError, /A to C/],
  [{ disks: 4, colors: 2, goal: "AB", strategy: "classic" }, RangeError, /shortest/],
  [{ disks: 4, colours: 2 }, TypeError, /colours/],
])("refuses %j when called", (puzzle, kind, message) => {
  expect(() => hanoiMoves(puzzle)).toThrow(kind);
  expect(() => countHanoiMoves(puzzle)).toThrow(message);
});

test("hanoiState refuses a move past the end", () => {
  expect(() => hanoiState({ disks: 3 }, 8)).toThrow(/from 0 to 7/);
  expect(() => hanoiState({ disks: 6, colors: 2 }, 10n ** 9n)).toThrow(/from 0 to 24,/);
  expect(() => hanoiState({ disks: 3 }, -1)).toThrow(RangeError);
});
