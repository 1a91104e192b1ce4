import fc from "fast-check";
import { expect, test } from "vitest";
import { Life, parseLife } from "../../src/life/index.ts";
import { asText, CONWAY, GLIDER, rules, seeds, soup, stateOf, textbook } from "./support.js";

const edgeKinds = fc.constantFrom("dead", "wrap");

function expectTextbook(width, height, edges, rule, seed, steps) {
  const life = soup({ width, height, edges, rule: rule.name }, seed);
  let cells = life.read();
  for (const generations of steps) {
    life.step(generations);
    cells = textbook(cells, { width, height }, generations, { ...rule, wrap: edges === "wrap" });
  }
  expect(asText(life.read())).toBe(asText(cells));
  expect(life.population).toBe(cells.reduce((sum, cell) => sum + cell, 0));
}

test("widths around each multiple of 32 agree with the textbook, for any rule and edges", () => {
  for (let multiple = 32; multiple <= 512; multiple += 32) {
    for (const width of [multiple - 1, multiple, multiple + 1]) {
      const agrees = (height, edges, rule, seed) => expectTextbook(width, height, edges, rule, seed, [1, 2, 3]);
      fc.assert(fc.property(fc.integer({ min: 1, max: 9 }), edgeKinds, rules(), seeds, agrees), { numRuns: 6 });
    }
  }
});

test("boards of 1 to 3 cells across agree with the textbook", () => {
  const thin = fc.integer({ min: 1, max: 3 });
  fc.assert(
    fc.property(thin, fc.integer({ min: 1, max: 70 }), edgeKinds, rules(), seeds, (short, long, edges, rule, seed) => {
      expectTextbook(short, long, edges, rule, seed, [1, 4]);
      expectTextbook(long, short, edges, rule, seed, [1, 4]);
    }),
  );
});

test.each([
  [37, 333, "dead", 150],
  [37, 333, "wrap", 150],
  [5, 4200, "wrap", 131],
  [1790, 35, "wrap", 20],
  [2177, 35, "dead", 20],
])("%i × %i with %s edges agrees with the textbook across bands and passes", (width, height, edges, generations) => {
  expectTextbook(width, height, edges, CONWAY, 5, [generations]);
});

test("any height around a band's agrees with the textbook, in odd and even passes", () => {
  const steps = fc.array(fc.integer({ min: 1, max: 70 }), { minLength: 1, maxLength: 2 });
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 300 }),
      edgeKinds,
      rules(),
      seeds,
      steps,
      (height, edges, rule, seed, steps) => expectTextbook(5, height, edges, rule, seed, steps),
    ),
  );
});

test("step(a) and step(b) make step(a + b), whatever is read in between", () => {
  const side = fc.integer({ min: 1, max: 300 });
  fc.assert(
    fc.property(side, side, edgeKinds, rules(), fc.nat(200), fc.nat(200), (width, height, edges, rule, a, b) => {
      const split = soup({ width, height, edges, rule: rule.name });
      const whole = split.clone();
      split.step(a);
      expect(split.exact.generation).toBe(BigInt(a));
      split.step(b);
      whole.step(a + b);
      expect(asText(split.read())).toBe(asText(whole.read()));
      expect(split.exact).toEqual(whole.exact);
    }),
  );
});

test("a board beyond the cache agrees with the plane", () => {
  const region = { x: 9000, y: 7000, width: 300, height: 300 };
  const [board, plane] = [{ width: 16_000, height: 7400 }, {}].map((options) => soup(options, 1, region));
  for (const life of [board, plane]) life.step(35);
  expect([...board.cells()].join(" ")).toBe([...plane.cells()].join(" "));
});

test("a cell set between steps has its neighbours across the seams", () => {
  const life = new Life({ width: 300, height: 5, edges: "wrap" });
  life.step();
  for (const x of [299, 0, 1]) life.set(x, 0);
  life.step();
  expect([...life.cells()].join(" ")).toBe("0,0 0,1 0,4");
});

test("a board that repeats reaches any generation", () => {
  const far = parseLife(GLIDER, { width: 21, height: 10, edges: "wrap" });
  const near = far.clone();
  far.step(10n ** 30n + 7n);
  near.step((10n ** 30n + 7n) % (4n * 21n * 10n));
  expect([...far.cells()]).toEqual([...near.cells()]);
  expect(far.exact.generation).toBe(10n ** 30n + 7n);
});

test("skipping cycles gives the cells that computing each generation does, also after an edit", () => {
  const [auto, direct] = ["auto", "direct"].map((method) => soup({ width: 30, height: 20, edges: "wrap", method }));
  for (const life of [auto, direct]) {
    life.step(400_001);
    life.randomize({ seed: 3 });
    life.step(300_007);
  }
  expect(stateOf(auto)).toEqual(stateOf(direct));
});
