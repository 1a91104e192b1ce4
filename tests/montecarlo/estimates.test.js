import { describe, expect, test } from "vitest";
import { finish, runJob } from "../../src/core/job.ts";
import { estimateArea, estimatePi, integrate, samplePoints } from "../../src/montecarlo/index.ts";
import { estimateAreaJob, estimatePiJob, integrateJob } from "../../src/montecarlo/jobs.ts";
import { tasks } from "../../src/montecarlo/tasks.ts";
import { failureOf, halfWidth, holds, METHODS, unitBox } from "./support.js";

const X = { x: [0, 1] };
const SQUARE = { x: [-1, 1], y: [-1, 1] };

function expectNear(estimate, truth, largestError) {
  expect(Math.abs(estimate.value - truth)).toBeLessThanOrEqual(4 * estimate.standardError);
  expect(estimate.standardError).toBeLessThan(largestError);
}

test("pi takes random points by default, and the others Sobol points", () => {
  const seed = 1;
  expect(estimatePi({ seed })).toEqual(estimatePi({ seed, method: "random", samples: 2 ** 20 }));
  expect(integrate("x", X, { seed })).toEqual(integrate("x", X, { seed, method: "sobol", tolerance: undefined }));
  expect(estimateArea("x < 0.3", X, { seed })).toEqual(estimateArea("x < 0.3", X, { seed, method: "sobol" }));
});

test("a drawn seed is reported, and repeats the run", () => {
  const first = integrate("x * y", SQUARE, { samples: 999 });
  expect(Object.keys(first)).toEqual(["value", "standardError", "interval", "samples", "seed", "converged"]);
  expect(integrate("x * y", SQUARE, { samples: 999, seed: first.seed })).toEqual(first);
  expect(integrate("x * y", SQUARE, { samples: 999 }).seed).not.toBe(first.seed);
});

