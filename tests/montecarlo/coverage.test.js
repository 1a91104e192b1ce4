// The 95% interval must hold the true value for about 95% of seeds, and be no wider than that takes.
import { describe, expect, test } from "vitest";
import { estimateArea, estimatePi, integrate } from "../../src/montecarlo/index.ts";
import { halfWidth, holds, METHODS, unitBox } from "./support.js";

const SEEDS = 2000;
const { PI } = Math;
const X = { x: [0, 1] };
const XY = { x: [0, 1], y: [0, 1] };
const of = (estimator, integrand, bounds) => (options) => estimator(integrand, bounds, options);

/** Where only a handful of points matter, the interval may also allow for this many that no point has seen. */
const UNSEEN_POINTS = 9;

const CASES = [
  ["a smooth curve", of(integrate, "sin(x)", { x: [0, PI] }), 2],
  ["a 5-dimensional Gaussian", of(integrate, "exp(-(x0^2+x1^2+x2^2+x3^2+x4^2))", unitBox(5)), 0.746824132812427 ** 5],
  ["an infinite range", of(integrate, "exp(-x^2)", { x: [-Infinity, Infinity] }), Math.sqrt(PI)],
  ["a narrow peak", of(integrate, "exp(-400*(x^2+y^2))", XY), PI / 1600, UNSEEN_POINTS],
  ["a kink", of(integrate, "abs(x-y)", XY), 1 / 3],
  ["an infinite slope", of(integrate, "sqrt(x)", X), 2 / 3],
  ["a logarithmic singularity", of(integrate, "log(x)", X), -1],
  ["a singularity of infinite variance", of(integrate, "1/sqrt(x)", X), 2],
  ["a lone step, next to a cell's edge", of(integrate, "x < 0.50004", X), 0.50004, UNSEEN_POINTS],
  ["a ball", of(estimateArea, "x0^2+x1^2+x2^2 < 1", unitBox(3)), PI / 6],
  ["a region that few points hit", of(estimateArea, "x^2+y^2 < 0.002", XY), PI / 2000],
  ["pi", estimatePi, PI],
];

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];
const overSeeds = (run, count = SEEDS) => Array.from({ length: count }, (_, seed) => run(seed));

function expectHonest(estimates, truth, unseenPoints = 0) {
  expect(estimates.filter((estimate) => holds(estimate, truth)).length / SEEDS).toBeGreaterThanOrEqual(0.93);
  const usualError = quantile(
    estimates.map(({ value }) => Math.abs(value - truth)),
    0.95,
  );
  const width = quantile(estimates.map(halfWidth), 0.5);
  expect(width).toBeLessThan(Math.max(2.2 * usualError, unseenPoints / estimates[0].samples));
}

describe.each(METHODS)("with %s points", (method) => {
  test.each(CASES)("the interval is honest for %s", (_, estimate, truth, unseenPoints) => {
    expectHonest(
      overSeeds((seed) => estimate({ seed, method, samples: 4000 })),
      truth,
      unseenPoints,
    );
  });

  test.each(CASES)(
    "the interval is honest for %s when a tolerance stops the run",
    (_, estimate, truth, unseenPoints) => {
      // A tolerance that about half the runs meet at 16,384 points, where luck has the most say in stopping.
      const tolerance = quantile(
        overSeeds((seed) => halfWidth(estimate({ seed, method, samples: 16_384 })), 51),
        0.5,
      );
      expectHonest(
        overSeeds((seed) => estimate({ seed, method, tolerance, samples: 2 ** 17 })),
        truth,
        unseenPoints,
      );
    },
  );

  test("the interval of a well-behaved integral is within 20% of what 95% takes", () => {
    const estimates = overSeeds((seed) => estimatePi({ seed, method, samples: 8192 }));
    const usualError = quantile(
      estimates.map(({ value }) => Math.abs(value - PI)),
      0.95,
    );
    expect(quantile(estimates.map(halfWidth), 0.5) / usualError).toBeLessThan(1.2);
  });
});

