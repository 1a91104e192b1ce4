import type { ChildProcess } from "node:child_process";
import { countPrimes, countQueens, estimatePi, integrate, Life } from "tightloop";
import { createPool, type Pool, type Runner } from "tightloop/parallel";
import { cold, type Measurement, type Race, time, timeAsync } from "../race.js";
import { throughRedis } from "../redis.js";
import { onTwoThreads } from "../threads.js";

function scaling(work: string, plain: () => number, pooled: (pool: Pool) => Promise<number>): Race {
  return {
    work: `Two threads: ${work}`,
    ours: onTwoThreads(pooled),
    peer: cold("plain", plain),
    target: 1.8,
    rounds: 3,
  };
}

function soup(): Life {
  const life = new Life({ width: 8192, height: 8192 });
  life.randomize({ seed: 1 });
  return life;
}

const SIEVE = { method: "sieve" } as const;
const GOURDON = 5n * 10n ** 16n;
const PI = { samples: 1e10, seed: 1 };
const GAUSSIAN = [
  "exp(-x^2 - y^2 - z^2)",
  { x: [0, 1], y: [0, 1], z: [0, 1] },
  { samples: 1e9, seed: 1 },
] satisfies Parameters<typeof integrate>;
/** About 20 s on one thread. */
const longWork = async (runner: Runner): Promise<number> => (await runner.estimatePi({ samples: 8e10, seed: 1 })).hits;

/** From killing a worker to the end of a call that is too short to matter beside the wait. */
async function recovery(cluster: Runner, [doomed]: ChildProcess[]): Promise<Measurement> {
  let killedAt = 0;
  function onProgress(): void {
    killedAt ||= performance.now();
    doomed.kill("SIGKILL");
  }
  await cluster.estimatePi({ samples: 4e9, seed: 1, onProgress });
  return { seconds: (performance.now() - killedAt) / 1000 };
}

export const races: Race[] = [
  scaling(
    "queens 19",
    () => countQueens(19),
    (pool) => pool.countQueens(19),
  ),
  scaling(
    "sieve to 5e10",
    () => countPrimes(5e10, SIEVE),
    (pool) => pool.countPrimes(5e10, SIEVE),
  ),
  scaling(
    "π(5e16) by Gourdon's method",
    () => Number(countPrimes(GOURDON)),
    async (pool) => Number(await pool.countPrimes(GOURDON)),
  ),
  scaling(
    "pi, 1e10 points",
    () => estimatePi(PI).hits,
    async (pool) => (await pool.estimatePi(PI)).hits,
  ),
  scaling(
    "a Gaussian, 1e9 points",
    () => integrate(...GAUSSIAN).value,
    async (pool) => (await pool.integrate(...GAUSSIAN)).value,
  ),
  {
    work: "Two threads: Life 8192², 1000 generations",
    ours: {
      name: "two threads",
      async measure() {
        const life = soup();
        return timeAsync(() =>
          createPool({ threads: 2 })
            .stepLife(life, 1000)
            .then(() => life.population),
        );
      },
    },
    peer: {
      name: "plain",
      measure() {
        const life = soup();
        return time(() => {
          life.step(1000);
          return life.population;
        });
      },
    },
    target: 1.6,
    rounds: 3,
  },
  {
    work: "Two one-thread workers through Redis: pi, 8e10 points",
    ours: throughRedis((cluster) => timeAsync(() => longWork(cluster))),
    peer: onTwoThreads(longWork),
    target: 0.9,
    rounds: 3,
    slow: true,
  },
  { work: "A killed worker's shards run again", ours: throughRedis(recovery), target: "15 s", rounds: 3 },
];