describe.each(METHODS)("with %s points", (method) => {
  const options = { seed: 7, method, samples: 2 ** 17 };

  test.each([1, 2, 31, 33, 257, 8193, 50_000, 2 ** 19 + 3])("pi uses exactly %i of them", (samples) => {
    const pi = estimatePi({ ...options, samples });
    expect(pi).toMatchObject({ samples, value: 4 * (pi.hits / samples), converged: true });
    expectNear(pi, Math.PI, 8 / Math.sqrt(samples));
  });

  test("the classic ellipse has the area 2π", () => {
    expectNear(estimateArea("x^2/4 + y^2 <= 1", { x: [-2, 2], y: [-1, 1] }, options), 2 * Math.PI, 0.01);
  });

  test.each([64, 128])("%i dimensions work", (dimensions) => {
    const bounds = unitBox(dimensions);
    const squares = Object.keys(bounds).map((name) => `${name}^2`);
    expectNear(integrate(squares.join("+"), bounds, options), dimensions / 3, 0.01);
  });

  test("bounds may be infinite", () => {
    const line = [-Infinity, Infinity];
    expectNear(integrate("exp(-x^2 - y^2)", { x: line, y: line }, options), Math.PI, 0.01);
    expectNear(integrate("1 / x^2", { x: [2, Infinity] }, options), 0.5, 0.001);
    expectNear(integrate("exp(x)", { x: [-Infinity, 1] }, options), Math.E, 0.01);
    const area = estimateArea("y < exp(-x)", { x: [0, Infinity], y: [0, 1] }, options);
    expectNear(area, 1, 0.01);
    expect(area.hits).toBeGreaterThan(50_000);
  });

  test("reversed bounds flip the sign, and empty ones give 0", () => {
    const { value, standardError, interval } = integrate("exp(-x)", { x: [0, Infinity], y: [0, 2] }, options);
    const flipped = { value: -value, standardError, interval: [-interval[1], -interval[0]] };
    expect(integrate("exp(-x)", { x: [Infinity, 0], y: [0, 2] }, options)).toMatchObject(flipped);
    expect(integrate("exp(-x)", { x: [0, Infinity], y: [2, 0] }, options)).toMatchObject(flipped);
    expect(integrate("exp(-x)", { x: [Infinity, 0], y: [2, 0] }, options).value).toBe(value);
    expect(integrate("1 / x", { x: [0, 0] }, options)).toMatchObject({ value: 0, interval: [0, 0] });
  });

  test.each([1, 2, 3, 4, 5, 6, 7, 8, 9])(
    "a JS function of %i variables gets the points of samplePoints",
    (dimensions) => {
      const bounds = { ...unitBox(dimensions), x0: [1, Infinity] };
      const seen = [];
      integrate((...point) => seen.push(...point), bounds, { ...options, samples: 9001 });
      expect(Float64Array.from(seen)).toEqual(samplePoints(bounds, { ...options, samples: 9001 }));
    },
  );

  test.each([
    ["x * y + x", (x, y) => x * y + x, SQUARE],
    ["x < 0.3 ? x : 2", (x) => (x < 0.3 ? x : 2), X],
    ["x < 0.3", (x) => x < 0.3, SQUARE],
    ["x * x", (x) => x * x, X],
  ])("a JS function gives the value that %s gives, and about its error", (text, twin, bounds) => {
    const long = { ...options, samples: 2 ** 19 + 77 };
    const [ofTwin, ofText] = [twin, text].map((integrand) => integrate(integrand, bounds, long));
    expect(ofTwin.value).toBe(ofText.value);
    expect(ofTwin.standardError / ofText.standardError).toBeCloseTo(1, 1);
  });

  test("a JS function gives the area that its expression gives", () => {
    const long = { ...options, samples: 2 ** 19 + 77 };
    expect(estimateArea((x, y) => x < y * y, SQUARE, long)).toEqual(estimateArea("x < y * y", SQUARE, long));
  });

  test.each([5, 1000, 2 ** 19 + 3, 2 ** 19 + 77])("the estimate from %i is that of the listed points", (samples) => {
    const values = samplePoints(X, { ...options, samples }).map((x) => x * (1 - x));
    const mean = values.reduce((sum, value) => sum + value) / samples;
    const groups = method === "sobol" ? Math.min(32, samples) : samples;
    const surpluses = new Float64Array(groups);
    for (let i = 0; i < samples; i++) surpluses[i % groups] += (values[i] - mean) / samples;
    const scatter = Math.sqrt((surpluses.reduce((sum, each) => sum + each * each, 0) * groups) / (groups - 1));

    const { value, standardError } = integrate("x * (1 - x)", X, { ...options, samples });
    expect(value).toBeCloseTo(mean, 13);
    expect(standardError / scatter).toBeGreaterThan(0.9999);
    // Few points also allow for much that they may have missed.
    if (samples >= 1000) expect(standardError / scatter).toBeLessThan(1.03);
  });

  test("a result does not depend on the calls before it", () => {
    const calls = [
      () => integrate("cos(x) > y", { x: [0, 1], y: [0, 1] }, options),
      () => integrate("cos(x) > y", { x: [0, 99], y: [0, 1] }, options),
      () => integrate("cos(x) > y", { y: [0, 99], x: [0, 1] }, options),
      () => integrate("cos(x) > y", { y: [0, 99], x: [0, 1], z: [0, 1] }, options),
      () => estimateArea("cos(x) > y", { y: [0, 99], x: [0, 1], z: [0, 1] }, options),
    ];
    const afterOthers = (call) => {
      for (let i = 0; i < 40; i++) integrate(`x + ${i}`, X, { samples: 1 });
      return call();
    };
    expect(calls.map((call) => call())).toEqual(calls.map(afterOthers));
    integrate("x", X, options);
    expect(() => estimateArea("x", X, options)).toThrow("neither true nor false");
  });

  test("a JS function may itself integrate", () => {
    const inner = (x) => integrate("y", { y: [0, x] }, { samples: 1024, seed: 1 }).value;
    expect(integrate(inner, X, { ...options, samples: 2048 }).value).toBeCloseTo(1 / 6, 1);
  });

  test("a large mean costs neither the value nor the error their digits", () => {
    const long = { ...options, samples: 3e6 };
    const plain = integrate("x0 * x1 * x2 * x3 * 1000", unitBox(4), long);
    const lifted = integrate("x0 * x1 * x2 * x3 * 1000 + 1e10", unitBox(4), long);
    expect(Math.abs(lifted.value - 1e10 - plain.value)).toBeLessThan(2e-6);
    expect(lifted.standardError / plain.standardError).toBeCloseTo(1, 2);
  });

  test.each([1e-290, 1e-160, 1e160, 1e290])("values of size %d keep their relative error", (size) => {
    const plain = integrate("x^8 * y^8", SQUARE, options);
    const scaled = integrate(`${size} * (x^8 * y^8)`, SQUARE, options);
    expect(scaled.value / size / plain.value).toBeCloseTo(1, 10);
    expect(scaled.standardError / size / plain.standardError).toBeCloseTo(1, 6);
  });

  test("a constant is exact", () => {
    expect(integrate("2 * 2.5", { x: [0, 2] }, options)).toMatchObject({
      value: 10,
      standardError: 0,
      interval: [10, 10],
    });
  });

  test("a run without a hit does not report 0 ± 0", () => {
    const area = estimateArea("x^2 + y^2 < 1e-9", SQUARE, options);
    expect(area).toMatchObject({ value: 0, hits: 0 });
    expect(area.interval[0]).toBe(0);
    const missed = [
      area,
      integrate("x^2 + y^2 < 1e-9", SQUARE, options),
      integrate("exp(-1e12 * (x^2 + y^2))", SQUARE, options),
      integrate((x, y) => x * x + y * y < 1e-9, SQUARE, options),
    ];
    for (const { standardError, interval } of missed) {
      expect(standardError).toBeGreaterThan(0);
      expect(interval[1] / 4).toBeGreaterThan(3 / options.samples);
      expect(interval[1] / 4).toBeLessThan(5 / options.samples);
    }
    expect(holds(estimateArea("x^2 + y^2 > 1e-9", SQUARE, options), 4 - Math.PI * 1e-9)).toBe(true);
  });

  test("a tolerance is met without many more points than it needs", () => {
    const tolerance = method === "random" ? 1e-3 : 1e-4;
    for (const estimate of [
      estimatePi({ seed: 7, method, tolerance }),
      integrate("x < y^2", SQUARE, { seed: 7, method, tolerance }),
    ]) {
      expect(estimate.converged).toBe(true);
      expect(halfWidth(estimate)).toBeLessThanOrEqual(tolerance);
      expect(halfWidth(estimate)).toBeGreaterThan(tolerance * (method === "random" ? 0.95 : 0.3));
    }
  });

  test.each([100, 100_001])("a run that stops at its cap of %i has not converged", (samples) => {
    expect(estimatePi({ ...options, samples, tolerance: 1e-9 })).toMatchObject({ samples, converged: false });
  });

  test("NaN or an infinity is an error that shows the point, and the next call works", () => {
    const before = integrate("x", SQUARE, options);
    for (const [integrand, shown] of [
      ["sqrt(x + 0.999)", "NaN"],
      ["exp(cos(log(x + 0.999)))", "NaN"],
      ["max(0, log(x + 0.999))", "NaN"],
      ["-1 / (x > -0.999)", "-Infinity"],
      [(x) => 1 / (x > -0.999), "Infinity"],
    ]) {
      const error = failureOf(() => integrate(integrand, SQUARE, options));
      expect(error).toBeInstanceOf(RangeError);
      expect(error.message).toMatch(new RegExp(`^the integrand is ${shown} at x = -0\\.999\\d+, y = -?\\d`));
    }
    expect(integrate("x", SQUARE, options)).toEqual(before);
  });

  test("a region must be true or false", () => {
    expect(() => estimateArea("x^2 + y^2", SQUARE, options)).toThrow("neither true nor false at x = ");
    expect(() => estimateArea((x) => x, SQUARE, options)).toThrow("neither true nor false at x = ");
    expect(estimateArea("(x < 0) * (y < 0)", SQUARE, options)).toEqual(estimateArea("x < 0 && y < 0", SQUARE, options));
  });
});

