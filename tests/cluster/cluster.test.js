import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { inspect } from "node:util";
import { Queue } from "bullmq";
import * as plain from "tightloop";
import { connectCluster, startWorker } from "tightloop/cluster";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { encode } from "../../src/cluster/encoding.ts";
import { Ledger } from "../../src/cluster/ledger.ts";
import { version } from "../../src/core/version.ts";
import { CALLS, comparable } from "../support/calls.js";
import { tightloop } from "../support/cli.js";
import { codeBlocks } from "../support/docs.js";
import { lacks } from "../support/programs.js";
import { ending, until } from "../support/waiting.js";
import { freePort, kill, PASSWORD, startCommand, startRedis } from "./redis.js";

/** A few seconds of work, in dozens of batches. */
const LONG = { samples: 8e9, seed: 11 };
let expectedLong;
const longAnswer = () => (expectedLong ??= plain.estimatePi(LONG));

async function connected(url, options) {
  const cluster = await connectCluster(url, options);
  onTestFinished(() => cluster.close());
  return cluster;
}

describe.skipIf(lacks("redis-server", "the cluster tests"))("with a Redis", () => {
  test("gives the plain functions' bits and errors, and cleans up", async () => {
    const redis = await startRedis();
    const worker = await startWorker(redis.url, { threads: 2 });
    onTestFinished(() => worker.close());
    const cluster = await connected(redis.url);
    for (const [name, ...args] of CALLS) {
      expect(comparable(await cluster[name](...args))).toEqual(comparable(plain[name](...args)));
    }
    await expect(cluster.integrate("log(x)", { x: [-1, 1] })).rejects.toThrow(RangeError);
    await expect(cluster.integrate(Math.sin, { x: [0, 1] })).rejects.toThrow(/JS function/);
    await expect.poll(redis.leftovers, { timeout: 10_000 }).toEqual([]);
  });

  test("the manual's recipe runs", async () => {
    const { code } = codeBlocks("docs/parallel.md").find(({ title }) => title === "cluster.mjs");
    const env = { ...process.env, REDIS_URL: (await startRedis()).url };
    const result = await ending(spawn(process.execPath, ["--input-type=module", "-e", code], { env }));
    expect(result).toMatchObject({ status: 0, stdout: expect.stringContaining("14772512") });
  });

  test("two equal calls at once both get the answer", async () => {
    const redis = await startRedis();
    await redis.startWorker();
    const clusters = [await connected(redis.url), await connected(redis.url)];
    expect(await Promise.all(clusters.map((each) => each.countQueens(16)))).toEqual([14_772_512, 14_772_512]);
  });

  test("stays exact when a worker is killed in the middle of a batch", async () => {
    const redis = await startRedis();
    const doomed = await redis.startWorker();
    const result = (await connected(redis.url)).estimatePi(LONG);
    await until(async () => (await redis.finishedBatches()) > 0 && (await redis.client.llen("bull:tightloop:active")));
    await kill(doomed);
    await redis.startWorker();
    expect(await result).toEqual(longAnswer());
  });

  test("stays exact when Redis restarts", async () => {
    const redis = await startRedis();
    await redis.startWorker();
    const result = (await connected(redis.url)).estimatePi(LONG);
    await until(async () => (await redis.finishedBatches()) > 2);
    await redis.restart();
    expect(await result).toEqual(longAnswer());
  });

  test("a command that was killed resumes from its finished batches", async () => {
    const redis = await startRedis();
    const worker = await redis.startWorker();
    const line = `pi --samples ${LONG.samples} --seed ${LONG.seed} --json --redis ${redis.url}`;
    const first = startCommand(line);
    await until(async () => (await redis.finishedBatches()) > 2);
    await kill(first);
    await until(async () => (await redis.leftovers()).length === 1);
    await kill(worker);
    // No worker is left, so the answer can only come from what was kept.
    expect(JSON.parse(tightloop(line).stdout)).toEqual(longAnswer());
    expect(await redis.leftovers()).toEqual([]);
  });

  test("a command that draws its seed says it at once, so that it can be resumed", async () => {
    const redis = await startRedis();
    await redis.startWorker();
    const { stdout, stderr } = tightloop(`pi --json --redis ${redis.url}`);
    expect(stderr).toContain(`add --seed ${JSON.parse(stdout).seed}\n`);
  });

  test("with no worker the command says so, and Ctrl-C takes its batches off the queue", async () => {
    const redis = await startRedis();
    const command = startCommand(`queens 24 --redis ${redis.url}`);
    await until(() => command.said.includes("Waiting for a worker"));
    expect(await redis.client.llen("bull:tightloop:wait")).toBe(64);
    command.kill("SIGINT");
    expect((await once(command, "exit"))[0]).toBe(130);
    expect(await redis.leftovers()).toEqual([]);
    expect(command.said).not.toContain(PASSWORD);
  });

  test("a call says that it is waiting once its only worker has died", async () => {
    const redis = await startRedis();
    const worker = await redis.startWorker();
    const onWaiting = vi.fn();
    (await connected(redis.url, { onWaiting })).estimatePi({ samples: 1e13 }).catch(() => {});
    await until(() => redis.client.llen("bull:tightloop:active"));
    onWaiting.mockClear();
    await kill(worker);
    await until(() => onWaiting.mock.calls.length > 0);
    expect(onWaiting).toHaveBeenCalledOnce();
  });

  test("a call that is cancelled at any point leaves nothing on the queue", async () => {
    const redis = await startRedis();
    const cluster = await connected(redis.url);
    for (let turns = 0; turns < 12; turns++) {
      const controller = new AbortController();
      const call = cluster.estimatePi({ samples: 1e10, seed: turns, signal: controller.signal });
      for (let turn = 0; turn < turns; turn++) await redis.client.ping();
      controller.abort("enough");
      await expect(call).rejects.toBe("enough");
    }
    await cluster.close();
    expect(await redis.leftovers()).toEqual([]);
  });

  test("a busy worker ends although Redis has stopped answering", async () => {
    const redis = await startRedis();
    const worker = await redis.startWorker();
    (await connected(redis.url)).estimatePi({ samples: 1e13 }).catch(() => {});
    await until(() => redis.client.llen("bull:tightloop:active"));
    redis.freeze();
    worker.kill("SIGTERM");
    expect((await once(worker, "exit"))[0]).toBe(0);
    await redis.stop();
  });

  test("a Redis that is full fails the call with that cause", async () => {
    const redis = await startRedis();
    const cluster = await connected(redis.url);
    await redis.client.config("SET", "maxmemory", 1);
    await expect(cluster.countQueens(12)).rejects.toThrow(/maxmemory/);
  });

  test("a worker ends cleanly in the middle of a batch, and close rejects the waiting call", async () => {
    const redis = await startRedis();
    const worker = await redis.startWorker();
    const cluster = await connected(redis.url);
    const call = cluster.estimatePi({ samples: 1e13 }).catch((error) => error);
    await until(() => redis.client.llen("bull:tightloop:active"));
    worker.kill("SIGTERM");
    expect((await once(worker, "exit"))[0]).toBe(0);
    expect(worker.said).not.toContain(PASSWORD);
    await redis.stop();
    await Promise.all([cluster.close(), cluster.close()]);
    expect((await call).message).toMatch(/closed/);
  });

  test("a worker refuses other versions, unknown tasks and bad shards", async () => {
    const redis = await startRedis();
    await redis.startWorker();
    const queue = new Queue("tightloop", { connection: redis.client });
    onTestFinished(() => queue.close());
    const ledger = new Ledger(redis.client, "test");
    await ledger.want();
    const orders = [
      [{ version: "0.0.0" }, /refuses shards from version "0.0.0"/],
      [{ work: encode({ task: "constructor", plan: {}, shards: [0] }) }, /no task named "constructor"/],
      [{ work: encode({ task: "montecarlo.pi", plan: { seed: 1 }, shards: [{ first: 0, count: -1 }] }) }, /count/],
      [{ work: "{" }, /JSON/],
    ];
    for (const [index, [order, message]] of orders.entries()) {
      await queue.add("batch", { version, ledger: "test", batch: `batch${index}`, ...order });
      expect((await until(() => ledger.read(`batch${index}`))).error.message).toMatch(message);
    }
  });

  test("a wrong password is refused without being shown", async () => {
    const { url } = await startRedis();
    const error = await connectCluster(url.replace(PASSWORD, "mistyped")).catch((thrown) => thrown);
    expect(error.message).toMatch(/WRONGPASS/);
    expect(inspect(error, { depth: 9 })).not.toContain("mistyped");
  });
});

test("a bare % in the password is refused with the remedy", async () => {
  await expect(connectCluster(`redis://:100%@127.0.0.1:${await freePort()}`)).rejects.toThrow(/percent-encoded/);
});

test("a port that is closed or silent fails", async () => {
  await expect(connectCluster(`redis://127.0.0.1:${await freePort()}`)).rejects.toThrow(/cannot use the Redis at/);
  const silent = createServer((socket) => socket.resume()).listen(0, "127.0.0.1");
  onTestFinished(() => silent.close());
  await once(silent, "listening");
  await expect(connectCluster(`redis://127.0.0.1:${silent.address().port}`)).rejects.toThrow(/does not answer/);
});

test.each([
  ["queens 12 --redis URL", 1],
  ["worker --redis URL", 1],
  ["queens 12 --reddis=URL", 2],
  ["queens URL", 2],
  ["queens 12 --redis xURL", 2],
])("%s never prints the password", async (line, status) => {
  const result = tightloop(line.replace("URL", `redis://:${PASSWORD}@127.0.0.1:${await freePort()}`));
  expect(result).toMatchObject({ status, stdout: "" });
  expect(result.stderr).not.toContain("hunter2");
});
