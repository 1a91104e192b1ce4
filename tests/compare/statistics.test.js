import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Baseline } from "../../src/compare/baseline.ts";
import { formatMs } from "../../src/compare/format.ts";
import { median, speedRatio, spread } from "../../src/compare/statistics.ts";
import { answers } from "../support/data.js";

/** Runs of compare in which `same` is the js rung again, and `twice` calls it twice. */
const recorded = answers("compare-samples");
const scaled = (times, factor) => times.map((ms) => ms * factor);

test("the median and its deviation ignore an outlier", () => {
  expect(median([10, 9, 200, 11, 12])).toBe(11);
  expect(median([4, 1, 3, 2])).toBe(2.5);
  expect(spread([10, 9, 200, 11, 12])).toBe(1);
});

describe.each(recorded)("the recorded samples of $caseId", ({ js, same, twice }) => {
  test("make an engine tie with itself", () => {
    expect(speedRatio(same, js).verdict).toBe("tie");
  });

  test("read twice the work as about 2×", () => {
    expect(speedRatio(js, twice)).toMatchObject({ speedup: expect.closeTo(2, 0.7), verdict: "faster" });
    expect(speedRatio(twice, js).verdict).toBe("slower");
  });
});

test("the interval of five rounds runs from the third ratio to the third last, as Mann and Whitney's tables say", () => {
  expect(speedRatio([1, 1, 1, 2, 4], [8, 12, 16, 20, 24]).interval).toEqual([4, 24]);
});

test("a difference is a tie if the samples overlap, or if it is below the noise between processes", () => {
  expect(speedRatio([10, 14, 9, 20, 11], [13, 9, 21, 15, 12]).verdict).toBe("tie");
  expect(speedRatio(Array(40).fill(1), Array(40).fill(1.03)).verdict).toBe("tie");
  expect(speedRatio(Array(40).fill(1), Array(40).fill(1.1)).verdict).toBe("faster");
});

test("the interval holds the true ratio about 95 times in 100, on times with a long tail", () => {
  const uniform = fc.sample(fc.noBias(fc.integer({ min: 1, max: 1e6 })), 40_000);
  const draw = (factor) => uniform.splice(0, 10).map((u) => factor * (1 + 0.05 * (1e6 / u) ** 0.5));
  const intervals = Array.from({ length: 2000 }, () => speedRatio(draw(1), draw(3)).interval);
  const coverage = intervals.filter(([low, high]) => low <= 3 && high >= 3).length / intervals.length;
  expect(coverage).toBeGreaterThan(0.94);
  expect(coverage).toBeLessThan(0.975);
});

test("swapping the sides inverts the ratio and its interval", () => {
  const times = fc.array(fc.double({ min: 1e-6, max: 1e4, noNaN: true }), { minLength: 1, maxLength: 40 });
  fc.assert(
    fc.property(times, times, (a, b) => {
      const [forward, back] = [speedRatio(a, b), speedRatio(b, a)];
      expect(forward.speedup * back.speedup).toBeCloseTo(1);
      expect(forward.interval[0] * back.interval[1]).toBeCloseTo(1);
    }),
  );
});

describe("against a baseline", () => {
  const here = { cpu: "this one", cores: 2 };
  const [{ js, same }] = recorded;

  /** The verdicts on engines whose times have grown by these factors. */
  function verdicts(factors, oldMachine, threshold = 0.05) {
    const engines = Object.keys(factors);
    const old = engines.map((id) => ({ id, samplesMs: js, machine: oldMachine }));
    const now = engines.map((id) => ({ id, engine: id, status: "ok", samplesMs: scaled(same, factors[id]) }));
    const changes = new Baseline(old, here, threshold).changes(now);
    return now.map((result) => changes.get(result)?.verdict);
  }

  test("the same CPU's times are slower only past the noise and the threshold", () => {
    expect(verdicts({ js: 1, wasm: 1.3, simd: 0.5 }, here)).toEqual(["tie", "slower", "faster"]);
    expect(verdicts({ js: 1.3, wasm: 2 }, here, 0.5)).toEqual(["tie", "slower"]);
  });

  test("another CPU's times count only as ratios to the lowest rung", () => {
    const other = { cpu: "another", cores: 2 };
    expect(verdicts({ js: 3, wasm: 3, simd: 6 }, other)).toEqual([undefined, "tie", "slower"]);
  });

  test("threads are not compared across different numbers of cores", () => {
    expect(verdicts({ simd: 1, threads: 8 }, { ...here, cores: 16 })).toEqual(["tie", undefined]);
  });
});

test("a time is shown to three digits in the unit that suits it", () => {
  expect([0.000_012_34, 0.9996, 1.5, 250, 90_000].map((ms) => formatMs(ms))).toEqual([
    "12.3 ns",
    "1.00 ms",
    "1.50 ms",
    "250 ms",
    "1.50 min",
  ]);
});
