import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compile, evaluateConstant } from "../../src/montecarlo/compile.ts";
import { evaluatePoints, integrate, ParseError, samplePoints } from "../../src/montecarlo/index.ts";
import { failureOf, unitBox } from "./support.js";

const BOUNDS = { x: [-2, 3], y: [0.25, 1] };
const OPTIONS = { samples: 301, seed: 5, method: "random" };
const meanOf = (integrand) => integrate(integrand, BOUNDS, OPTIONS).value;

test.each([
  ["2^3^2", 512],
  ["2**3**2", 512],
  ["-2^2", -4],
  ["2^-1", 0.5],
  ["2^-1^2", 0.5],
  ["1 - 2 - 3", -4],
  ["12 / 2 / 3", 2],
  ["1 + 2 * 3", 7],
  ["--3", 3],
  ["1_000_000.5", 1_000_000.5],
  ["PI", Math.PI],
  ["+.5e1", 5],
  ["3 > 2 > 1", 1],
  ["1 < 3 < 2", 0],
  ["(1 < 3) < 2", 1],
  ["1 || 0 && 0", 1],
  ["!0 + !5", 1],
  ["0 ? 1 : 0 ? 2 : 3", 3],
  ["1 != 1", 0],
  ["min(3, 1, 2) + max(4, 9)", 10],
  ["floor(-0.5)", -1],
  ["-inf", -Infinity],
  ["２×π", 2 * Math.PI],
  ["10² − 2⁻¹", 99.5],
  ["1 ≤ 1", 1],
])("%s is %d", (text, value) => {
  expect(evaluateConstant(text)).toBe(value);
});

test.each([
  ["-x^2", (x) => -(x ** 2)],
  ["x² + y³", (x, y) => x ** 2 + y ** 3],
  ["0 < x < 1", (x) => 0 < x && x < 1],
  ["x >= y || !(x > -1)", (x, y) => x >= y || !(x > -1)],
  ["floor(x) == 1", (x) => Math.floor(x) === 1],
  ["x > 0 ? log(x) : sqrt(-x)", (x) => (x > 0 ? Math.log(x) : Math.sqrt(-x))],
  ["x^7 + y^-3 + y^2.5 + y^-0.5 + x^0 + x^1", (x, y) => x ** 7 + y ** -3 + y ** 2.5 + y ** -0.5 + 1 + x],
  ["x^21 + pow(y, x) + 2^x + e^x", (x, y) => x ** 21 + y ** x + 2 ** x + Math.exp(x)],
  ["x/4 + x/3 + x/-0.125 + 2/y", (x, y) => x / 4 + x / 3 + x / -0.125 + 2 / y],
  ["tan(y) * atan(x) * ln(y)", (x, y) => Math.tan(y) * Math.atan(x) * Math.log(y)],
  ["sin(x) * sin(x) + sin(x) * y", (x, y) => Math.sin(x) * (Math.sin(x) + y)],
  ["y * sin(1e9 * x) + 2 * cos(1e5 / y)", (x, y) => y * Math.sin(1e9 * x) + 2 * Math.cos(1e5 / y)],
  ["exp(-1000 * x^2)", (x) => Math.exp(-1000 * x ** 2)],
  ["y", (_, y) => y],
])("%s means what its JS twin does", (text, twin) => {
  expect(meanOf(text) / meanOf(twin)).toBeCloseTo(1, 12);
});

test("random expressions mean what their JS twins do", () => {
  const unary = { "-": (a) => -a, abs: Math.abs, sin: Math.sin, cos: Math.cos, atan: Math.atan };
  const binary = { "+": (a, b) => a + b, "-": (a, b) => a - b, "*": (a, b) => a * b };
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 5, depthSize: "large" },
      fc.constantFrom(["x", (x) => x], ["y", (_, y) => y], ["2", () => 2], ["0.5", () => 0.5], ["1", () => 1]),
      fc
        .tuple(fc.constantFrom(...Object.keys(unary)), tie("tree"))
        .map(([name, [text, f]]) => [`${name}(${text})`, (x, y) => unary[name](f(x, y))]),
      tie("tree").map(([text, f]) => [`exp(-(${text})^2)`, (x, y) => Math.exp(-(f(x, y) ** 2))]),
      {
        weight: 3,
        arbitrary: fc
          .tuple(fc.constantFrom(...Object.keys(binary)), tie("tree"), tie("tree"))
          .map(([symbol, [a, f], [b, g]]) => [`(${a} ${symbol} ${b})`, (x, y) => binary[symbol](f(x, y), g(x, y))]),
      },
    ),
  }));
  fc.assert(
    fc.property(tree, ([text, twin]) => {
      expect(meanOf(text)).toBeCloseTo(meanOf(twin), 8);
    }),
    { numRuns: 1500 },
  );
});

test("a variable hides a constant, and any name that JS objects have is just a name", () => {
  expect(integrate("e", { e: [0, 2] }, { seed: 1 }).value).toBeCloseTo(2, 6);
  expect(integrate("constructor * θ", { constructor: [0, 2], θ: [0, 2] }, { seed: 1 }).value).toBeCloseTo(4, 4);
  expect(() => meanOf("toString(x)")).toThrow('unknown function "toString"');
  expect(() => meanOf("x constructor y")).toThrow(ParseError);
});

