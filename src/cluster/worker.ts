// The worker's side of a cluster. Shards run on threads, which leaves this one free to keep BullMQ's locks.
import { setTimeout as sleep } from "node:timers/promises";
import type { Job as QueueJob } from "bullmq";
import { checkArray, checkFunction, checkOptions, checkString, describe } from "../core/checks.js";
import type { Task } from "../core/job.js";
import { version } from "../core/version.js";
import { MAX_SHARDS_IN_BATCH } from "../parallel/batches.js";
import { Cancellation } from "../parallel/cancellation.js";
import type { Session } from "../parallel/drive.js";
import { nodeHost } from "../parallel/node/host.js";
import { failure, type Outcome } from "../parallel/outcome.js";
import { taskNamed } from "../parallel/tasks.js";
import { Threads } from "../parallel/threads.js";
import { connect } from "./connection.js";
import { decode, encode } from "./encoding.js";
import { Ledger, type Order, QUEUE_NAME } from "./ledger.js";

export interface WorkerOptions {
  /** @default all cores */
  threads?: number;
  /** Told of refused batches and of trouble with Redis. */
  onWarning?: (message: string) => void;
}

export interface ClusterWorker {
  /** The Redis's host and port. */
  readonly address: string;
  readonly threads: number;
  /** Stops at once. Other workers take over the batches under way. */
  close(): Promise<void>;
}

/** A dead worker's batch runs again after its lock runs out and two checks have passed: within 9 s. */
const LOCK_MS = 5000;
const STALLED_CHECK_MS = 2000;
/** A batch that has taken so many workers down with it fails its call. */
const MAX_STARTS = 5;
/** How long a plan's tables wait for its next batch. */
const KEEP_TABLES_MS = 5000;
/** How long closing waits for Redis to take back the batches under way. */
const CLOSE_MS = 2000;

interface CheckedWork {
  task: Task;
  plan: unknown;
  shards: readonly unknown[];
}

/** Anyone who can write to Redis can send an order, so it is checked like a user's arguments. */
function checkOrder({ data: order, attemptsStarted }: QueueJob<Order>): CheckedWork {
  if (order.version !== version) {
    throw new Error(`a worker with tightloop ${version} refuses shards from version ${describe(order.version)}`);
  }
  if (attemptsStarted > MAX_STARTS) throw new Error(`${MAX_STARTS} workers died while running the same shards`);
  const work = checkOptions("work", decode(checkString("work", order.work)), ["task", "plan", "shards"]);
  const task = taskNamed(work.task);
  const shards = checkArray("shards", work.shards, 1, MAX_SHARDS_IN_BATCH);
  for (const shard of shards) task.check(work.plan, shard);
  return { task, plan: work.plan, shards };
}

/** Keeps each plan's session open while its batches keep coming. */
class Sessions {
  readonly #threads: Threads;
  readonly #byPlan = new Map<string, { session: Session; users: number; expiry?: NodeJS.Timeout }>();

  constructor(threads: Threads) {
    this.#threads = threads;
  }

  async run({ task, plan, shards }: CheckedWork, cancellation: Cancellation): Promise<unknown[]> {
    const key = encode([task.name, plan]);
    const entry = this.#byPlan.get(key) ?? { session: this.#threads.open(), users: 0 };
    this.#byPlan.set(key, entry);
    clearTimeout(entry.expiry);
    entry.users++;
    try {
      const results: unknown[] = [];
      // With no estimate, a thread takes as many shards at a time as it fairly can.
      const round = {
        task,
        plan,
        shardCount: shards.length,
        estimatedMs: 0,
        shardAt: (i: number) => structuredClone(shards[i]),
        collect() {},
      };
      await entry.session.run(round, (some) => results.push(...some), cancellation);
      return results;
    } finally {
      if (--entry.users === 0) entry.expiry = setTimeout(() => this.#expire(key), KEEP_TABLES_MS).unref();
    }
  }

  #expire(key: string): void {
    this.#byPlan.get(key)?.session.close();
    this.#byPlan.delete(key);
  }
}

/** Runs the cluster's shards on this machine until it is closed. */
export async function startWorker(redisUrl: string, options?: WorkerOptions): Promise<ClusterWorker> {
  checkOptions("options", options, ["threads", "onWarning"]);
  const onWarning = checkFunction("onWarning", options?.onWarning);
  const threads = new Threads(nodeHost(), options?.threads);
  const sessions = new Sessions(threads);
  const closing = new Cancellation();
  const { bullmq, redis, address } = await connect(redisUrl);

  let lastWarning = "";
  function warn(message: string): void {
    if (message !== lastWarning && !closing.cancelled) onWarning?.(message);
    lastWarning = message;
  }

  async function outcomeOf(job: QueueJob<Order>): Promise<Outcome> {
    try {
      return { results: await sessions.run(checkOrder(job), closing) };
    } catch (error) {
      closing.check();
      warn(`Gave up a batch: ${(error as Error).message}`);
      return failure(error);
    }
  }

  async function fulfil(job: QueueJob<Order>): Promise<void> {
    const ledger = new Ledger(redis, checkString("ledger", job.data.ledger));
    const batch = checkString("batch", job.data.batch);
    if (await ledger.awaits(batch)) await ledger.record(batch, await outcomeOf(job));
  }

  const worker = new bullmq.Worker<Order>(QUEUE_NAME, fulfil, {
    connection: redis,
    concurrency: threads.size,
    lockDuration: LOCK_MS,
    lockRenewTime: LOCK_MS / 3,
    stalledInterval: STALLED_CHECK_MS,
    maxStalledCount: 2 * MAX_STARTS,
    runRetryDelay: 1000,
  });
  worker.on("error", ({ message, code }: NodeJS.ErrnoException) => warn(`Redis at ${address}: ${code ?? message}`));
  worker.on("failed", (_, { message }) => warn(`Gave up a batch: ${message}`));

  async function shutDown(): Promise<void> {
    closing.cancel(new Error("the worker was closed"));
    // Waiting lets the batches under way leave the queue now, rather than when their locks run out.
    await Promise.race([worker.close(redis.status !== "ready"), sleep(CLOSE_MS, null, { ref: false })]);
    redis.disconnect();
    await threads.terminate();
  }

  let closed: Promise<void> | undefined;
  return { address, threads: threads.size, close: () => (closed ??= shutDown()) };
}
