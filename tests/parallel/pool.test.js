import { spawn } from "node:child_process";
import { getEventListeners } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import * as plain from "tightloop";
import { createPool } from "tightloop/parallel";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { CALLS, comparable } from "../support/calls.js";
import { ending, until } from "../support/waiting.js";

const WORKER_FILE = createRequire(import.meta.url).resolve("tightloop/worker");
const ENDLESS = { samples: 1e15, seed: 1 };

/** A pool that ends with the test, and the workers that it has started. */
function watchedPool(threads, startWorker = () => new Worker(WORKER_FILE)) {
  const workers = [];
  const createWorker = () => workers[workers.push(startWorker()) - 1];
  const pool = createPool({ threads, createWorker });
  onTestFinished(() => pool.close());
  return { pool, workers };
}

function runScript(source) {
  return ending(spawn(process.execPath, ["--input-type=module", "-e", source]));
}

describe("gives the plain function's bits with 1, 2 and 5 threads", () => {
  const pools = [1, 2, 5].map((threads) => createPool({ threads }));
  afterAll(() => Promise.all(pools.map((pool) => pool.close())));

  test.each(CALLS)("%s %s", async (name, ...args) => {
    const expected = comparable(plain[name](...args));
    for (const pool of pools) expect(comparable(await pool[name](...args))).toEqual(expected);
  });

  test.each(["dead", "wrap"])("stepLife with %s edges", async (edges) => {
    const start = new plain.Life({ width: 4001, height: 4099, edges, rule: "B36/S23" });
    start.randomize({ seed: 7 });
    const expected = start.clone();
    expected.step(150);
    for (const pool of pools) {
      const life = start.clone();
      await pool.stepLife(life, 150);
      expect(life.generation).toBe(150);
      expect(Buffer.compare(life.read(), expected.read())).toBe(0);
    }
  });

  test("and its error", async () => {
    const args = ["sqrt(x - 1e-6)", { x: [0, 1] }, { samples: 5e7, method: "random", seed: 1 }];
    for (const pool of pools) {
      const error = await pool.integrate(...args).catch((thrown) => thrown);
      expect(error).toBeInstanceOf(RangeError);
      expect(() => plain.integrate(...args)).toThrow(error.message);
    }
  });
});

test("starts no thread until there is work for one", async () => {
  const { pool, workers } = watchedPool(2);
  expect(await pool.countQueens(6)).toBe(4);
  expect(workers).toHaveLength(0);
  expect(await pool.countQueens(15)).toBe(2_279_184);
  expect(workers).toHaveLength(2);
});

test("short calls start threads only once they add up", async () => {
  const { pool, workers } = watchedPool(2);
  const options = { samples: 1e7, seed: 1 };
  await pool.estimatePi(options);
  expect(workers).toHaveLength(0);
  for (let call = 0; call < 20; call++) await pool.estimatePi(options);
  expect(workers).not.toHaveLength(0);
});

test.each(CALLS)("progress of %s %s rises to its total", async (name, ...args) => {
  const { pool } = watchedPool(2);
  const shares = [];
  const onProgress = ({ done, total }) => shares.push(done / total);
  const hasOptions = typeof args.at(-1) === "object";
  await pool[name](...(hasOptions ? args.slice(0, -1) : args), { ...(hasOptions && args.at(-1)), onProgress });
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);
});

test("a cancelled call rejects with the reason, and its thread is free for the next", async () => {
  const { pool, workers } = watchedPool(1);
  const controller = new AbortController();
  const reason = new Error("enough");
  const call = pool.countQueens(25, { method: "backtrack", signal: controller.signal });
  await until(() => workers.length === 1);
  controller.abort(reason);
  await expect(call).rejects.toBe(reason);
  expect(await pool.countQueens(14)).toBe(365_596);
  expect(workers).toHaveLength(1);
});

test("a signal that is aborted already starts nothing", async () => {
  const { pool, workers } = watchedPool(1);
  await expect(pool.countQueens(18, { signal: AbortSignal.abort("no") })).rejects.toBe("no");
  expect(workers).toHaveLength(0);
});

test("a cancelled stepLife leaves the board whole at the generation that it reports", async () => {
  const { pool } = watchedPool(2);
  const life = new plain.Life({ width: 4096, height: 4096 });
  life.randomize({ seed: 1 });
  const expected = life.clone();
  const controller = new AbortController();
  const onProgress = () => life.generation > 0 && controller.abort();
  await expect(pool.stepLife(life, 1e9, { signal: controller.signal, onProgress })).rejects.toThrow(/abort/);
  expected.step(life.generation);
  expect(Buffer.compare(life.read(), expected.read())).toBe(0);
});

