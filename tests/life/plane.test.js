import fc from "fast-check";
import { expect, test } from "vitest";
import { Life, LimitError, parseLife } from "../../src/life/index.ts";
import { asText, GLIDER, GOSPER_GUN, R_PENTOMINO, rules, seeds, soup, stateOf, textbook } from "./support.js";

/** Steps with HashLife alone, one leap for each bit of the count. */
function leap(life, generations) {
  const { kernel } = life.universe.enter();
  for (let exponent = 0; 2 ** exponent <= generations; exponent++) {
    if (generations & (1 << exponent)) while (kernel.leap(exponent, 50) !== 0);
  }
  life.universe.generation += BigInt(generations);
}

const engines = {
  tiles: { method: "direct", step: (life, generations) => life.step(generations) },
  HashLife: { method: "auto", step: leap },
  "the automatic choice": { method: "auto", step: (life, generations) => life.step(generations) },
};

const places = fc.integer({ min: -100, max: 100 });

test.each(Object.keys(engines))("%s agrees with the textbook on any rule", (name) => {
  const { method, step } = engines[name];
  fc.assert(
    fc.property(rules(1), seeds, places, places, fc.nat(15), fc.nat(15), (rule, seed, x, y, a, b) => {
      const life = soup({ rule: rule.name, method }, seed, { x, y, width: 20, height: 17 });
      const reach = { x: x - a - b, y: y - a - b, width: 20 + 2 * (a + b), height: 17 + 2 * (a + b) };
      const expected = textbook(life.read(reach), reach, a + b, rule);
      step(life, a);
      step(life, b);
      expect(asText(life.read(reach))).toBe(asText(expected));
      expect(life.population).toBe(expected.reduce((sum, cell) => sum + cell, 0));
    }),
    { numRuns: 60 },
  );
});

test("the engines agree with a board as they take turns, with edits in between", () => {
  const turns = fc.array(fc.tuple(fc.boolean(), fc.nat(70), places, places, fc.constantFrom(0, 0, 1, 30)), {
    minLength: 2,
    maxLength: 6,
  });
  fc.assert(
    fc.property(rules(1), seeds, turns, (rule, seed, moves) => {
      const all = { x: 0, y: 0, width: 1200, height: 1200 };
      const region = { x: 550, y: 550, width: 100, height: 100 };
      const plane = soup({ rule: rule.name, method: "direct" }, seed, region);
      const board = soup({ rule: rule.name, width: 1200, height: 1200 }, seed, region);
      for (const [leaps, generations, x, y, side] of moves) {
        if (leaps) leap(plane, generations);
        else plane.step(generations);
        board.step(generations);
        for (const life of [plane, board])
          life.randomize({ seed, region: { x: 580 + x, y: 580 + y, width: side, height: side } });
      }
      expect(plane.exact).toEqual(board.exact);
      expect(asText(plane.read(all)) === asText(board.read())).toBe(true);
    }),
    { numRuns: 40 },
  );
});

test("step(a) and step(b) make step(a + b), with or without memoising", () => {
  fc.assert(
    fc.property(seeds, fc.nat(3000), fc.nat(3000), (seed, a, b) => {
      const region = { x: -30, y: -30, width: 60, height: 60 };
      const [split, whole] = ["auto", "direct"].map((method) => soup({ method }, seed, region));
      split.step(a);
      split.step(b);
      whole.step(a + b);
      expect(stateOf(split)).toEqual(stateOf(whole));
    }),
    { numRuns: 25 },
  );
});

test("the R-pentomino settles at generation 1103 with 116 cells", () => {
  const life = parseLife(R_PENTOMINO);
  life.step(1102);
  expect(life.population).toBe(118);
  life.step();
  expect(life.population).toBe(116);
  life.step(10n ** 20n);
  expect(life.population).toBe(116);
});

test("a glider is still a glider at generation 2^40", () => {
  const life = parseLife(GLIDER);
  const start = [...life.cells()];
  life.step(2 ** 40);
  expect([...life.cells()]).toEqual(start.map(([x, y]) => [x + 2 ** 38, y + 2 ** 38]));
  expect(life.generation).toBe(2 ** 40);
});

