import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { Redis } from "ioredis";
import { onTestFinished } from "vitest";
import { CLI, scratchFolder } from "../support/cli.js";
import { until } from "../support/waiting.js";

export const PASSWORD = "hunter2-sesame";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function kill(child) {
  if (child.kill("SIGKILL")) await once(child, "exit");
}

/** A process that ends with the test. `said` gathers what it prints. */
function start(program, args) {
  const child = Object.assign(spawn(program, args), { said: "" });
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (child.said += data));
  onTestFinished(() => kill(child));
  return child;
}

export const startCommand = (line) => start(process.execPath, [CLI, ...line.split(" ")]);

/** The test's own redis-server, on loopback, with a password and an append-only file. */
export async function startRedis() {
  const port = await freePort();
  const settings = { port, bind: "127.0.0.1", dir: scratchFolder(), appendonly: "yes", requirepass: PASSWORD };
  async function startServer() {
    const server = start(
      "redis-server",
      Object.entries(settings).flatMap(([name, value]) => [`--${name}`, value]),
    );
    await until(() => server.said.includes("Ready to accept"));
    return server;
  }
  let server = await startServer();
  const url = `redis://:${PASSWORD}@127.0.0.1:${port}`;
  const client = new Redis(url, { maxRetriesPerRequest: null }).on("error", () => {});
  onTestFinished(() => client.disconnect());

  return {
    url,
    client,
    stop: () => kill(server),
    freeze: () => server.kill("SIGSTOP"),
    async restart() {
      await kill(server);
      server = await startServer();
    },
    async startWorker() {
      const worker = startCommand(`worker --redis ${url} -t 1`);
      await until(() => worker.said.includes("Working for"));
      return worker;
    },
    /** How many batches have their result in Redis. */
    async finishedBatches() {
      const [ledger] = await client.keys("tightloop:results:*");
      return ledger ? (await client.hkeys(ledger)).filter((field) => field !== "wanted").length : 0;
    },
    /** Every key but those of the empty queue itself. */
    async leftovers() {
      return (await client.keys("*")).filter(
        (key) => !/^bull:tightloop:(meta|id|events|marker|stalled-check)$/.test(key),
      );
    },
  };
}
