import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runJob } from "../../src/core/job.js";
import { checkConstraints } from "../../src/queens/arguments.js";
import { countByHalves } from "../../src/queens/halves.js";
import { countQueens, placeQueens } from "../../src/queens/index.js";
import { countQueensJob } from "../../src/queens/jobs.js";
import { countUnchangedByTurns } from "../../src/queens/rotations.js";
import { answers } from "../support/data.js";
import { bruteForce, constrainedBoards } from "./reference.js";

const { total, unique } = answers("queens-counts");
const sizes = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);

describe("bare boards", () => {
  test.each(sizes(0, 17))("n = %i has the published total", (n) => {
    expect(countQueens(n)).toBe(total[n]);
  });

  test.each(sizes(0, 10))("n = %i has the published total as a Job too", (n) => {
    expect(runJob(countQueensJob(n))).toBe(total[n]);
  });

  test.each(sizes(0, 16))("n = %i has the published total by backtracking", (n) => {
    expect(countQueens(n, { method: "backtrack" })).toBe(total[n]);
  });

  test.each(sizes(12, 15))("joining halves is right for n = %i, whichever method is quicker there", (n) => {
    expect(runJob(countByHalves(n, null))).toBe(total[n]);
  });

  test.each(sizes(1, 16))("n = %i has the published unique count", (n) => {
    expect(countQueens(n, { unique: true })).toBe(unique[n]);
  });

  test.each(sizes(17, 20))("the solutions that a turn leaves unchanged explain the unique count of n = %i", (n) => {
    expect(runJob(countUnchangedByTurns(n))).toBe(8 * unique[n] - total[n]);
  });

  test("the empty board has one solution, unique or not", () => {
    expect(countQueens(0, { unique: true, placed: [], blocked: [] })).toBe(1);
  });
});

describe("constraints", () => {
  const [a1, b4, d5] = [
    [7, 0],
    [4, 1],
    [3, 3],
  ];

  test("the classic 8 × 8 puzzles have their known counts", () => {
    expect(countQueens(8, { placed: [b4, d5] })).toBe(2);
    expect(countQueens(8, { placed: [a1] })).toBe(4);
    expect(
      countQueens(8, {
        blocked: sizes(0, 7).flatMap((i) => [
          [i, i],
          [i, 7 - i],
        ]),
      }),
    ).toBe(12);
  });

  test("a square named twice counts once", () => {
    expect(countQueens(8, { placed: [a1, a1] })).toBe(4);
    expect(countQueens(8, { blocked: [a1, a1] })).toBe(88);
  });

  test.each([8, 16, 17, 25])("queens in one line, or on a blocked square, leave n = %i no solutions at once", (n) => {
    for (const other of [
      [3, 6],
      [6, 3],
      [5, 5],
      [4, 2],
    ])
      expect(countQueens(n, { placed: [d5, other] })).toBe(0);
    expect(countQueens(n, { placed: [d5], blocked: [d5] })).toBe(0);
  });

  test("random constraints give what brute force gives", () => {
    fc.assert(
      fc.property(constrainedBoards({ min: 1, max: 9, mostPlaced: 3, mostBlocked: 20 }), ([n, constraints]) => {
        const count = bruteForce(n, constraints).length;
        expect([countQueens(n, constraints), runJob(countQueensJob(n, constraints))]).toEqual([count, count]);
      }),
      { numRuns: 300 },
    );
  });

  test("joining halves and backtracking agree on random constraints", () => {
    fc.assert(
      fc.property(constrainedBoards({ min: 12, max: 15, mostPlaced: 3, mostBlocked: 80 }), ([n, constraints]) => {
        const joined = runJob(countByHalves(n, checkConstraints(n, constraints)));
        expect(joined).toBe(countQueens(n, { ...constraints, method: "backtrack" }));
      }),
      { numRuns: 60 },
    );
  });

  test("the solutions with a queen on a square and those without add up to the total", () => {
    expect(countQueens(16, { placed: [d5] }) + countQueens(16, { blocked: [d5] })).toBe(total[16]);
  });

  test.each(sizes(17, 25))("a mostly filled board of n = %i gives what brute force gives", (n) => {
    const queens = placeQueens(n, { seed: n }).map((column, row) => [row, column]);
    const placed = queens.filter(([row]) => (row * 7) % 26 >= 12);
    expect(countQueens(n, { placed })).toBe(bruteForce(n, { placed }).length);
  });
});
