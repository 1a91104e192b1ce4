import { type Case, compare, compareEach, workloads } from "tightloop/compare";
import type { Entrant, Race } from "../race.js";

const WORKLOADS = ["life", "primes", "queens", "pi"] as const;

/** Work that takes next to no time, so that what is timed is the harness. */
function tinyCases(count: number): Case[] {
  return Array.from({ length: count }, (_, seed) => ({ workload: WORKLOADS[seed % 4], size: 4, seed }));
}

/** The time for a case on all engines, and the harness's resident memory at the end. */
function costPerCase(count: number): Entrant {
  return {
    name: "compareEach",
    async measure() {
      const start = performance.now();
      for await (const results of compareEach({ cases: tinyCases(count), budgetMs: 0 })) {
        if (results.some(({ status }) => status !== "ok")) throw new Error(`${results[0].caseId} did not run`);
      }
      return { seconds: (performance.now() - start) / 1000 / count, memoryBytes: process.memoryUsage.rss() };
    },
  };
}

/** One side of a comparison between the js rung, and a contender that calls that rung so many times. */
function repeatedRung(calls: number): Entrant {
  const source = `import { workloads } from "${import.meta.resolve("tightloop/compare")}";
    let run;
    export function queens({ size }) {
      run ??= workloads.queens.prepare({ engine: "js", size }).run;
      ${"run();".repeat(calls - 1)}
      return run();
    }`;
  return reading({ engines: [], contenders: { mine: `data:text/javascript,${encodeURIComponent(source)}` } });
}

/** The warm time that compare reports for its one engine. */
function reading(options: Parameters<typeof compare>[0]): Entrant {
  return {
    name: "the js rung",
    async measure() {
      const { results } = await compare({
        ...options,
        cases: [{ workload: "queens", size: workloads.queens.sizes[0] }],
      });
      return { seconds: Number(results[0].medianMs) / 1000 };
    },
  };
}

export const races: Race[] = [
  { work: "The harness, for each of 1,000 cases", ours: costPerCase(1000), target: "under 20 ms", rounds: 1 },
  {
    work: "The harness, for each of 10,000 cases",
    ours: costPerCase(10_000),
    target: "the same memory",
    rounds: 1,
    slow: true,
  },
  {
    work: "An engine against itself",
    ours: repeatedRung(1),
    peer: reading({ engines: ["js"] }),
    target: "about 1×",
    rounds: 3,
  },
  {
    work: "An engine given twice the work",
    ours: repeatedRung(2),
    peer: reading({ engines: ["js"] }),
    target: "about 0.5×",
    rounds: 3,
  },
  {
    work: "The default comparison",
    ours: {
      name: "compare",
      async measure() {
        const start = performance.now();
        const { ok } = await compare();
        if (!ok) throw new Error("an engine failed");
        return { seconds: (performance.now() - start) / 1000 };
      },
    },
    target: "about 15 s",
    rounds: 1,
  },
];
