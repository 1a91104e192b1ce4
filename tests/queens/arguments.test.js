import { describe, expect, test } from "vitest";
import { countQueens, placeQueens, queenSolutions } from "../../src/queens/index.js";

describe.each([
  ["countQueens", countQueens, 25],
  ["queenSolutions", queenSolutions, 32],
  ["placeQueens", placeQueens, 1e7],
])("%s refuses at once", (_, call, limit) => {
  test.each([Number.NaN, 1.5, -1, Infinity, limit + 1])("the size %d", (n) => {
    expect(() => call(n)).toThrow(new RangeError(`n must be an integer from 0 to ${limit}, got ${n}`));
    expect(countQueens(8)).toBe(92);
  });

  test.each(["8", 8n, null, undefined])("the size %o", (n) => {
    expect(() => call(n)).toThrow(TypeError);
  });

  test.each([
    [{ uniq: true }, /unknown key "uniq"/],
    [{ placed: "a1" }, /placed must be an array/],
    [{ placed: [0, 0] }, /placed\[0\] must be an array/],
    [{ placed: [[1]] }, /placed\[0\] must be an array of length 2/],
    [{ placed: Array(1) }, /placed\[0\] must be an array/],
    [{ placed: [[8, 0]] }, /the row of placed\[0\] must be an integer from 0 to 7, got 8/],
    [{ blocked: [[0, 0.5]] }, /the column of blocked\[0\]/],
    [
      {
        blocked: [
          [0, 0],
          ["1", 1],
        ],
      },
      /the row of blocked\[1\]/,
    ],
    [{ blocked: Array(1e9) }, /blocked must be an array of length 0 to/],
  ])("bad options %#", (options, message) => {
    expect(() => call(8, options)).toThrow(message);
  });
});

test("unique is refused together with constraints", () => {
  expect(() => countQueens(8, { unique: true, placed: [[0, 0]] })).toThrow(/unique cannot go with/);
  expect(() => queenSolutions(8, { unique: true, blocked: [[0, 0]] })).toThrow(/unique cannot go with/);
});

test("each function checks its own options", () => {
  expect(() => countQueens(8, { method: "halves" })).toThrow(/"auto", "backtrack"/);
  expect(() => countQueens(8, { unique: 1 })).toThrow(TypeError);
  expect(() => placeQueens(8, { seed: -1 })).toThrow(RangeError);
  expect(() => placeQueens(8, { maxSteps: 0 })).toThrow(RangeError);
  expect(() => placeQueens(33, { placed: [[0, 0]] })).toThrow(/at most 32 with placed or blocked squares/);
});

test("an option that is undefined is absent", () => {
  expect(countQueens(8, { unique: undefined, placed: undefined, method: undefined })).toBe(92);
});

const blockedWhere = (n, isBlocked) =>
  Array.from({ length: n * n }, (_, i) => [Math.floor(i / n), i % n]).filter(([row, column]) => isBlocked(row, column));

test.each([
  ["a blocked column", (_, column) => column === 0],
  ["three columns that share two rows", (row, column) => row < 23 && column % 9 === 0],
])("%s leaves no solutions, without a search", (_, isBlocked) => {
  const blocked = blockedWhere(25, isBlocked);
  expect(countQueens(25, { blocked })).toBe(0);
  expect([...queenSolutions(25, { blocked })]).toEqual([]);
  expect(placeQueens(25, { blocked })).toBeNull();
});

test("listing passes over the openings that leave a column no square", () => {
  const [first] = queenSolutions(26, { blocked: blockedWhere(26, (row, column) => row > 0 && column === 25) });
  expect(first[0]).toBe(25);
});
