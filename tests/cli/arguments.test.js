import { expect, test } from "vitest";
import { decimal, list } from "../../src/cli/arguments.ts";

test.each([
  ["0.5", 0.5],
  [" .5 ", 0.5],
  ["1e−6", 1e-6],
  ["３５％", 0.35],
  ["10²", 100],
  ["1_000", 1000],
])("reads the decimal %j", (text, value) => {
  expect(decimal(text)).toBe(value);
});

test.each(["", "0,5", "0,500", "10⁻⁶", "0.5²", "1..2", "NaN"])("refuses the decimal %j", (text) => {
  expect(() => decimal(text)).toThrow(/as a number such as/);
});

test.each(["10,7,3", "10 7 3", "[10, 7, 3]", "（10，7，3）", "10、7、3", "10, 7, 3,"])("%s has three items", (text) => {
  expect(list(text)).toEqual(["10", "7", "3"]);
});
