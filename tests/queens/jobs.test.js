import { describe, expect, test } from "vitest";
import { finish } from "../../src/core/job.js";
import { checkConstraints } from "../../src/queens/arguments.js";
import { countByHalves, joinSplit } from "../../src/queens/halves.js";
import { countQueens, placeQueens } from "../../src/queens/index.js";
import { countQueensJob } from "../../src/queens/jobs.js";
import { kernel } from "../../src/queens/kernel.js";
import { tasks } from "../../src/queens/tasks.js";

const newRunner = (task, plan) => finish(task.prepare(kernel.instantiate(), structuredClone(plan)));

/** Runs a Job as two workers would that take their shards from the far end. */
function runElsewhere(job) {
  for (let step = job.next(); ; step = job.next()) {
    if (step.done) return step.value;
    const round = step.value;
    const task = tasks.find(({ name }) => name === round.task.name);
    const runners = [newRunner(task, round.plan), newRunner(task, round.plan)];
    const results = [];
    for (let i = round.shardCount - 1; i >= 0; i--) {
      const shard = structuredClone(round.shardAt(i));
      task.check(round.plan, shard);
      results[i] = finish(runners[i % 2].run(shard));
    }
    for (const [i, result] of results.entries()) round.collect(result, i);
  }
}

test.each([
  [5, {}],
  [14, { unique: true }],
  [13, { method: "backtrack" }],
  [15, { blocked: [[1, 1]], method: "backtrack" }],
  [17, {}],
])("the shards of n = %i with %j pass their checks, and give the same count in any order", (n, options) => {
  expect(runElsewhere(countQueensJob(n, options))).toBe(countQueens(n, options));
});

test.each([16, 17])("the progress of n = %i rises with every shard, to its total", (n) => {
  const round = countQueensJob(n).next().value;
  const shares = Array.from({ length: round.shardCount }, (_, index) => {
    round.collect(0, index);
    const { done, total } = round.progress(index + 1);
    return done / total;
  });
  expect(shares.every((share, index) => share > (shares[index - 1] ?? 0))).toBe(true);
  expect(shares.at(-1)).toBe(1);
});

test("a Job checks its arguments when it is made", () => {
  expect(() => countQueensJob(26)).toThrow(RangeError);
});

describe("workers refuse", () => {
  const [backtrack, halves, rotations] = tasks;
  const { plan } = countQueensJob(17).next().value;

  test.each([
    ["a board that is too large", backtrack, null, { allowed: Array(26).fill(1), placedRows: 0 }],
    ["a mask that is wider than its board", backtrack, null, { allowed: [4, 1], placedRows: 0 }],
    ["a placed queen that rules nothing out", backtrack, null, { allowed: [1, 3], placedRows: 1 }],
    ["a shard that is no board", backtrack, null, null],
    ["a case that the plan lacks", halves, plan, [plan.length, 0, 0]],
    ["columns off the board", halves, plan, [0, 512, 0]],
    ["an empty middle row", halves, [{ ...plan[0], board: { allowed: Array(17).fill(7), placedRows: 0 } }], [0, 0, 0]],
    ["a turn that is not counted", rotations, 16, [3, 0]],
  ])("%s", (_, task, plan, shard) => {
    expect(() => task.check(plan, shard)).toThrow(/must/);
  });
});

// The largest boards take weeks, so their signature layouts are checked on single splits.
test.each([18, 19, 20, 21, 22, 23, 24, 25])("a split of n = %i has as many solutions as backtracking finds", (n) => {
  const half = n >> 1;
  const queens = placeQueens(n, { seed: n }).map((column, row) => [row, column]);
  const placed = queens.filter(([row]) => (row === half && n % 2 === 1) || row % 3 === 0);
  const maskOf = (rows) => rows.reduce((mask, [, column]) => mask | (1 << column), 0);
  const [top, bottom] = [maskOf(queens.slice(0, half)), maskOf(queens.slice(n - half))];
  const outsideSplit = ([row, column]) => (row < half ? bottom : row >= n - half ? top : 0) & (1 << column);
  const blocked = queens.flatMap(([row]) => queens.map(([column]) => [row, column])).filter(outsideSplit);

  const round = countByHalves(n, checkConstraints(n, { placed })).next().value;
  const instance = kernel.instantiate();
  // Making a shard's slices loads the board.
  finish(round.task.prepare(instance, round.plan)).run(round.shardAt(0));
  const joined = finish(joinSplit(instance, top, bottom, 2 ** half));
  expect(joined).toBe(countQueens(n, { placed, blocked, method: "backtrack" }));
});
