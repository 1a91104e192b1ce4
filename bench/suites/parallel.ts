import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { countPrimes, countQueens, estimatePi, integrate, Life } from "tightloop";
import { connectCluster } from "tightloop/cluster";
import { createPool, type Pool, type Runner } from "tightloop/parallel";
import { needs } from "../peers.js";
import { cold, type Entrant, type Race, time, timeAsync } from "../race.js";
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

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

const throughRedis = (work: (runner: Runner) => Promise<number>): Entrant => ({
  name: "two workers",
  missing: needs("redis-server", "Redis: apt install redis-server"),
  async measure() {
    const port = await freePort();
    const url = `redis://127.0.0.1:${port}`;
    const folder = mkdtempSync(join(tmpdir(), "tightloop-"));
    const server = spawn("redis-server", [
      "--port",
      `${port}`,
      "--bind",
      "127.0.0.1",
      "--appendonly",
      "yes",
      "--dir",
      folder,
    ]);
    await new Promise((resolve) => server.stdout.on("data", (log) => log.includes("Ready") && resolve(null)));
    const workers = [1, 2].map(() => spawn(process.execPath, ["dist/cli.js", "worker", "--redis", url, "-t", "1"]));
    try {
      await Promise.all(workers.map((worker) => once(worker.stderr, "data")));
      const cluster = await connectCluster(url);
      return await timeAsync(() => work(cluster)).finally(() => cluster.close());
    } finally {
      for (const child of [...workers, server]) child.kill("SIGKILL");
      rmSync(folder, { recursive: true });
    }
  },
});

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
    ours: throughRedis(longWork),
    peer: onTwoThreads(longWork),
    target: 0.9,
    rounds: 3,
    slow: true,
  },
];