test.each([70n, 4096n])("at generation 2^%i, exact is right and the numbers say where to look", (exponent) => {
  const life = parseLife(GLIDER);
  life.step(2n ** exponent);
  const corner = 2n ** (exponent - 2n);
  const exact = { population: 5n, generation: 2n ** exponent, bounds: { x: corner, y: corner, width: 3n, height: 3n } };
  expect(life.exact).toEqual(exact);
  expect(Life.restore(life.snapshot()).exact).toEqual(exact);
  expect(() => life.generation).toThrow(/life\.exact\.generation/);
  expect(() => life.bounds).toThrow(RangeError);
  life.set(0, 0);
  expect([life.get(0, 0), life.population]).toEqual([true, 6]);
  life.step(4);
  expect(life.exact.bounds.x).toBe(corner + 1n);
});

test("a gun's population is exact beyond 2^64", () => {
  const life = parseLife(GOSPER_GUN);
  life.step(30n * 10n ** 25n);
  expect(life.exact.population).toBe(36n + 5n * 10n ** 25n);
  expect(() => life.population).toThrow(/life\.exact\.population/);
});

test("cells at the ends of the safe integers live like any others", () => {
  for (const method of ["auto", "direct"]) {
    const life = new Life({ method });
    const far = Number.MAX_SAFE_INTEGER - 1;
    for (const offset of [-1, 0, 1]) life.set(far + offset, -far);
    life.step(101);
    expect([...life.cells()]).toEqual([-1, 0, 1].map((offset) => [far, offset - far]));
  }
});

test("collecting garbage under a small cap changes no cell", () => {
  const region = { x: 0, y: 0, width: 200, height: 200 };
  const [capped, roomy] = [2 ** 20, undefined].map((maxMemoryBytes) => soup({ maxMemoryBytes }, 7, region));
  for (const life of [capped, roomy]) life.step(2 ** 30 + 12_345);
  expect(stateOf(capped)).toEqual(stateOf(roomy));
});

test("HashLife under the smallest cap agrees with the tiles, through many collections", () => {
  fc.assert(
    fc.property(seeds, fc.integer({ min: 256, max: 2000 }), (seed, generations) => {
      const region = { x: -150, y: -150, width: 300, height: 300 };
      const capped = soup({ maxMemoryBytes: 2 ** 20 }, seed, region);
      const direct = soup({ method: "direct" }, seed, region);
      leap(capped, generations);
      direct.step(generations);
      expect(stateOf(capped)).toEqual(stateOf(direct));
    }),
    { numRuns: 5 },
  );
});

test.each(["auto", "direct"])("a pattern that outgrows its cap stops whole, with the method %s", (method) => {
  const region = { x: 0, y: 0, width: 20, height: 20 };
  const capped = soup({ rule: "B2/S", method, maxMemoryBytes: 2 ** 20 }, 1, region);
  expect(() => capped.step(1e6)).toThrow(LimitError);
  expect(capped.generation).toBeGreaterThan(100);
  const roomy = soup({ rule: "B2/S" }, 1, region);
  roomy.step(capped.generation);
  expect(capped.exact).toEqual(roomy.exact);
  expect(asText(capped.read()) === asText(roomy.read())).toBe(true);
});

test("a step that would thrash at its cap for ever stops whole, and a short one still works", () => {
  const region = { x: 0, y: 0, width: 600, height: 600 };
  const [capped, roomy] = [2 ** 20, undefined].map((maxMemoryBytes) =>
    soup({ rule: "B35678/S5678", maxMemoryBytes }, 1, region, 0.5),
  );
  expect(() => capped.step(2 ** 50)).toThrow(LimitError);
  capped.step(3);
  roomy.step(capped.generation);
  expect(capped.exact).toEqual(roomy.exact);
});

test("chaos is left to the tiles, and its ash to HashLife", () => {
  const life = soup({}, 1, { x: 0, y: 0, width: 512, height: 512 });
  const isOnTiles = () => life.universe.enter().kernel.holdsTiles() === 1;
  life.step(500);
  expect(isOnTiles()).toBe(true);
  life.step(2 ** 30);
  expect(isOnTiles()).toBe(false);
});
