import { Bench } from "tinybench";
import { expect, test } from "vitest";
import { workloads } from "../../src/compare/index.ts";

const SIZES = { life: [1, 37], primes: [0, 12_345], queens: [0, 7], pi: [1, 100_000] };
const rungs = Object.entries(workloads).flatMap(([name, { engines }]) => engines.map((engine) => [name, engine]));

test.each(rungs)("%s on %s passes its check each time, and leaves its input alone", async (name, engine) => {
  for (const size of SIZES[name]) {
    const { input, run, check } = workloads[name].prepare({ engine, size, seed: 2 ** 40 + 3 });
    const before = structuredClone(input);
    for (let i = 0; i < 3; i++) check(await run());
    expect(input).toEqual(before);
  }
});

test("check refuses a wrong answer", () => {
  const prepare = (name, size) => workloads[name].prepare({ engine: "simd", size });
  const life = prepare("life", 37);
  const cells = life.run();
  cells[700] ^= 1;
  expect(() => life.check(cells)).toThrow(/wrong answer/);
  expect(() => life.check(undefined)).toThrow(/wrong answer/);
  expect(() => prepare("primes", 100).check(26)).toThrow("wrong answer: got 26, expected 25");
  expect(() => prepare("queens", 8).check("92")).toThrow('wrong answer: got "92", expected 92');
  expect(() => prepare("pi", 1e6).check(3.16)).toThrow(/expected 3.14159\d* ± 0.0099/);
  expect(() => prepare("pi", 1e6).check(Number.NaN)).toThrow(/wrong answer/);
});

test("a seed picks the soup, of which half is alive", () => {
  const soup = (seed) => workloads.life.prepare({ engine: "js", size: 100, seed }).input.cells;
  expect(soup(7)).toEqual(soup(7));
  expect(soup(7)).not.toEqual(soup(8));
  expect(soup(7).reduce((sum, cell) => sum + cell, 0) / 1e4).toBeCloseTo(0.5, 1);
});

test("rungs that are prepared together do not disturb each other", () => {
  const prepared = ["js", "wasm", "simd"].flatMap((engine) =>
    [20, 90].map((size) => workloads.life.prepare({ engine, size })),
  );
  const answers = prepared.map(({ run }) => run());
  for (const [i, { check }] of prepared.entries()) expect(() => check(answers[i])).not.toThrow();
});

test("tinybench takes any rung as it comes", async () => {
  const bench = new Bench({ time: 1, iterations: 2, warmup: false, throws: true });
  for (const engine of workloads.queens.engines) bench.add(engine, workloads.queens.prepare({ engine, size: 6 }).run);
  expect((await bench.run()).map(({ result }) => result.state)).toEqual(Array(6).fill("completed"));
});

test("prepare refuses what a rung cannot do", () => {
  expect(() => workloads.pi.prepare({ engine: "simd-backtrack", size: 9 })).toThrow(/engine must be one of/);
  expect(() => workloads.queens.prepare({ engine: "js", size: 19 })).toThrow("from 0 to 18, got 19");
  expect(() => workloads.life.prepare({ engine: "js", size: 1e6 })).toThrow(RangeError);
  expect(() => workloads.life.prepare()).toThrow(TypeError);
});