test("short calls finish beside an endless one, which close then rejects", async () => {
  const { pool } = watchedPool(1);
  const endless = pool.estimatePi(ENDLESS).catch((error) => error);
  const counts = await Promise.all(Array.from({ length: 40 }, (_, i) => pool.countQueens(12 + (i % 2))));
  expect(counts).toEqual(counts.map((_, i) => (i % 2 ? 73_712 : 14_200)));
  await Promise.all([pool.close(), pool.close()]);
  expect((await endless).message).toMatch(/closed/);
  await expect(pool.countQueens(8)).rejects.toThrow(/closed/);
});

test("more calls at once than a process has room for WASM instances all get their answer", async () => {
  const { pool } = watchedPool(1);
  const counts = await Promise.all(Array.from({ length: 20_000 }, () => pool.countQueens(6)));
  expect(new Set(counts)).toEqual(new Set([4]));
});

test("calls of several rounds keep their bits when they outnumber the tables that a thread holds", async () => {
  const { pool } = watchedPool(2);
  const calls = Array.from({ length: 80 }, (_, seed) => ({ tolerance: 2e-3, seed }));
  expect(await Promise.all(calls.map((each) => pool.estimatePi(each)))).toEqual(calls.map(plain.estimatePi));
});

test("calls share a signal through one listener, which goes with the last of them", async () => {
  const { pool } = watchedPool(1);
  const controller = new AbortController();
  const { signal } = controller;
  await pool.countQueens(6, { signal });
  expect(getEventListeners(signal, "abort")).toHaveLength(0);
  const calls = Array.from({ length: 20 }, () => pool.estimatePi({ ...ENDLESS, signal }).catch((reason) => reason));
  await pool.countQueens(6, { signal });
  expect(getEventListeners(signal, "abort")).toHaveLength(1);
  controller.abort("enough");
  expect(new Set(await Promise.all(calls))).toEqual(new Set(["enough"]));
});

test("a worker that dies has its shards run again", async () => {
  const { pool, workers } = watchedPool(2);
  const options = { samples: 2e9, seed: 9 };
  const result = await pool.estimatePi({ ...options, onProgress: () => workers[0].terminate() });
  expect(workers).toHaveLength(3);
  expect(result).toEqual(plain.estimatePi(options));
});

test("a shard whose workers keep dying rejects with the cause", async () => {
  const { pool } = watchedPool(1, () => new Worker("throw new Error('out of luck')", { eval: true }));
  await expect(pool.countQueens(15)).rejects.toMatchObject({ cause: { message: "out of luck" } });
});

test("an onProgress that throws rejects its call alone", async () => {
  const { pool } = watchedPool(2);
  const onProgress = () => JSON.parse("{");
  await expect(pool.estimatePi({ ...ENDLESS, onProgress })).rejects.toThrow(SyntaxError);
  expect(await pool.countQueens(13)).toBe(73_712);
});

test("a busy pool keeps Node alive, and an idle one does not", async () => {
  const source = `import { createPool } from "tightloop/parallel"; createPool().countQueens(16).then(console.log);`;
  expect(await runScript(source)).toMatchObject({ status: 0, stdout: expect.stringContaining("14772512"), stderr: "" });
});

test.each([
  [(pool) => pool.integrate((x) => x, { x: [0, 1] }), TypeError, /JS function cannot be sent/],
  [(pool) => pool.countQueens(99), RangeError, /99/],
  [(pool) => pool.countQueens(8, { uniq: true }), TypeError, /uniq/],
  [(pool) => pool.nthPrime(8, { method: "sieve" }), TypeError, /method/],
  [(pool) => pool.countQueens(8, { signal: true }), TypeError, /signal/],
  [(pool) => pool.countQueens(8, { onProgress: 1 }), TypeError, /onProgress/],
])("rejects %s", async (call, kind, message) => {
  const error = await call(watchedPool(1).pool).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(kind);
  expect(error.message).toMatch(message);
});

test.each([0, 1.5, Number.NaN, "2", 1e6])("refuses %s threads", (threads) => {
  expect(() => createPool({ threads })).toThrow(/threads must be/);
});
