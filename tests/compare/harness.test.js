// The harness as it is built, since its engines are processes that run the bundle.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as asc from "assemblyscript/asc";
import { describe, expect, test } from "vitest";
import { compare, compareEach } from "../../dist/compare.js";
import { scratchFolder } from "../support/cli.js";
import { COUNT_PRIMES, moduleOf } from "./support.js";

const PRIMES = { workload: "primes", size: 1000 };
const QUEENS = { workload: "queens", size: 6 };
const quickly = (options) => compare({ cases: [PRIMES], engines: ["js"], budgetMs: 0, ...options });

describe("the ladder", () => {
  test.each([true, false])("gives one answer on every rung of every workload, with isolate: %s", async (isolate) => {
    const cases = [{ workload: "life", size: 20, seed: 5 }, PRIMES, QUEENS, { workload: "pi", size: 10_000 }];
    const { ok, results } = await compare({ cases, budgetMs: 0, isolate });
    const checksums = (name) => results.filter(({ workload }) => workload === name).map(({ checksum }) => checksum);
    expect(ok).toBe(true);
    expect(checksums("life")).toEqual(Array(5).fill(expect.stringMatching(/^[0-9a-f]{8}$/)));
    expect(new Set(checksums("life")).size).toBe(1);
    expect(checksums("primes")).toEqual(Array(5).fill(168));
    expect(checksums("queens")).toEqual(Array(6).fill(4));
    expect(checksums("pi")).toEqual(Array(5).fill(expect.closeTo(Math.PI, 0.5)));
  });

  test("reports raw samples, stable ids, the machine, and each rung's step on the one below", async () => {
    const seen = [];
    const report = await compare({ cases: [QUEENS], budgetMs: 0, onResult: (result) => seen.push(result) });
    expect(report).toMatchObject({
      schemaVersion: 1,
      machine: { runtime: expect.stringContaining(process.versions.v8) },
    });
    expect(seen).toEqual(report.results);
    expect(seen.map(({ id, step, changesAlgorithm }) => [id, step?.against, changesAlgorithm])).toEqual([
      ["queens/6/1/textbook", undefined, false],
      ["queens/6/1/js", "textbook", true],
      ["queens/6/1/wasm", "js", false],
      ["queens/6/1/simd-backtrack", "wasm", true],
      ["queens/6/1/simd", "simd-backtrack", true],
      ["queens/6/1/threads", "simd", false],
    ]);
    for (const { samplesMs, medianMs } of seen) expect(samplesMs.toSorted((a, b) => a - b)[2]).toBe(medianMs);
    expect(JSON.parse(JSON.stringify(report))).toEqual(report);
  });

  test("leaves out and marks a rung that is too slow for a size, or cannot take it", async () => {
    const { ok, results } = await quickly({ cases: [{ workload: "queens", size: 24 }], engines: ["textbook", "js"] });
    expect(ok).toBe(true);
    expect(results).toMatchObject([
      { status: "skipped", medianMs: null, reason: expect.stringMatching(/^too slow/) },
      { status: "skipped", reason: "its largest size is 18" },
    ]);
  });

  test("starts new processes for each case when the budget allows, and reuses them when not", async () => {
    const freshness = async (budgetMs) =>
      (await quickly({ cases: [PRIMES, PRIMES], budgetMs })).results.map(({ fresh }) => fresh);
    expect(await freshness(1600)).toEqual([true, true]);
    expect(await freshness(10)).toEqual([true, false]);
  });

  test("goes on after a case that is not valid", async () => {
    const { ok, results } = await quickly({ cases: [{ workload: "queens", size: 99 }, null, PRIMES] });
    expect(ok).toBe(false);
    expect(results.map(({ status }) => status)).toEqual(["failed", "failed", "ok"]);
    expect(results[0].reason).toBe("size must be an integer from 0 to 25, got 99");
  });

  test("compareEach yields case by case", async () => {
    const ids = [];
    for await (const results of compareEach({ cases: [PRIMES, QUEENS], engines: ["js", "simd"], budgetMs: 0 })) {
      ids.push(results.map(({ id }) => id));
    }
    expect(ids).toEqual([
      ["primes/1000/1/js", "primes/1000/1/simd"],
      ["queens/6/1/js", "queens/6/1/simd"],
    ]);
  });
});

