// A cluster of two one-thread workers, on a Redis of its own.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connectCluster, type Runner } from "tightloop/cluster";
import { needs } from "./peers.js";
import type { Entrant, Measurement } from "./race.js";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export const throughRedis = (measure: (cluster: Runner, workers: ChildProcess[]) => Promise<Measurement>): Entrant => ({
  name: "two workers",
  missing: needs("redis-server", "Redis: apt install redis-server"),
  async measure() {
    const port = await freePort();
    const url = `redis://127.0.0.1:${port}`;
    const folder = mkdtempSync(join(tmpdir(), "tightloop-"));
    const server = spawn("redis-server", `--port ${port} --bind 127.0.0.1 --appendonly yes`.split(" "), {
      cwd: folder,
    });
    await new Promise((resolve) => server.stdout.on("data", (log) => log.includes("Ready") && resolve(null)));
    const workers = [1, 2].map(() => spawn(process.execPath, ["dist/cli.js", "worker", "--redis", url, "-t", "1"]));
    try {
      await Promise.all(workers.map((worker) => once(worker.stderr, "data")));
      const cluster = await connectCluster(url);
      return await measure(cluster, workers).finally(() => cluster.close());
    } finally {
      for (const child of [...workers, server]) child.kill("SIGKILL");
      rmSync(folder, { recursive: true });
    }
  },
});
