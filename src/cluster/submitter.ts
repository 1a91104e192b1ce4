// The submitter's side of a cluster: it keeps a window of batches on the queue, and reads their outcomes in order.
//
// It polls, and offers the unfinished batches again every second. Offering is idempotent, so that one loop also
// mends whatever a restart of Redis, a stopped worker or another submitter's clean-up has lost.
import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Queue } from "bullmq";
import type { Redis } from "ioredis";
import type { Round } from "../core/job.js";
import { version } from "../core/version.js";
import { shardsOf, shardsWorth } from "../parallel/batches.js";
import type { Cancellation } from "../parallel/cancellation.js";
import type { Deliver, Executor, Session, Venue } from "../parallel/drive.js";
import { pause } from "../parallel/node/pause.js";
import { deliverOutcome } from "../parallel/outcome.js";
import { connect } from "./connection.js";
import { encode } from "./encoding.js";
import { Ledger, type Order, QUEUE_NAME, type Work } from "./ledger.js";

/** A batch is worth some seconds; near a round's end, a share of what is left, so that workers finish together. */
const BATCH = { longestMs: 3000, shortestMs: 60, shareOfRest: 1 / 16 };
/** Batches on the queue: enough that the others stay busy while a dead worker's batch waits to run again. */
const WINDOW = { least: 64, perBusyThread: 8 };
const POLL_MS = 10;
const OFFER_AGAIN_MS = 1000;
/** How long Redis may be away, as for a restart, before a call fails. */
const MAX_OUTAGE_MS = 15_000;
/** How long a call that has ended waits for Redis to tidy up. */
const TIDY_MS = 2000;

const hash = (text: string): string => createHash("sha256").update(text).digest("base64url");

function ledgerName(round: Round): string {
  const { task, plan, shardCount } = round;
  return hash(encode([version, task.name, plan, shardCount, round.shardAt(0), round.shardAt(shardCount - 1)]));
}

function* ordersFor(round: Round, ledger: string): Generator<Order, undefined> {
  const msPerShard = round.estimatedMs / round.shardCount;
  for (let first = 0; first < round.shardCount; ) {
    const rest = round.shardCount - first;
    const ms = Math.min(BATCH.longestMs, Math.max(BATCH.shortestMs, rest * msPerShard * BATCH.shareOfRest));
    const shards = shardsOf(round, first, Math.min(rest, shardsWorth(round, ms)));
    const work = encode({ task: round.task.name, plan: round.plan, shards } satisfies Work);
    yield { version, ledger, batch: hash(ledger + work), work };
    first += shards.length;
  }
}

/** Commands wait for a lost connection to come back, so each wait needs a way out. */
function withinLimits<Result>(
  reply: Promise<Result>,
  ms: number,
  address: string,
  cancellation?: Cancellation,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => settle(reject, new Error(`lost the Redis at ${address}`)), ms);
    const stopListening = cancellation?.listen((reason) => settle(reject, reason));
    function settle<Value>(end: (value: Value) => void, value: Value): void {
      clearTimeout(timer);
      stopListening?.();
      end(value);
    }
    reply.then(
      (result) => settle(resolve, result),
      (error) => settle(reject, error),
    );
  });
}

interface Cluster {
  redis: Redis;
  queue: Queue<Order>;
  address: string;
  onWaiting(): void;
}

/** One call. Its ledgers stay until it completes, so that a Job of several rounds resumes in the last. */
class Submission implements Executor {
  readonly pause = pause;
  readonly #cluster: Cluster;
  readonly #ledgers: Ledger[] = [];
  /** The orders whose outcomes have not been delivered, oldest first. */
  readonly #window: Order[] = [];
  #windowSize = WINDOW.least;
  #saidWaiting = false;

  constructor(cluster: Cluster) {
    this.#cluster = cluster;
  }

