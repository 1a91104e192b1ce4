import { expect, test } from "vitest";
import { formatWithError } from "../../src/cli/montecarlo/format.ts";
import { estimatePi } from "../../src/montecarlo/index.ts";
import { tightloop } from "../support/cli.js";

test("the classic run prints the digits that its error supports, the hits and the points", () => {
  const { value, hits } = estimatePi({ samples: 50_000, seed: 1 });
  expect(tightloop("pi --samples 5e4 --seed 1")).toMatchObject({
    status: 0,
    stderr: "",
    stdout: `${value.toFixed(3)} ± 0.014 (95% interval; ${hits} hits in 50000 points; seed 1)\n`,
  });
});

test("--json prints the function's result", () => {
  const { stdout } = tightloop("pi --tolerance 1e-4 --method sobol --seed 2^40 --json");
  expect(JSON.parse(stdout)).toEqual(estimatePi({ tolerance: 1e-4, method: "sobol", seed: 2 ** 40 }));
});

test("a tolerance may be typed as a power", () => {
  const { stdout } = tightloop("pi --tolerance 10^-3 --seed 1 --json");
  expect(JSON.parse(stdout)).toEqual(estimatePi({ tolerance: 1e-3, seed: 1 }));
});

test("a run that stops at its cap says so", () => {
  const { stdout, stderr } = tightloop("pi --samples 1000 --tolerance 1e-6");
  expect(stdout).toContain("in 1000 points");
  expect(stderr).toMatch(/^Not converged: the cap of 1000 points gave ± 0\.\d+, not ± 0\.000001\./);
});

test.each([
  ["pi --samples 0", "samples must be"],
  ["pi --samples many", 'cannot read "many"'],
  ["pi --tolerance 1%", "not a percentage"],
  ["pi --method halton", "method must be"],
])("%s is bad input", (args, message) => {
  expect(tightloop(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test.each([
  [1.23456789, 0.000123, "1.23457", "0.00012"],
  [1.23456789, 0.0996, "1.23", "0.10"],
  [-0.00001, 0.012, "0.000", "0.012"],
  [1234.5, 25, "1235", "25"],
  [123456, 2500, "1.235e+5", "2.5e+3"],
  [1.23456e-200, 2.1e-203, "1.2346e-200", "2.1e-203"],
  [0, 1.3e-5, "0", "1.3e-5"],
  [10, 0, "10", "0"],
  [0.731, Infinity, "0.7", "∞"],
])("%d ± %d prints as %s ± %s", (value, error, ...texts) => {
  expect(formatWithError({ value, interval: [value - error, value + error] })).toEqual(texts);
});