describe("with Sobol points, a step that every replicate misjudges alike", () => {
  const EDGE = 0.50004;
  const usualWidth = (integrand, bounds) =>
    quantile(
      overSeeds((seed) => halfWidth(integrate(integrand, bounds, { seed, samples: 8192 })), 101),
      0.5,
    );

  test.each([
    ["on a slope across it", (x, y) => (x < EDGE) + y, XY, EDGE + 0.5],
    ["that is small beside the slope", (x) => x + 0.005 * (x < EDGE), X, 0.5 + 0.005 * EDGE],
    ["whose height varies", (x, y) => (x < EDGE ? y : 0), XY, EDGE / 2],
    ["along the last of three axes", (x, y, z) => 1e9 + x * y + (z < 0.2501), unitBox(3), 1e9 + 0.5001],
    ["on a half-line", (x, y) => (x < 1.0002) * y, { x: [0, Infinity], y: [0, 1] }, 0.5001],
    ["that cancels along each axis", (x, y) => x < 0.5001 === y < 0.5001, XY, 0.5001 ** 2 + 0.4999 ** 2],
    ["written as a sign", `abs(x - ${EDGE}) / (x - ${EDGE})`, X, 1 - 2 * EDGE],
    ["written as an angle", `atan(1e9 / (x - ${EDGE}))`, X, (PI / 2) * (1 - 2 * EDGE)],
  ])("is allowed for: one %s", (_, integrand, bounds, truth) => {
    const estimates = overSeeds((seed) => integrate(integrand, bounds, { seed, samples: 8192 }), 200);
    expect(estimates.filter((estimate) => holds(estimate, truth)).length).toBeGreaterThanOrEqual(186);
  });

  test.each([
    ["in one variable", (x) => Math.exp(x) + 0.003 * (x < 0.500002), X, Math.E - 1 + 0.003 * 0.500002],
    ["in a sum of two", (x, y) => x + y + 0.03 * (x < 0.500002), XY, 1 + 0.03 * 0.500002],
    ["in a product of two", (x, y) => x * y + 0.03 * (x < 0.25001), XY, 0.25 + 0.03 * 0.25001],
  ])("is allowed for when it is tiny, and the points are many: one %s", (_, integrand, bounds, truth) => {
    const estimates = overSeeds((seed) => integrate(integrand, bounds, { seed, samples: 2 ** 16 }), 200);
    expect(estimates.filter((estimate) => holds(estimate, truth)).length).toBeGreaterThanOrEqual(186);
  });

  test.each([
    ["3 * x + 1", (x) => 3 * x + 1],
    ["sin(20 * x)", (x) => Math.sin(20 * x)],
    ["abs(x - 0.3) + x^2", (x) => Math.abs(x - 0.3) + x * x],
  ])("costs the interval of %s next to nothing", (text, twin) => {
    expect(usualWidth(twin, X) / usualWidth(text, X)).toBeLessThan(1.1);
  });

  test("costs a smooth function of two variables far less than a step that is sure", () => {
    const width = usualWidth((x, y) => Math.exp(-x * x) * y, XY);
    expect(width).toBeLessThan(2 * usualWidth("exp(-x^2) * y", XY));
    expect(width).toBeLessThan(usualWidth("exp(-x^2) * y + 1e-99 * (x < 0.5)", XY) / 20);
  });
});

describe("with Sobol points, a kink that every replicate misses alike", () => {
  const KINK = 0.5001;
  const [LEFT, RIGHT] = [KINK ** 2 / 2, (1 - KINK) ** 2 / 2];

  test.each([
    [`abs(x - ${KINK})`, LEFT + RIGHT],
    [`sqrt((x - ${KINK})^2)`, LEFT + RIGHT],
    [`sqrt((x - ${KINK})^2 + 1e-14)`, LEFT + RIGHT],
    [`max(x - ${KINK}, ${KINK} - x)`, LEFT + RIGHT],
    [`min(x, ${KINK})`, 0.5 - RIGHT],
    [(x) => Math.abs(x - KINK), LEFT + RIGHT],
  ])("is allowed for in %s, at far less cost than a step", (integrand, truth) => {
    const estimates = overSeeds((seed) => integrate(integrand, X, { seed, samples: 8192 }), 400);
    expect(estimates.filter((estimate) => holds(estimate, truth)).length).toBeGreaterThanOrEqual(372);
    expect(quantile(estimates.map(halfWidth), 0.5)).toBeLessThan(0.05 / 8192);
  });
});