test.each([
  [() => estimatePi({ samples: 0 }), RangeError, "samples must be an integer from 1"],
  [() => estimatePi({ samples: 1.5 }), RangeError, "got 1.5"],
  [() => estimatePi({ samples: NaN }), RangeError, "got NaN"],
  [() => estimatePi({ samples: 2 ** 53 }), RangeError, "samples"],
  [() => estimatePi({ samples: "9" }), TypeError, "samples"],
  [() => estimatePi({ seed: -1 }), RangeError, "seed"],
  [() => estimatePi({ tolerance: 0 }), RangeError, "tolerance"],
  [() => estimatePi({ tolerance: "0.1" }), TypeError, "tolerance"],
  [() => estimatePi({ method: "halton" }), RangeError, '"random", "sobol"'],
  [() => estimatePi({ sample: 9 }), TypeError, 'unknown key "sample"'],
  [() => estimatePi(1000), TypeError, "options must be an object"],
  [() => integrateJob(7, X), TypeError, "integrand must be"],
  [() => integrateJob("x"), TypeError, "bounds must be an object"],
  [() => integrateJob("x", [0, 1]), TypeError, "bounds must be an object"],
  [() => integrateJob("1", {}), RangeError, "from 1 to 128 variables"],
  [() => integrateJob("x", { x: [0] }), RangeError, "bounds.x must be an array of length 2"],
  [() => integrateJob("x", { x: [0, NaN] }), RangeError, "bounds.x[1]"],
  [() => integrateJob("x", { x: ["0", 1] }), TypeError, "bounds.x[0]"],
  [() => integrateJob("x", { x: [Infinity, Infinity] }), RangeError, "at both ends"],
  [() => integrateJob("x", { x: [0, 1e200], y: [0, 1e200] }), RangeError, "too large"],
  [() => integrateJob("x", { x: [0, 1e-200], y: [0, 1e-200] }), RangeError, "too small"],
  [() => integrate("1e300", { x: [0, 1e10] }), RangeError, "too large"],
  [() => integrate("1.7e308 * x", SQUARE, { seed: 1 }), RangeError, "for a number"],
  [() => integrate(() => "1", X), TypeError, "must be a number or a boolean"],
  [() => samplePoints(X, { tolerance: 1 }), TypeError, 'unknown key "tolerance"'],
  [() => samplePoints(SQUARE, { samples: 2 ** 26 + 1 }), RangeError, "to 67108864"],
])("bad input gets a clear error: %s", (call, kind, message) => {
  const error = failureOf(call);
  expect(error).toBeInstanceOf(kind);
  expect(error.message).toContain(message);
});

