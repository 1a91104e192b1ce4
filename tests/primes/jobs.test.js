import { describe, expect, test } from "vitest";
import { finish, runJob } from "../../src/core/job.ts";
import { nthPrimeAfter } from "../../src/primes/index.ts";
import { countPrimesJob, nthPrimeJob, primeArrayJob } from "../../src/primes/jobs.ts";
import { tasks } from "../../src/primes/tasks.ts";
import { assertSameList, primesByTesting } from "./reference.js";

/** Runs a Job as two workers might: on copies of the shards, each checked, and last first. */
function runAsWorkers(job) {
  const fractions = [];
  let mostShards = 0;
  let step = job.next();
  for (; !step.done; step = job.next()) {
    const round = step.value;
    expect(tasks).toContain(round.task);
    const plan = structuredClone(round.plan);
    const workers = [0, 1].map(() => finish(round.task.prepare(round.task.kernel.instantiate(), plan)));
    const results = [];
    for (let i = round.shardCount - 1; i >= 0; i--) {
      const shard = structuredClone(round.shardAt(i));
      round.task.check(plan, shard);
      results[i] = structuredClone(finish(workers[i % 2].run(shard)));
    }
    const note = (collected) => {
      const { done, total } = round.progress?.(collected) ?? { done: collected, total: round.shardCount };
      fractions.push(done / total);
    };
    results.forEach((result, i) => {
      round.collect(result, i);
      note(i + 1);
    });
    if (round.shardCount === 0) note(0);
    mostShards = Math.max(mostShards, round.shardCount);
  }
  return { result: step.value, fractions, mostShards };
}

describe("Jobs", () => {
  test.each([
    ["a count by Gourdon's method", () => countPrimesJob(1e14)],
    ["a difference of two counts", () => countPrimesJob(1e12, 1e13)],
    ["a count by sieving", () => countPrimesJob(2.6e9, { method: "sieve" })],
    ["a count of twins", () => countPrimesJob(2e8, { tuplet: 2 })],
    ["an array", () => primeArrayJob(10n ** 9n, 10n ** 9n + 9n * 10n ** 6n)],
    ["an array that is counted first", () => primeArrayJob(7, 1e8)],
    ["an nth prime", () => nthPrimeJob(1e12)],
  ])("%s has shards that run anywhere in any order, and a progress that rises to the end", (_, makeJob) => {
    const { result, fractions, mostShards } = runAsWorkers(makeJob());
    const expected = runJob(makeJob());
    if (ArrayBuffer.isView(expected)) assertSameList(result, expected);
    else expect(result).toBe(expected);
    expect(mostShards).toBeGreaterThan(1);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions.at(-1)).toBe(1);
  });

  test("an array that is decoded after its last shard pauses meanwhile", () => {
    const { fractions, mostShards } = runAsWorkers(primeArrayJob(1e13, 1e13 + 1e8));
    expect(fractions.length - mostShards).toBeGreaterThan(5);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  });

  test("arguments are checked when a Job is made", () => {
    for (const makeJob of [countPrimesJob, primeArrayJob, nthPrimeJob]) expect(() => makeJob(-1)).toThrow(RangeError);
  });

  test("the widest range is cut up lazily, into windows that meet", () => {
    const stop = 2n ** 64n - 1n;
    for (const tuplet of [1, 2]) {
      const round = countPrimesJob(29n, stop, { method: "sieve", tuplet }).next().value;
      const [first, second, last] = [0, 1, round.shardCount - 1].map(round.shardAt);
      expect([first.start, second.start, last.stop]).toEqual([29n, first.stop + 1n, stop]);
      for (const shard of [first, second, last]) round.task.check(round.plan, shard);
    }
  });

  test.each([
    ["primes.count", { tuplet: 7 }, { start: 0n, stop: 9n }],
    ["primes.count", { tuplet: 1 }, { start: 9n, stop: 0n }],
    ["primes.count", { tuplet: 1 }, { start: 0n, stop: 2n ** 32n }],
    ["primes.count", { tuplet: 1 }, { start: 0, stop: 9 }],
    ["primes.bitmap", { tuplet: 1 }, { start: 0n, stop: 2n ** 31n }],
    ["primes.bitmap", { tuplet: 1 }, null],
    ["primes.gourdon", { x: 100n }, { term: "easy", part: 0, parts: 1 }],
    ["primes.gourdon", { x: 1e9 }, { term: "easy", part: 0, parts: 1 }],
    ["primes.gourdon", { x: 10n ** 9n }, { term: "easy", part: 1, parts: 1 }],
    ["primes.gourdon", { x: 10n ** 9n }, { term: "other", part: 0, parts: 1 }],
  ])("%s refuses a shard that no Job makes (%#)", (name, plan, shard) => {
    expect(() => tasks.find((task) => task.name === name).check(plan, shard)).toThrow(/must be/);
  });
});

describe("the nth prime after a start", () => {
  test.each([0n, 100n, 2n ** 53n - 500n, 2n ** 64n - 1001n])("counts from just above %i", (after) => {
    const found = primesByTesting(after + 1n, after + 1000n);
    expect(found.map((_, i) => nthPrimeAfter(i + 1, after))).toEqual(found);
  });

  test("a far one is counted up to", () => {
    expect(nthPrimeAfter(50_847_534 - 78_498, 1e6)).toBe(999_999_937);
    expect(nthPrimeAfter(241_295, 10n ** 18n)).toBe(
      primesByTesting(10n ** 18n + 9_999_000n, 10n ** 18n + 10n ** 7n).at(-1),
    );
  });

  test("numbers are never rounded", () => {
    expect(() => nthPrimeAfter(1, 2 ** 53 - 111)).toThrow(/above 9007199254740881 is past 2\^53 - 1/);
    expect(nthPrimeAfter(1n, 2 ** 53 - 111)).toBe(2n ** 53n + 5n);
  });

  test("one past 2^64 is refused", () => {
    expect(() => nthPrimeAfter(4, 2n ** 64n - 100n)).toThrow(/fewer than 4 primes/);
    expect(() => nthPrimeAfter(30_000, 2n ** 64n - 10n ** 6n)).toThrow(/fewer than/);
    expect(() => nthPrimeAfter(4n * 10n ** 17n, 2n ** 63n)).toThrow(/fewer than/);
  });
});
