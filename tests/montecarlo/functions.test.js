import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { evaluateConstant } from "../../src/montecarlo/compile.ts";
import { evaluatePoints } from "../../src/montecarlo/index.ts";
import { kernel } from "../../src/montecarlo/kernel.ts";
import { opcodeOf, SHORTCUTS } from "../../src/montecarlo/operations.ts";

const { applyOperation } = kernel.instantiate();
const apply = (operation, a, b = 1) => applyOperation(opcodeOf(operation), a, b);

/** The distance in units of the last place. Infinities, NaN and a zero's sign must agree, but for the last overflow. */
function ulps(value, reference) {
  if (value === reference) return Object.is(value, reference) ? 0 : Infinity;
  if (Math.abs(reference) === Number.MAX_VALUE && value === reference * 2) return 1;
  if (!Number.isFinite(value) || !Number.isFinite(reference)) return Object.is(value, reference) ? 0 : Infinity;
  const unit = Math.max(2 ** (Math.floor(Math.log2(Math.abs(reference))) - 52), Number.MIN_VALUE);
  return Math.abs(value - reference) / unit;
}

/** Evenly, though irregularly, from `low` to `high`. */
const spread = (low, high, count = 20_000) =>
  Array.from({ length: count }, (_, i) => low + (high - low) * ((i * 0.6180339887498949) % 1));

const SPECIAL = [0, 0.5, 1, 2, 3, 2 ** 53, 2 ** 53 - 1, Number.MIN_VALUE, Number.MAX_VALUE, Infinity, NaN].flatMap(
  (x) => [x, -x],
);
const EVERY_SIZE = [...SPECIAL, ...spread(-1074, 1024).flatMap((power) => [2 ** power, -(2 ** power)])];
const NEAR_ZEROS = Array.from({ length: 90_000 }, (_, k) => ((k % 4 < 2 ? k : -k) * Math.PI) / 2);
const ANGLES = [...EVERY_SIZE, ...NEAR_ZEROS, ...spread(-1, 1), ...spread(-10, 10), ...spread(-2e5, 2e5)];

const ARGUMENTS = {
  exp: [...EVERY_SIZE, ...spread(-1, 1), ...spread(-760, 720), ...spread(-746.5, -744, 100), ...spread(709, 710, 100)],
  log: [...EVERY_SIZE, ...spread(0.5, 2), ...spread(0.999999, 1.000001)],
  sin: ANGLES,
  cos: ANGLES,
  atan: [...EVERY_SIZE, ...spread(-4, 4)],
};

function worst(inputs, errorAt) {
  return inputs.reduce((most, input) => (errorAt(input) > most.ulps ? { input, ulps: errorAt(input) } : most), {
    ulps: 0,
  });
}

const forms = Object.keys(ARGUMENTS).flatMap((name) =>
  [[name, Infinity], ...(SHORTCUTS[name] ?? [])].map(([form, limit]) => [form, name, limit]),
);

test.each(forms)("%s is within 3 ulp of Math.%s over its whole range", (form, name, limit) => {
  const inputs = [...ARGUMENTS[name], limit, -limit].filter((x) => !(Math.abs(x) > limit));
  const { input, ulps: error } = worst(inputs, (x) => ulps(apply(form, x), Math[name](x)));
  expect(error, `at ${input}`).toBeLessThanOrEqual(3);
});

test("tan is within 5 ulp of Math.tan", () => {
  const { input, ulps: error } = worst(ANGLES, (x) => ulps(apply("sin", x) / apply("cos", x), Math.tan(x)));
  expect(error, `at ${input}`).toBeLessThanOrEqual(5);
});

test("pow is within 3 ulp of **, up to where it overflows", () => {
  const nearPowersOfTwo = spread(-52, -1).map((power, i) => 2 ** ((i % 61) - 30) * (1 + (i % 2 ? 1 : -1) * 2 ** power));
  const bases = [...nearPowersOfTwo, ...spread(0.5, 2), ...spread(0.9999, 1.0001), ...EVERY_SIZE.filter((x) => x > 0)];
  const products = spread(-750, 715, 997);
  const pairs = [
    // For larger exponents it is V8 that is off, by hundreds of ulp.
    ...bases.map((x, i) => [x, products[i % 997] / Math.log(x)]).filter(([, y]) => Math.abs(y) < 2 ** 31),
    ...spread(-9, 9).map((x, i) => [x, (i % 101) - 50]),
    ...SPECIAL.flatMap((x) => SPECIAL.map((y) => [x, y])),
  ];
  const { input, ulps: error } = worst(pairs, ([x, y]) => ulps(apply("pow", x, y), x ** y));
  expect(error, `at ${input}`).toBeLessThanOrEqual(3);
});

