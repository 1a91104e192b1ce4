// Past the largest default size the expected answer is the product's own, so here the product is made to miscount.
import { expect, test, vi } from "vitest";
import { compare, workloads } from "../../src/compare/index.ts";

vi.mock("../../src/primes/index.ts", async (original) => ({ ...(await original()), countPrimes: () => 7 }));

const SIZE = workloads.primes.sizes[2] + 1;

test("a product that disagrees with a lower rung fails the run, at a size where it is the reference", async () => {
  const cases = [{ workload: "primes", size: SIZE }];
  const { ok, results } = await compare({ cases, engines: ["wasm"], budgetMs: 60_000, isolate: false });
  expect(results[0]).toMatchObject({ status: "failed", reason: "wrong answer: got 16252325, expected 7" });
  expect(ok).toBe(false);
});

test("and it fails that rung's check in another harness", () => {
  const { run, check } = workloads.primes.prepare({ engine: "wasm", size: SIZE });
  expect(() => check(run())).toThrow("wrong answer: got 16252325, expected 7");
});
