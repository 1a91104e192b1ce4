import { expect, test } from "vitest";
import { integrate } from "../../src/montecarlo/index.ts";
import { tightloop } from "../support/cli.js";

test("an integral prints with its interval", () => {
  const { status, stdout } = tightloop("integrate exp(-x^2)*y x=0:1 y=0:2 --seed 1");
  expect(status).toBe(0);
  expect(stdout).toMatch(/^1\.49364\d+ ± 0\.0+\d\d \(95% interval; 1048576 points; seed 1\)\n$/);
});

test.each([
  ["-x^2 x=0:pi", { x: [0, Math.PI] }],
  ["-t*2 t=0:2*pi", { t: [0, 2 * Math.PI] }],
  ["-V*h V=-1:sqrt(4) h=1:-1", { V: [-1, 2], h: [1, -1] }],
  ["x*y x=0:1, y=0:2", { x: [0, 1], y: [0, 2] }],
  ["-1 x=1/4:1e1", { x: [0.25, 10] }],
  ["exp(-x^2) x=-inf:inf", { x: [-Infinity, Infinity] }],
  ["ｘ² ｘ＝０：２", { ｘ: [0, 2] }],
])("%s gives the library's result, wherever the flags stand", (args, bounds) => {
  const expected = integrate(args.split(" ")[0], bounds, { seed: 3, samples: 5000 });
  expect(JSON.parse(tightloop(`integrate ${args} --seed 3 --samples 5000 --json`).stdout)).toEqual(expected);
  expect(JSON.parse(tightloop(`integrate --seed 3 --samples 5000 --json ${args}`).stdout)).toEqual(expected);
});

test("a mistake in the expression gets a caret", () => {
  expect(tightloop(["integrate", "-x + z", "x=0:1"])).toMatchObject({
    status: 2,
    stderr: 'tightloop: unknown variable "z" at column 6; the bounds name x\n  -x + z\n       ^\n',
  });
});

test.each([
  ["x", "bounds"],
  ["x 0:1", "write bounds such as x=0:1"],
  ["x x=0:1 x=0:2", '"x" has bounds twice'],
  ["x x=0:1 y=0:x", "bounds must be constants"],
  ["x x=0:1 -2", 'found ","'],
  ["x x=0:2pi", "write a product with *"],
  ["x x=0:1 --seed -1", "seed must be"],
  ["x x=0:1 --sample 9", "unknown option"],
  ["log(x) x=-1:1", "the integrand is NaN at x = -"],
])("integrate %s is bad input", (args, message) => {
  expect(tightloop(`integrate ${args}`)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("-h shows an example", () => {
  expect(tightloop("integrate -h").stdout).toContain('tightloop integrate "');
});
