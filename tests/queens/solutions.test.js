import fc from "fast-check";
import { expect, test } from "vitest";
import { plainSolutions } from "../../bench/queens/plain.js";
import { countQueens, placeQueens, queenSolutions } from "../../src/queens/index.js";
import { answers } from "../support/data.js";
import { bruteForce, constrainedBoards, isSolution, take } from "./reference.js";

const { total, unique } = answers("queens-counts");

const compare = (a, b) => a.reduce((difference, column, row) => difference || column - b[row], 0);
const isAscending = (solutions) => solutions.every((columns, i) => i === 0 || compare(solutions[i - 1], columns) < 0);

function imagesOf(columns) {
  const turn = (image) => image.map((_, row) => image.length - 1 - image.indexOf(row));
  const turns = [columns, turn(columns), turn(turn(columns)), turn(turn(turn(columns)))];
  return turns.flatMap((image) => [image, image.toReversed()]);
}

test.each([0, 1, 2, 3, 4, 5, 6, 7, 8, 9])("n = %i lists what brute force lists, unique or not", (n) => {
  const all = bruteForce(n);
  expect([...queenSolutions(n)]).toEqual(all);
  const firstOfEachKind = all.filter((columns) => imagesOf(columns).every((image) => compare(columns, image) <= 0));
  expect([...queenSolutions(n, { unique: true })]).toEqual(firstOfEachKind);
});

test.each([11, 12, 13])("n = %i lists the published number of solutions, in lexicographic order", (n) => {
  const all = [...queenSolutions(n)];
  expect(all.length).toBe(total[n]);
  expect(all.every((columns) => isSolution(n, columns))).toBe(true);
  expect(isAscending(all)).toBe(true);
  expect([...queenSolutions(n, { unique: true })].length).toBe(unique[n]);
});

test.each([16, 19, 20, 23, 24])("n = %i starts with the solutions that plain backtracking finds first", (n) => {
  expect(take(30, queenSolutions(n))).toEqual(take(30, plainSolutions(n)));
});

test("the largest board uses all 32 columns", () => {
  const solutions = take(5, queenSolutions(32));
  expect(solutions.every((columns) => isSolution(32, columns))).toBe(true);
  expect(isAscending(solutions)).toBe(true);
});

test("random constraints list what brute force lists", () => {
  fc.assert(
    fc.property(constrainedBoards({ min: 1, max: 9, mostPlaced: 3, mostBlocked: 20 }), ([n, constraints]) => {
      expect([...queenSolutions(n, constraints)]).toEqual(bruteForce(n, constraints));
    }),
    { numRuns: 300 },
  );
});

test("a board with enough open rows for the kernel lists as many solutions as it counts, in order", () => {
  fc.assert(
    fc.property(constrainedBoards({ min: 10, max: 13, mostPlaced: 2, mostBlocked: 60 }), ([n, constraints]) => {
      const all = [...queenSolutions(n, constraints)];
      expect(all.length).toBe(countQueens(n, constraints));
      expect(isAscending(all) && all.every((columns) => isSolution(n, columns, constraints))).toBe(true);
    }),
    { numRuns: 30 },
  );
});

test("a large board lists all its completions, however its open rows lie", () => {
  const openRows = fc.uniqueArray(fc.nat(31), { maxLength: 14, size: "max" });
  fc.assert(
    fc.property(fc.integer({ min: 17, max: 32 }), openRows, fc.nat(), (n, open, seed) => {
      const placed = placeQueens(n, { seed }).flatMap((column, row) => (open.includes(row) ? [] : [[row, column]]));
      expect([...queenSolutions(n, { placed })]).toEqual(bruteForce(n, { placed }));
    }),
  );
});

test("iterators and counts do not disturb each other", () => {
  const sizes = [12, 13];
  const iterators = sizes.map((n) => queenSolutions(n));
  const listed = [[], []];
  for (let turn = 0; turn < 10; turn++) {
    for (const i of [0, 1]) listed[i].push(...take(500, iterators[i]));
    expect(countQueens(14)).toBe(total[14]);
  }
  expect(listed).toEqual(sizes.map((n) => take(5000, queenSolutions(n))));
});

test("changing the constraints or a solution afterwards changes nothing", () => {
  const placed = [[7, 0]];
  const solutions = queenSolutions(8, { placed });
  placed[0][1] = 3;
  solutions.next().value.fill(0);
  expect([...solutions]).toEqual(bruteForce(8, { placed: [[7, 0]] }).slice(1));
});
