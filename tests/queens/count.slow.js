import { expect, test } from "vitest";
import { countQueens } from "../../src/queens/index.js";
import { answers } from "../support/data.js";

test.each([18, 19, 20])("n = %i has the published total", { timeout: 1_800_000 }, (n) => {
  expect(countQueens(n)).toBe(answers("queens-counts").total[n]);
});