describe("contenders", () => {
  test("are timed under the same check, and each fails alone", async () => {
    const contenders = {
      right: moduleOf(COUNT_PRIMES),
      promising: moduleOf("export default async () => 168n"),
      wrong: moduleOf("export const primes = () => 169"),
      "wrong-later": moduleOf("let calls = 0; export const primes = () => (calls++ ? 0 : 168)"),
      throwing: moduleOf("export function primes() { throw new Error('no luck') }"),
      dying: moduleOf("export const primes = () => process.exit(7)"),
      empty: moduleOf(""),
      elsewhere: moduleOf("export const queens = () => 4"),
    };
    const { ok, results } = await quickly({ cases: [PRIMES, PRIMES], contenders });
    expect(ok).toBe(false);
    const outcomes = [
      { engine: "js", status: "ok" },
      { engine: "right", checksum: 168, step: { against: "js" } },
      { engine: "promising", checksum: 168, step: { against: "js" } },
      { status: "failed", medianMs: null, reason: "wrong answer: got 169, expected 168" },
      { status: "failed", reason: "wrong answer: got 0, expected 168" },
      { status: "failed", reason: "no luck" },
      { status: "failed", reason: "its process ended with code 7" },
      { status: "failed", reason: expect.stringContaining("must export") },
      { status: "skipped", reason: "it exports no function primes" },
    ];
    expect(results).toMatchObject([...outcomes, ...outcomes]);
  });

  test("are checked even when no rung runs beside them", async () => {
    const contenders = { wrong: moduleOf("export default ({ cells }) => cells ?? 3") };
    const cases = [{ workload: "life", size: 16 }, PRIMES, { workload: "pi", size: 1e4 }];
    const { results } = await quickly({ cases, engines: [], contenders });
    expect(results.map(({ reason }) => reason)).toEqual(Array(3).fill(expect.stringMatching(/^wrong answer/)));
  });

  test("each run in a process of their own, taking turns", async () => {
    const log = join(scratchFolder(), "log");
    const logging = (name) =>
      moduleOf(`import { appendFileSync } from "node:fs";
        export function primes() { appendFileSync(${JSON.stringify(log)}, "${name}" + process.pid + " "); return 168; }`);
    await quickly({ engines: [], contenders: { a: logging("a"), b: logging("b") } });
    const calls = readFileSync(log, "utf8").trim().split(" ");
    expect(new Set([process.pid, ...calls.map((call) => Number(call.slice(1)))]).size).toBe(3);
    expect(calls.filter((call, i) => call !== calls[i - 1]).length).toBeGreaterThanOrEqual(9);
  });

  test("may be WASM, with Life's cells copied in and out", async () => {
    const { binary } = await asc.compileString(
      `export function allocate(bytes: i32): usize { return heap.alloc(bytes); }
       export function life(cells: usize, size: i32, generations: i32): void { memory.fill(cells, 0, size * size); }
       export function queens(n: i32): i32 { return n - 2; }`,
      { runtime: "stub" },
    );
    const path = join(scratchFolder(), "mine.wasm");
    writeFileSync(path, binary);
    // Any one cell dies, and so clearing the board is right only there.
    const cases = [{ workload: "life", size: 1, seed: 3 }, { workload: "life", size: 30 }, QUEENS, PRIMES];
    const { results } = await quickly({ cases, engines: [], contenders: { mine: path } });
    expect(results.map(({ status }) => status)).toEqual(["ok", "failed", "ok", "skipped"]);
  });
});

describe("a signal", () => {
  test("stops even an engine that never returns", async () => {
    const contenders = { stuck: moduleOf("export function primes() { for (;;); }") };
    const signal = AbortSignal.timeout(400);
    await expect(quickly({ contenders, signal })).rejects.toMatchObject({ name: "TimeoutError" });
  });

  test("that is already aborted starts nothing", async () => {
    await expect(quickly({ signal: AbortSignal.abort("enough") })).rejects.toBe("enough");
  });
});

test.each([
  [{ cases: [{ workload: "chess", size: 8 }] }, RangeError, /workload must be one of "life"/],
  [{ cases: [{ workload: "pi", size: 1.5 }] }, RangeError, /size must be an integer from 1/],
  [{ cases: [{ workload: "pi", size: "9" }] }, TypeError, /size/],
  [{ cases: [{ ...PRIMES, seed: -1 }] }, RangeError, /seed/],
  [{ cases: PRIMES }, TypeError, /cases must be an array/],
  [{ engines: ["rust"] }, RangeError, /engine must be one of/],
  [{ engines: ["simd-backtrack"] }, RangeError, /one that runs primes/],
  [{ budgetMs: Number.NaN }, RangeError, /budgetMs/],
  [{ contenders: { js: "mine.js" } }, RangeError, /contender's name/],
  [{ contenders: { mine: () => 1 } }, TypeError, /module's URL/],
  [{ budget: 5 }, TypeError, /unknown key "budget"/],
])("%j is refused at once", async (options, kind, message) => {
  await expect(quickly(options)).rejects.toThrow(kind);
  expect(() => compareEach({ cases: [PRIMES], ...options })).toThrow(message);
});
