import { expect, test } from "vitest";
import { estimateArea } from "../../src/montecarlo/index.ts";
import { tightloop } from "../support/cli.js";

test("the classic ellipse prints its area, hits and points", () => {
  const { hits } = estimateArea("x^2/4+y^2<=1", { x: [-2, 2], y: [-1, 1] }, { seed: 1 });
  const { status, stdout } = tightloop("area x^2/4+y^2<=1 x=-2:2 y=-1:1 --seed 1");
  expect(status).toBe(0);
  expect(stdout).toMatch(/^6\.28\d+ ± 0\.000\d\d /);
  expect(stdout).toContain(`${hits} hits in 1048576 points`);
});

test("a region that no point hit is not 0 ± 0", () => {
  expect(tightloop("area -x>2 x=0:1 --samples 1000").stdout).toMatch(/^0\.0000 ± 0\.003\d .* 0 hits in 1000 points/);
});

test("an expression that is not a condition is bad input", () => {
  expect(tightloop("area x^2+y^2 x=0:1 y=0:1")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("must be a condition"),
  });
});
