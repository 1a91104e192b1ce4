import fc from "fast-check";
import { expect, test } from "vitest";
import { countJugSolutions, explainJugs, jugSolutions, LimitError, solveJugs } from "../../src/jugs/index.ts";
import { answers } from "../support/data.js";

const OIL = { capacities: [10, 7, 3], goal: [5, 5, 0] };

const meets = (state, goal) => (typeof goal === "number" ? state.includes(goal) : String(state) === String(goal));

function pour(state, capacities, from, to) {
  const amount = Math.min(state[from] ?? Infinity, to === "drain" ? Infinity : capacities[to] - state[to]);
  return { amount, after: state.map((held, jug) => held + (jug === to ? amount : jug === from ? -amount : 0)) };
}

function expectLegal({ states, moves }, { capacities, start, goal }) {
  expect(states).toHaveLength(moves.length + 1);
  expect(states[0]).toEqual(start);
  const legal = moves.every(({ from, to, amount }, step) => {
    const poured = pour(states[step], capacities, from, to);
    return poured.amount === amount && String(poured.after) === String(states[step + 1]);
  });
  expect(legal).toBe(true);
  expect(states.findIndex((state) => meets(state, goal))).toBe(moves.length);
}

function successors(state, { capacities, tap }) {
  const jugs = [...capacities.keys()];
  const moves = (tap ? ["tap", ...jugs] : jugs).flatMap((from) =>
    (tap && from !== "tap" ? ["drain", ...jugs] : jugs).map((to) => [from, to]),
  );
  return moves.filter(([from, to]) => from !== to).map(([from, to]) => pour(state, capacities, from, to).after);
}

function* plainSearch(puzzle, path = [puzzle.start]) {
  if (meets(path.at(-1), puzzle.goal)) return yield path;
  for (const next of successors(path.at(-1), puzzle)) {
    if (!path.some((state) => meets(state, next))) yield* plainSearch(puzzle, [...path, next]);
  }
}

const puzzles = (maxJugs, maxCapacity) =>
  fc.array(fc.integer({ min: 1, max: maxCapacity }), { minLength: 1, maxLength: maxJugs }).chain((capacities) => {
    const state = fc.tuple(...capacities.map((capacity) => fc.nat(capacity)));
    const goal = fc.oneof(state, fc.nat(maxCapacity));
    return fc.record({ capacities: fc.constant(capacities), start: state, goal, tap: fc.boolean() });
  });

test.each(answers("jugs"))("$capacities to $goal has the known answers", ({ shortest, solutions, ...puzzle }) => {
  const solution = solveJugs(puzzle);
  expect(solution?.moves.length ?? null).toBe(shortest);
  if (solution) expectLegal(solution, puzzle);
  else expect(explainJugs(puzzle)).toBeTypeOf("string");
  if (solutions !== undefined) expect(countJugSolutions(puzzle)).toBe(solutions);
});

test("the oil puzzle's 20 solutions come in the classic order, with a tap too", () => {
  const known = answers("oil-solutions");
  expect(Array.from(jugSolutions(OIL), ({ states }) => states)).toEqual(known);
  const withTap = jugSolutions({ capacities: [7, 3], goal: [5, 0], tap: true });
  expect(Array.from(withTap, ({ states }) => states)).toEqual(known.map((path) => path.map((state) => state.slice(1))));
});

test("lists the same paths as a plain depth-first search", () => {
  const small = puzzles(3, 6).map((puzzle) => ({ ...puzzle, tap: puzzle.tap && puzzle.capacities.length < 3 }));
  fc.assert(
    fc.property(small, (puzzle) => {
      const expected = JSON.stringify([...plainSearch(puzzle)]);
      expect(JSON.stringify(Array.from(jugSolutions(puzzle), ({ states }) => states))).toBe(expected);
    }),
    { numRuns: 400 },
  );
});

test.each([
  ["small", puzzles(4, 8), 300],
  ["larger", puzzles(4, 24), 25],
])("finds the distance that a plain breadth-first search finds, in %s puzzles", (_, arbitrary, numRuns) => {
  fc.assert(
    fc.property(arbitrary, (puzzle) => {
      const reached = new Map([[String(puzzle.start), { state: puzzle.start, distance: 0 }]]);
      for (const { state, distance } of reached.values()) {
        for (const next of successors(state, puzzle)) {
          if (!reached.has(String(next))) reached.set(String(next), { state: next, distance: distance + 1 });
        }
      }
      const nearest = [...reached.values()].find(({ state }) => meets(state, puzzle.goal));
      expect(solveJugs(puzzle)?.moves.length).toBe(nearest?.distance);
      expect(explainJugs(puzzle) === null).toBe(nearest !== undefined);
    }),
    { numRuns },
  );
});

