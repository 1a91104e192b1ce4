import fc from "fast-check";
import { expect, test } from "vitest";
import { ParseError, parseInteger } from "../../src/index.ts";

test.each([
  ["1e9", 10n ** 9n],
  ["1.5e9", 1_500_000_000n],
  ["1E+3", 1000n],
  ["1_000_000", 1_000_000n],
  ["1,000,000", 1_000_000n],
  ["1 000\u202f000", 1_000_000n],
  ["2⁶⁴–1", 2n ** 64n - 1n],
  ["2^32", 2n ** 32n],
  ["2**32", 2n ** 32n],
  ["2^3^2", 512n],
  ["2^64-1e9", 2n ** 64n - 10n ** 9n],
  [" 3 * 2^10 + 1 ", 3073n],
  ["１，０００", 1000n],
  ["10⁹", 10n ** 9n],
  ["−5", -5n],
  ["8.0", 8n],
  ["18446744073709551615", 2n ** 64n - 1n],
])("reads %s exactly", (text, value) => {
  expect(parseInteger(text)).toBe(value);
});

test.each(["", "ten", "1.5", "1e-1", "1.000", "1,00", "0,100", "1 2", "2^", "2^-1", "0x10", "1__0", "NaN"])(
  "refuses %j",
  (text) => {
    expect(() => parseInteger(text)).toThrow(ParseError);
  },
);

test.each(["10₂", "2²3", "2²000", "1,000 000"])("does not run the digits of %s together", (text) => {
  expect(() => parseInteger(text)).toThrow(ParseError);
});

test("points at the column", () => {
  expect(() => parseInteger("12x")).toThrow(expect.objectContaining({ line: 1, column: 3 }));
});

test.each(["9^9^9", "1e999999999", "2^16000*2^16000"])("refuses %s as too large", (text) => {
  expect(() => parseInteger(text)).toThrow(/too large/);
});

test("any text gives an integer or one of its own errors", () => {
  const text = fc.string({ unit: fc.constantFrom(..."0129e^*+-.,_ ²") });
  fc.assert(
    fc.property(text, (typed) => {
      try {
        return typeof parseInteger(typed) === "bigint";
      } catch (error) {
        return error instanceof ParseError || /too large/.test(error.message);
      }
    }),
    { numRuns: 3000 },
  );
});
