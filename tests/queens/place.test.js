import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { countQueens, LimitError, placeQueens } from "../../src/queens/index.js";
import { constrainedBoards, isSolution } from "./reference.js";

const range = (length) => Array.from({ length }, (_, i) => i);

describe.each([{}, { seed: 5 }])("a bare board, with %j", (options) => {
  test("gets a solution at every size but 2 and 3", () => {
    const unsolved = range(400).filter((n) => !isSolution(n, placeQueens(n, options) ?? []));
    expect(unsolved).toEqual([2, 3]);
    expect([placeQueens(2, options), placeQueens(3, options)]).toEqual([null, null]);
  });

  test("gets a solution with a million queens", () => {
    const columns = placeQueens(1e6, options);
    expect(Array.isArray(columns) && isSolution(1e6, columns)).toBe(true);
  });
});

describe("a seed", () => {
  test.each([20, 33, 1000])("fixes the solution of n = %i, and all its bits matter", (n) => {
    const seeds = [0, 1, 2, 2 ** 32, 2 ** 52, 2 ** 53 - 1];
    const solutions = () => seeds.map((seed) => String(placeQueens(n, { seed })));
    expect(solutions()).toEqual(solutions());
    expect(new Set(solutions()).size).toBe(seeds.length);
  });

  test("can reach every solution of the classic board", () => {
    expect(new Set(range(2000).map((seed) => String(placeQueens(8, { seed })))).size).toBe(92);
  });
});

describe("a board with constraints", () => {
  test("is completed if it has a solution, and gives null only if it has none", () => {
    const boards = constrainedBoards({ min: 1, max: 14, mostPlaced: 3, mostBlocked: 120 });
    fc.assert(
      fc.property(boards, fc.nat(), ([n, constraints], seed) => {
        const columns = placeQueens(n, { ...constraints, seed });
        expect(columns !== null).toBe(countQueens(n, constraints) > 0);
        expect(columns === null || isSolution(n, columns, constraints)).toBe(true);
      }),
      { numRuns: 500 },
    );
  });

  test("is completed at the largest size, from any part of a solution", () => {
    fc.assert(
      fc.property(fc.nat(), fc.subarray(range(32), { minLength: 1 }), (seed, rows) => {
        const columns = placeQueens(32, { seed });
        const placed = rows.map((row) => [row, columns[row]]);
        expect(isSolution(32, placeQueens(32, { placed }), { placed })).toBe(true);
      }),
    );
  });

  test("gives null at once when some rows share too few columns", () => {
    const blocked = range(20).flatMap((row) => range(13).map((column) => [row, column]));
    expect(placeQueens(32, { blocked, maxSteps: 1 })).toBeNull();
  });

  test("throws LimitError rather than call the board impossible when the steps run out", () => {
    const blocked = [[0, 0]];
    expect(() => placeQueens(32, { blocked, maxSteps: 10 })).toThrow(LimitError);
    expect(isSolution(32, placeQueens(32, { blocked }), { blocked })).toBe(true);
  });
});
