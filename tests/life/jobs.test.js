import { expect, test } from "vitest";
import { finish, runJob } from "../../src/core/job.ts";
import { Life, parseLife } from "../../src/life/index.ts";
import { stepLifeJob } from "../../src/life/jobs.ts";
import { tasks } from "../../src/life/tasks.ts";
import { asText, GLIDER, soup } from "./support.js";

const large = (edges) => soup({ width: 8001, height: 4099, edges });
const SAMPLE_ROWS = [0, 1024, 1365, 2048, 4097];
const sampleOf = (life) => [
  life.exact,
  ...SAMPLE_ROWS.map((y) => asText(life.read({ x: 0, y, width: 8001, height: 2 }))),
];

/** Runs a round as a worker would: on copies, in an instance of its own. */
function runRound({ task, plan, shardAt, collect }, shards) {
  const worker = tasks.find(({ name }) => name === task.name);
  const runner = finish(worker.prepare(worker.kernel.instantiate(), structuredClone(plan)));
  for (let index = 0; index < shards; index++) {
    const shard = structuredClone(shardAt(index));
    worker.check(plan, shard);
    collect(finish(runner.run(shard)), index);
  }
}

test.each([
  ["dead", undefined],
  ["wrap", 2],
  ["dead", 3],
])("bands give the cells that step does, with %s edges and %s threads", (edges, threads) => {
  const banded = large(edges);
  const whole = banded.clone();
  let done = 0;
  for (const round of stepLifeJob(banded, 301, threads)) {
    expect(round.shardCount).toBeGreaterThan(1);
    runRound(round, round.shardCount);
    expect(round.progress(round.shardCount).done).toBeGreaterThan(done);
    done = round.progress(round.shardCount).done;
  }
  whole.step(301);
  expect(done).toBe(301);
  expect(sampleOf(banded)).toEqual(sampleOf(whole));
});

test("a Job abandoned during a round leaves the board whole, at the generation that it reports", () => {
  const life = large("wrap");
  const whole = life.clone();
  const job = stepLifeJob(life, 400);
  const first = job.next().value;
  runRound(first, first.shardCount);
  runRound(job.next().value, 1);
  expect(life.generation).toBe(200);
  whole.step(200);
  expect(sampleOf(life)).toEqual(sampleOf(whole));
});

test("an edit during a round fails the Job, and is kept", () => {
  const life = large("dead");
  const job = stepLifeJob(life, 300);
  const round = job.next().value;
  runRound(round, round.shardCount);
  life.set(0, 0, true);
  expect(() => job.next()).toThrow(/changed while/);
  expect([life.generation, life.get(0, 0)]).toEqual([0, true]);
});

test("a vast board is cut into more bands than threads, unless there is one thread", () => {
  const life = new Life({ width: 32_768, height: 16_384 });
  const { shardCount, shardAt } = stepLifeJob(life, 100, 2).next().value;
  expect(shardCount).toBe(4);
  expect(shardAt(1).rows.length).toBeLessThan(20e6);
  expect(stepLifeJob(life, 100, 1).next().value.shardCount).toBe(0);
});

test("small boards and the plane are stepped on the calling thread, with pauses", () => {
  const plane = parseLife(GLIDER);
  runJob(stepLifeJob(plane, 2n ** 64n));
  expect(plane.exact.bounds.x).toBe(2n ** 62n);

  const board = soup({ width: 100, height: 100, method: "direct" });
  const { shardCount, progress } = stepLifeJob(board, 1e15).next().value;
  expect(shardCount).toBe(0);
  expect(progress(0)).toEqual({ done: board.generation, total: 1e15 });
});

test("the last progress of a step is its total, on any path", () => {
  const dead = new Life({ width: 8001, height: 4099 });
  for (const [life, total] of [
    [parseLife(GLIDER), 100],
    [soup({ width: 9, height: 9 }), 1],
    [dead, 1e9],
  ]) {
    let last;
    for (const round of stepLifeJob(life, total, 2)) {
      runRound(round, round.shardCount);
      last = round.progress(round.shardCount);
    }
    expect(last).toEqual({ done: total, total });
  }
});

test("a Job checks its arguments when it is made, and a worker checks its shards", () => {
  expect(() => stepLifeJob({}, 1)).toThrow(TypeError);
  expect(() => stepLifeJob(parseLife(GLIDER), -1)).toThrow(RangeError);
  const plan = { width: 10, wraps: false, birth: 8, survival: 12 };
  const band = { rows: new Uint8Array(48 * 4), above: 1, below: 1, generations: 1 };
  expect(() => tasks[0].check(plan, band)).not.toThrow();
  expect(() => tasks[0].check(plan, { ...band, rows: new Uint8Array(50) })).toThrow(RangeError);
  expect(() => tasks[0].check(plan, { ...band, above: 3 })).toThrow(RangeError);
});