describe("at zeros, infinities, NaN and extremes, whether they are variables or constants", () => {
  const VALUES = [...SPECIAL, 1e-160, 1e40, 1e160, -1e160, 1e210];
  const literal = (x) => (Number.isNaN(x) ? "(0/0)" : Object.is(x, -0) ? "(-0)" : `(${x})`);

  /** The value of an expression of x and y, with each of them in turn written into the text. */
  function valuesOf(text, x, y) {
    const withX = (text) => text.replaceAll(/\bx\b/g, literal(x));
    const withY = (text) => text.replaceAll(/\by\b/g, literal(y));
    const forms = [text, withX(text), withY(text), withX(withY(text))];
    return forms.map((form) => [form, evaluatePoints(form, ["x", "y"], [x, y])[0]]);
  }

  function expectAsJs(text, twin, ys) {
    const wrong = VALUES.flatMap((x) =>
      ys.flatMap((y) =>
        valuesOf(text, x, y).flatMap(([form, got]) => (ulps(got, +twin(x, y)) > 5 ? [[form, x, y, got]] : [])),
      ),
    );
    expect(wrong).toEqual([]);
  }

  test.each([
    ["x + y", (x, y) => x + y],
    ["x - y", (x, y) => x - y],
    ["x * y", (x, y) => x * y],
    ["x / y", (x, y) => x / y],
    ["x ^ y", (x, y) => x ** y],
    ["x*x + y*y", (x, y) => x * x + y * y],
    ["min(x, y)", Math.min],
    ["max(x, y)", Math.max],
    ["x < y", (x, y) => x < y],
    ["x >= y", (x, y) => x >= y],
    ["x != y", (x, y) => x !== y],
    ["x && !y", (x, y) => Boolean(x && !y)],
    ["x || y", (x, y) => Boolean(x || y)],
    ["x ? y : -y", (x, y) => (x ? y : -y)],
    ["x > 0 ? x : y", (x, y) => (x > 0 ? x : y)],
    ["x > 0 ? y : x", (x, y) => (x > 0 ? y : x)],
    ["y * atan(x)", (x, y) => y * Math.atan(x)],
  ])("%s is as in JS", (text, twin) => expectAsJs(text, twin, VALUES));

  test("each whole and half power is as in JS", () => {
    const exponents = Array.from({ length: 37 }, (_, i) => i / 2 - 9);
    expectAsJs("x ^ y", Math.pow, exponents);
  });

  test.each(["sqrt", "exp", "log", "sin", "cos", "tan", "atan", "abs", "floor"])("%s is as in JS", (name) => {
    expectAsJs(`${name}(x)`, Math[name], [0]);
  });
});

test("pow is accurate for a huge exponent", () => {
  // From Python's decimal module, at 50 digits.
  expect(ulps(apply("pow", 1.0000001853271765, -3704569173.5260606), 6.791428944345872e-299)).toBeLessThanOrEqual(3);
});

test("whole powers that a double holds are exact", () => {
  for (let base = -20; base <= 20; base++) {
    for (let exponent = 0; Math.abs(base) ** exponent < 2 ** 53 && exponent < 60; exponent++) {
      expect(evaluateConstant(`(${base})^${exponent}`) + 0, `${base}^${exponent}`).toBe(
        Number(BigInt(base) ** BigInt(exponent)),
      );
    }
  }
});

test("sin and cos never leave -1 to 1", () => {
  fc.assert(
    fc.property(fc.integer({ min: -99, max: 99 }), fc.integer({ min: -1e6, max: 1e6 }), (k, nudge) => {
      const angle = (k * Math.PI) / 2 + nudge * 1e-13;
      return Math.abs(apply("sin", angle)) <= 1 && Math.abs(apply("cos", angle)) <= 1;
    }),
    { numRuns: 5000 },
  );
});

test.each([
  ["exp(0)", 1],
  ["log(1)", 0],
  ["log(e)", 1],
  ["cos(0)", 1],
  ["cos(pi)", -1],
  ["sin(0)", 0],
  ["sin(pi/2)", 1],
  ["4*atan(1)", Math.PI],
])("%s is exactly %d", (text, value) => {
  expect(evaluateConstant(text)).toBe(value);
});