  open(): Session {
    return { run: (round, deliver, cancellation) => this.#run(round, deliver, cancellation), close() {} };
  }

  async end(completed: boolean): Promise<void> {
    const tidying = Promise.all([
      ...this.#ledgers.map((ledger) => (completed ? ledger.remove() : ledger.suspend())),
      ...this.#window.map(({ batch }) => this.#cluster.queue.remove(batch)),
    ]);
    // The call's own outcome matters more, and what is left behind expires.
    await withinLimits(tidying, TIDY_MS, this.#cluster.address).catch(() => {});
  }

  async #run(round: Round, deliver: Deliver, cancellation: Cancellation): Promise<void> {
    const { redis, queue, address } = this.#cluster;
    const ledger = new Ledger(redis, ledgerName(round));
    const orders = ordersFor(round, ledger.name);
    const ask = <Result>(reply: Promise<Result>): Promise<Result> =>
      withinLimits(reply, MAX_OUTAGE_MS, address, cancellation);
    this.#ledgers.push(ledger);
    await ask(ledger.suspend());

    let offeredAt = performance.now();
    let heardAt = offeredAt;
    for (;;) {
      cancellation.check();
      await ask(this.#offer(ledger, this.#fillWindow(orders), cancellation));
      if (this.#window.length === 0) return;
      const outcome = await ask(ledger.read(this.#window[0].batch));
      if (outcome) {
        this.#window.shift();
        deliverOutcome(outcome, deliver);
        heardAt = performance.now();
      } else {
        await sleep(POLL_MS);
      }
      if (performance.now() - offeredAt < OFFER_AGAIN_MS) continue;
      const busyThreads = await ask(queue.getActiveCount());
      this.#windowSize = Math.max(WINDOW.least, busyThreads * WINDOW.perBusyThread);
      this.#noteWaiting(heardAt <= offeredAt && (busyThreads === 0 || (await ask(this.#workersAreGone()))));
      await ask(this.#offer(ledger, this.#window, cancellation));
      offeredAt = performance.now();
    }
  }

  /** Gives the orders that it added. */
  #fillWindow(orders: Iterator<Order, undefined>): Order[] {
    const before = this.#window.length;
    while (this.#window.length < this.#windowSize) {
      const order = orders.next().value;
      if (!order) break;
      this.#window.push(order);
    }
    return this.#window.slice(before);
  }

  /** BullMQ ignores an order whose id is on the queue already. */
  async #offer(ledger: Ledger, orders: Order[], cancellation: Cancellation): Promise<void> {
    if (orders.length === 0) return;
    await ledger.want();
    const done = await Promise.all(orders.map(({ batch }) => ledger.has(batch)));
    // A call that was cancelled meanwhile has tidied up already.
    cancellation.check();
    const jobs = orders.map((data) => ({ name: "batch", data, opts: { jobId: data.batch } }));
    await this.#cluster.queue.addBulk(jobs.filter((_, index) => !done[index]));
  }

  /** The last worker's batches stay active when it dies, since only a worker puts them back. */
  #workersAreGone(): Promise<boolean> {
    // A Redis may forbid listing its clients.
    return this.#cluster.queue.getWorkersCount().then(
      (count) => count === 0,
      () => false,
    );
  }

  #noteWaiting(waiting: boolean): void {
    if (waiting && !this.#saidWaiting) this.#cluster.onWaiting();
    this.#saidWaiting = waiting;
  }
}

export async function clusterAt(url: string, onWaiting: () => void): Promise<Venue> {
  const { bullmq, redis, address } = await connect(url);
  const queue = new bullmq.Queue<Order>(QUEUE_NAME, {
    connection: redis,
    streams: { events: { maxLen: 0 } },
    defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
  });
  // A lost connection is retried, and fails the calls if it stays lost.
  queue.on("error", () => {});
  return {
    executor: () => new Submission({ redis, queue, address, onWaiting }),
    async release() {
      await queue.close();
      redis.disconnect();
    },
  };
}