describe.each([
  ["pi", () => estimatePiJob({ seed: 1, samples: 1e7 })],
  ["pi to a tolerance", () => estimatePiJob({ seed: 1, tolerance: 5e-4 })],
  ["a Sobol area to a tolerance", () => estimateAreaJob("x^2 < y", SQUARE, { seed: 1, tolerance: 5e-5 })],
  [
    "a random integral",
    () => integrateJob("exp(-x)", { x: [0, Infinity] }, { seed: 1, samples: 2e6, method: "random" }),
  ],
])("the Job for %s", (_, makeJob) => {
  /** Runs each round's shards backwards, each from a cloned plan on a new instance. */
  function runAsWorkers(job, onProgress = () => {}) {
    for (let step = job.next(); ; step = job.next()) {
      if (step.done) return step.value;
      const round = step.value;
      const task = tasks.find(({ name }) => name === round.task.name);
      const results = [];
      for (let i = round.shardCount - 1; i >= 0; i--) {
        const [plan, shard] = structuredClone([round.plan, round.shardAt(i)]);
        task.check(plan, shard);
        results[i] = finish(finish(task.prepare(task.kernel.instantiate(), plan)).run(shard));
      }
      for (const [i, result] of structuredClone(results).entries()) {
        round.collect(result, i);
        onProgress(round.progress(i + 1));
      }
    }
  }

  test("gives the same bits wherever its shards run, with progress that rises to its end", () => {
    const reports = [];
    const result = runAsWorkers(makeJob(), (progress) => reports.push(progress));
    expect(result).toEqual(runJob(makeJob()));
    const shares = reports.map(({ done, total }) => done / total);
    expect(shares.length).toBeGreaterThan(2);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.indexOf(1)).toBe(shares.length - 1);
    expect(reports.at(-1).estimate).toBe(result.value);
  });

  test("has a task that refuses what no Job makes", () => {
    const round = makeJob().next().value;
    const { plan } = round;
    const task = tasks.find(({ name }) => name === round.task.name);
    const shard = { first: 0, count: 1 };
    task.check(plan, shard);
    for (const bad of [null, { first: 1, count: 1 }, { first: 0, count: 2 ** 25 }])
      expect(() => task.check(plan, bad)).toThrow();
    for (const change of [{ seed: -1 }, { expression: "q" }, { axes: [{ name: "x", low: 1, high: 0 }] }]) {
      expect(() => task.check({ ...plan, ...change }, shard)).toThrow();
    }
  });
});