test("a solution too long to hold is refused", () => {
  const puzzle = { capacities: [2_600_000, 2_599_999], goal: 1_300_000, tap: true };
  expect(() => solveJugs(puzzle)).toThrow(LimitError);
});

test("a path of over 100,000 moves needs no recursion", () => {
  const puzzle = { capacities: [100_000, 70_001, 29_999], start: [100_000, 0, 0], goal: [50_000, 50_000, 0] };
  const [first] = jugSolutions(puzzle);
  expect(first.moves.length).toBeGreaterThan(100_000);
  expectLegal(first, puzzle);
});

test("a goal that only a search rules out gives no solutions without walking paths", () => {
  const puzzle = { capacities: [9, 5, 4, 2, 20], start: [9, 5, 4, 2, 19], goal: 6 };
  expect(explainJugs(puzzle)).toMatch(/can be reached/);
  expect(countJugSolutions(puzzle, { maxSteps: 100 })).toBe(0);
});

test.each([
  [{ ...OIL, goal: [5, 4, 0] }, /total is 9.* at 10/],
  [{ capacities: [10, 6, 4], goal: 5 }, /common divisor 2/],
  [{ capacities: [3, 5], goal: 6, tap: true }, /no jug can hold 6/],
  [{ ...OIL, goal: [5, 4, 1] }, /full or empty/],
])("says why %j has no solution", (puzzle, reason) => {
  expect(explainJugs(puzzle)).toMatch(reason);
  expect([...jugSolutions(puzzle)]).toEqual([]);
});

test("counting stops at maxSteps", () => {
  const puzzle = { capacities: [9, 5, 4, 2], goal: [3, 3, 3, 0] };
  expect(() => countJugSolutions(puzzle, { maxSteps: 1e5 })).toThrow(LimitError);
});

test("a puzzle with too many possible states for a slot each gives the same solutions", () => {
  const spareJugs = Array(30).fill(1);
  const puzzle = {
    capacities: [2, ...spareJugs],
    goal: [0, ...spareJugs.map((_, jug) => (jug === 1 || jug === 4 ? 1 : 0))],
  };
  const [first] = jugSolutions(puzzle);
  expect(first.states).toEqual(plainSearch({ ...puzzle, start: first.states[0] }).next().value);
  const large = { capacities: [100_001, 100_000, 7, 3], start: [0, 0, 0, 0], goal: 99_995, tap: true };
  expectLegal(solveJugs(large), large);
});

test("a huge puzzle is solved if its goal is near, and refused if not", () => {
  const capacities = [1e9, 1e9 - 1, 1e9 - 3];
  expect(solveJugs({ capacities, goal: 2, tap: true }).moves).toHaveLength(2);
  expect(() => solveJugs({ capacities, goal: 5e8, tap: true })).toThrow(LimitError);
});

test.each([
  [{ ...OIL, capacities: [10, Number.NaN, 3] }, RangeError, /capacities\[1\]/],
  [{ ...OIL, capacities: [10, 7.5, 3] }, RangeError, /7\.5/],
  [{ ...OIL, capacities: [10, -7, 3] }, RangeError, /-7/],
  [{ ...OIL, capacities: "10,7,3" }, TypeError, /capacities/],
  [{ ...OIL, capacities: [] }, RangeError, /length 1 to 100/],
  [{ ...OIL, start: [11, 0, 0] }, RangeError, /start\[0\]/],
  [{ ...OIL, goal: [5, 5] }, RangeError, /length 3/],
  [{ ...OIL, goal: undefined }, TypeError, /goal/],
  [{ ...OIL, tap: 1 }, TypeError, /tap/],
  [{ ...OIL, drain: true }, TypeError, /drain/],
])("refuses %j when called", (puzzle, kind, message) => {
  expect(() => jugSolutions(puzzle)).toThrow(kind);
  expect(() => solveJugs(puzzle)).toThrow(message);
});
