// What a cluster keeps in Redis: one BullMQ queue of orders, and for each round a ledger of its batches' outcomes.
//
// A ledger is named after its round's content, so the same command finds it again. The first outcome written for a
// batch stands, so a batch counts once however often it runs.
import type { Redis } from "ioredis";
import type { Outcome } from "../parallel/outcome.js";
import { decode, encode } from "./encoding.js";

export const QUEUE_NAME = "tightloop";

/** A batch on the queue. These four fields stay the same in every version, so that any worker can refuse it aloud. */
export interface Order {
  version: string;
  ledger: string;
  /** A hash of `work`, which names the batch on the queue and in the ledger. */
  batch: string;
  /** A `Work`, encoded. */
  work: string;
}

export interface Work {
  task: string;
  plan: unknown;
  shards: unknown[];
}

/** How long the outcomes of a killed or cancelled run wait for it to be run again. */
const KEEP_SECONDS = 7 * 86_400;

/** A field that is there as long as a submitter wants the round. */
const WANTED = "wanted";

/** A script rather than MULTI, whose error would hide the cause, such as a Redis that is full. */
const WANT = `
  redis.call("hset", KEYS[1], "${WANTED}", 1)
  redis.call("expire", KEYS[1], ${KEEP_SECONDS})`;

/** A late worker must not bring back a ledger that has been cleaned away. */
const RECORD_IF_WANTED = `
  if redis.call("hexists", KEYS[1], "${WANTED}") == 1 then
    redis.call("hsetnx", KEYS[2], ARGV[1], ARGV[2])
    redis.call("expire", KEYS[2], ${KEEP_SECONDS})
  end`;

export class Ledger {
  readonly name: string;
  readonly #redis: Redis;
  readonly #results: string;
  /** Apart from the results, since running the command again should try these batches again. */
  readonly #failures: string;

  constructor(redis: Redis, name: string) {
    this.name = name;
    this.#redis = redis;
    this.#results = `tightloop:results:${name}`;
    this.#failures = `tightloop:failures:${name}`;
  }

  async want(): Promise<void> {
    await this.#redis.eval(WANT, 1, this.#results);
  }

  async awaits(batch: string): Promise<boolean> {
    const [wanted, done] = await Promise.all([this.#redis.hexists(this.#results, WANTED), this.has(batch)]);
    return wanted === 1 && !done;
  }

  async has(batch: string): Promise<boolean> {
    const found = await Promise.all([this.#results, this.#failures].map((key) => this.#redis.hexists(key, batch)));
    return found.includes(1);
  }

  async record(batch: string, outcome: Outcome): Promise<void> {
    const key = "error" in outcome ? this.#failures : this.#results;
    await this.#redis.eval(RECORD_IF_WANTED, 2, this.#results, key, batch, encode(outcome));
  }

  async read(batch: string): Promise<Outcome | null> {
    const text = (await this.#redis.hget(this.#results, batch)) ?? (await this.#redis.hget(this.#failures, batch));
    return text === null ? null : (decode(text) as Outcome);
  }

  /** Keeps the results for another run, and lets workers drop the rest. */
  async suspend(): Promise<void> {
    await Promise.all([this.#redis.hdel(this.#results, WANTED), this.#redis.unlink(this.#failures)]);
  }

  async remove(): Promise<void> {
    await this.#redis.unlink(this.#results, this.#failures);
  }
}
