import fc from "fast-check";
import { expect, test } from "vitest";
import { ParseError, parseBounds } from "../../src/montecarlo/index.ts";

test.each([
  "x=0:4 y=-inf:inf",
  "x=0:4, y=-inf:inf,",
  "  x = 0 : 2 * 2 ;y = -∞ : ∞\r\n",
  "x=0:2² y=−inf:Infinity",
  "x＝０：４，y＝-inf：inf",
  "ｘ=0:4 ｙ=-inf:inf",
  "x=min(0, 1):max(3, 4)\ny=-inf:inf",
])("%j names the same bounds", (text) => {
  expect(parseBounds(text)).toEqual({ x: [0, 4], y: [-Infinity, Infinity] });
});

test.each([
  ["", 1, "expected a name"],
  ["0:1 x=0:1", 1, "expected a name"],
  ["x=0", 3, "expected two ends"],
  ["x=0:1 y=0:1:2", 9, "expected two ends"],
  ["x=0:1, x=0:2", 8, '"x" has bounds twice'],
  ["x=0:1 ｘ=0:2", 7, '"x" has bounds twice'],
  ["x<=0:1", 1, 'expected a name but found "x<"'],
  ["x=0:1 2=0:3", 7, 'expected a name but found "2"'],
  ["x=0:1 y=0:x", 11, "bounds must be constants"],
  ["x=0:1,5", 6, "column 6"],
])("%j is refused at column %i", (text, column, message) => {
  expect(() => parseBounds(text)).toThrow(expect.objectContaining({ name: "ParseError", column }));
  expect(() => parseBounds(text)).toThrow(message);
});

test("more variables than the limit are refused", () => {
  expect(() => parseBounds(Array.from({ length: 129 }, (_, i) => `x${i}=0:1`).join())).toThrow(
    /128 variables, got 129/,
  );
});

test("text past the limit is refused before it is read", () => {
  expect(parseBounds("x=0:1".padStart(100_000))).toEqual({ x: [0, 1] });
  expect(() => parseBounds("x=0:1 ".repeat(20_000))).toThrow("bounds may have at most 100000 characters, got 120000");
});

test("any text gives pairs of numbers, or a ParseError", () => {
  const pieces = fc.constantFrom("x=", "y=", "=", ":", "0", "pi", "-", "(", ")", ",", " ", "\n", "²", "😀");
  fc.assert(
    fc.property(fc.string({ unit: pieces }), (text) => {
      let bounds;
      try {
        bounds = parseBounds(text);
      } catch (error) {
        return error instanceof ParseError;
      }
      return Object.values(bounds).every((ends) => ends.length === 2 && ends.every((end) => typeof end === "number"));
    }),
  );
});
