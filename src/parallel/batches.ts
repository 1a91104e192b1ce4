// Cuts a round into batches for threads, and puts their outcomes back in shard order.
import type { Round } from "../core/job.js";
import type { Deliver } from "./drive.js";
import { deliverOutcome, type Outcome } from "./outcome.js";

/** Long enough that a message's round trip costs under 1%, and short enough for smooth progress. */
const BATCH_MS = 40;
export const MAX_SHARDS_IN_BATCH = 4096;
/** A batch is tried this many times, on threads that die, before its call fails. */
const MAX_ATTEMPTS = 3;

export interface Batch {
  first: number;
  count: number;
  attempts: number;
}

export function shardsOf(round: Round, first: number, count: number): unknown[] {
  return Array.from({ length: count }, (_, offset) => round.shardAt(first + offset));
}

/** How many of the round's shards make about so much work. */
export function shardsWorth(round: Round, ms: number): number {
  return Math.max(1, Math.min(MAX_SHARDS_IN_BATCH, Math.floor((ms * round.shardCount) / round.estimatedMs)));
}

export class Batches {
  readonly #round: Round;
  readonly #deliver: Deliver;
  readonly #threads: number;
  readonly #retries: Batch[] = [];
  /** Outcomes that came before an earlier one, by first shard. */
  readonly #early = new Map<number, { count: number; outcome: Outcome }>();
  #handedOut = 0;
  #delivered = 0;

  constructor(round: Round, deliver: Deliver, threads: number) {
    this.#round = round;
    this.#deliver = deliver;
    this.#threads = threads;
  }

  get hasNext(): boolean {
    return this.#retries.length > 0 || this.#handedOut < this.#round.shardCount;
  }

  get allDelivered(): boolean {
    return this.#delivered === this.#round.shardCount;
  }

  next(): Batch {
    const retry = this.#retries.pop();
    if (retry) return retry;
    // Batches shrink towards the end, so that the threads finish together.
    const fairShare = Math.ceil((this.#round.shardCount - this.#handedOut) / (2 * this.#threads));
    const batch = {
      first: this.#handedOut,
      count: Math.min(fairShare, shardsWorth(this.#round, BATCH_MS)),
      attempts: 1,
    };
    this.#handedOut += batch.count;
    return batch;
  }

  /** Delivers what is now in order. An error waits its turn too, so it is the one that the plain function throws. */
  finish({ first, count }: Batch, outcome: Outcome): void {
    this.#early.set(first, { count, outcome });
    if ("error" in outcome) this.#handedOut = this.#round.shardCount;
    for (let due = this.#early.get(this.#delivered); due; due = this.#early.get(this.#delivered)) {
      this.#early.delete(this.#delivered);
      deliverOutcome(due.outcome, this.#deliver);
      this.#delivered += due.count;
    }
  }

  retry(batch: Batch, cause: Error): void {
    if (batch.attempts === MAX_ATTEMPTS) {
      throw new Error(`a shard's worker died ${MAX_ATTEMPTS} times: ${cause.message}`, { cause });
    }
    this.#retries.push({ ...batch, attempts: batch.attempts + 1 });
  }
}