describe("evaluatePoints", () => {
  test.each([1, 257, 1000])("gives the value at each of %i points", (samples) => {
    const points = samplePoints(BOUNDS, { samples, seed: 1 });
    const expected = Float64Array.from({ length: samples }, (_, i) => Math.sqrt(points[2 * i]) / points[2 * i + 1]);
    expect([...evaluatePoints("sqrt(x) / y", ["x", "y"], points)]).toEqual([...expected]);
  });

  test("gives nothing for no points", () => {
    expect(evaluatePoints("x", ["x"], [])).toEqual(new Float64Array());
  });

  test("gives a point the same value whatever lies beside it", () => {
    const angles = Array.from({ length: 500 }, (_, i) => i);
    const mixed = evaluatePoints(
      "sin(x)",
      ["x"],
      angles.flatMap((angle) => [angle, 1e9]),
    );
    expect(mixed.filter((_, i) => i % 2 === 0)).toEqual(evaluatePoints("sin(x)", ["x"], angles));
  });

  test.each([
    [[Math.sin, ["x"], [1]], TypeError, "expression must be a string"],
    [["z", ["x"], [1]], ParseError, 'unknown variable "z"'],
    [["x", "x", [1]], TypeError, "variables must be an array"],
    [["x", [], []], RangeError, "of length 1 to 128"],
    [["x", ["x", 1], []], TypeError, "each variable must be a string"],
    [["x", ["x", "x"], []], RangeError, "x twice"],
    [["x", ["x"], 1], TypeError, "points must be a Float64Array or an array"],
    [["x", ["x"], [1, "2"]], TypeError, "points[1] must be a number"],
    [["x", ["x", "y"], [1, 2, 3]], RangeError, "2 numbers for each point"],
  ])("refuses %j", (given, kind, message) => {
    const error = failureOf(() => evaluatePoints(...given));
    expect(error).toBeInstanceOf(kind);
    expect(error.message).toContain(message);
  });
});

test("a long sum needs few rows", () => {
  const text = Array.from({ length: 5000 }, (_, i) => `sin(x+${i})`).join("+");
  expect(compile(text, [{ name: "x", low: 0, high: 1 }], false).rowCount).toBeLessThan(8);
});

describe("an error points at its column", () => {
  test.each([
    ["x + z", 5, 'unknown variable "z" at column 5; the bounds name x, y'],
    ["1 + sinh(x)", 5, 'unknown function "sinh"'],
    ["2x", 2, "write a product with *"],
    ["x(y + 1)", 2, "write a product with *"],
    ["1 2", 3, 'found "2"'],
    ["sin x", 1, "sin needs brackets"],
    ["(x + 1", 7, 'expected ")" but found the end'],
    ["x + 1)", 6, 'found ")"'],
    ["x *", 4, "found the end"],
    ["", 1, "found the end"],
    ["x = 1", 3, "compare with"],
    ["0,5 * x", 2, "decimals with a point"],
    ["x ? 1", 6, 'expected ":"'],
    ["pow(x)", 1, "pow takes 2 arguments but got 1"],
    ["log(x, 2)", 1, "log takes 1 argument but got 2"],
    ["x² ≤ z", 6, 'unknown variable "z"'],
    ["process.exit(1)", 1, 'unknown variable "process"'],
  ])("%j", (text, column, message) => {
    const error = failureOf(() => meanOf(text));
    expect(error).toBeInstanceOf(ParseError);
    expect(error).toMatchObject({ line: 1, column, message: expect.stringContaining(message) });
  });

  test("and line", () => {
    expect(failureOf(() => meanOf("x +\n  $"))).toMatchObject({ line: 2, column: 3 });
  });
});

test("any text gives a result, a ParseError or a RangeError", () => {
  const pieces = fc.constantFrom(..."xy01.e+-*/^()<>=!&|?:, ²π😀\n", "sin(", "min(", "pow(", "1e999");
  fc.assert(
    fc.property(fc.string({ unit: pieces }), (text) => {
      try {
        return Number.isFinite(meanOf(text));
      } catch (error) {
        return error instanceof ParseError || error instanceof RangeError;
      }
    }),
    { numRuns: 3000 },
  );
});

test("length, depth and dimensions are refused past their limits", () => {
  expect(meanOf(`${"(".repeat(256)}x${")".repeat(256)}`)).toBe(meanOf("x"));
  for (const opener of ["(", "-", "2^", "x?x:", "sin("])
    expect(() => meanOf(`${opener.repeat(9999)}x`)).toThrow("at most 256 deep");
  expect(meanOf(`${"x+".repeat(49_999)}x `) / meanOf("x")).toBeCloseTo(50_000, 4);
  expect(() => meanOf("x".padEnd(100_001))).toThrow("at most 100000 characters");
  expect(() => integrate("1", unitBox(129))).toThrow("from 1 to 128 variables, got 129");
});
