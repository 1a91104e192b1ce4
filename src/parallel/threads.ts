// Hands batches of shards to worker threads, which start when there is work for them.
import { checkInteger } from "../core/checks.js";
import type { Round } from "../core/job.js";
import { type Batch, Batches, shardsOf } from "./batches.js";
import type { Cancellation } from "./cancellation.js";
import type { Deliver, Executor, Session } from "./drive.js";
import type { Host, Thread } from "./host.js";
import type { Outcome } from "./outcome.js";
import { transferable } from "./protocol.js";

const MAX_THREADS = 1024;

/** So many rounds take turns and the rest wait, since each keeps its tables in every thread. */
const MAX_ROUNDS_AT_ONCE = 16;

interface RunningRound {
  session: number;
  round: Round;
  batches: Batches;
  lastTurn: number;
  resolve(): void;
  reject(error: unknown): void;
}

interface Worker {
  thread: Thread;
  sessions: Set<number>;
  /** A batch whose round has ended stays here until the thread confirms that it stopped. */
  busyWith: { running: RunningRound; batch: Batch } | null;
}

export class Threads implements Executor {
  readonly size: number;
  readonly #host: Host;
  readonly #workers = new Set<Worker>();
  readonly #rounds = new Set<RunningRound>();
  #sessionCount = 0;
  #turnCount = 0;

  constructor(host: Host, size: unknown = host.cores) {
    this.#host = host;
    this.size = checkInteger("threads", size, 1, MAX_THREADS);
  }

  pause(): Promise<void> {
    return this.#host.pause();
  }

  open(): Session {
    const session = this.#sessionCount++;
    return {
      run: (round, deliver, cancellation) => this.#run(session, round, deliver, cancellation),
      close: () => {
        for (const { thread, sessions } of this.#workers) {
          if (sessions.delete(session)) thread.post({ type: "close", session });
        }
      },
    };
  }

  async terminate(): Promise<void> {
    const workers = [...this.#workers];
    this.#workers.clear();
    await Promise.all(workers.map(({ thread }) => thread.terminate()));
  }

  #run(session: number, round: Round, deliver: Deliver, cancellation: Cancellation): Promise<void> {
    let stopListening: (() => void) | undefined;
    return new Promise<void>((resolve, reject) => {
      cancellation.check();
      const batches = new Batches(round, deliver, this.size);
      const running = { session, round, batches, lastTurn: 0, resolve, reject };
      stopListening = cancellation.listen((reason) => this.#fail(running, reason));
      this.#rounds.add(running);
      this.#dispatch();
    }).finally(() => stopListening?.());
  }

  #fail(running: RunningRound, error: unknown): void {
    this.#rounds.delete(running);
    for (const { thread, busyWith } of this.#workers) if (busyWith?.running === running) thread.post({ type: "stop" });
    running.reject(error);
  }

  /** The round that has waited longest for a turn. */
  #nextRound(): RunningRound | undefined {
    let next: RunningRound | undefined;
    let candidates = 0;
    for (const running of this.#rounds) {
      if (!running.batches.hasNext) continue;
      if (!next || running.lastTurn < next.lastTurn) next = running;
      if (++candidates === MAX_ROUNDS_AT_ONCE) break;
    }
    return next;
  }

  #dispatch(): void {
    for (let running = this.#nextRound(); running; running = this.#nextRound()) {
      const idle = [...this.#workers].find(({ busyWith }) => !busyWith);
      if (!idle && this.#workers.size === this.size) return;
      try {
        this.#assign(idle ?? this.#startWorker(), running);
      } catch (error) {
        this.#fail(running, error);
      }
    }
  }

  #assign(worker: Worker, running: RunningRound): void {
    const { session, round } = running;
    if (!worker.sessions.has(session)) {
      const { task, plan } = round;
      worker.thread.post({ type: "open", session, task: task.name, plan, module: task.kernel.module });
      worker.sessions.add(session);
    }
    const batch = running.batches.next();
    const shards = shardsOf(round, batch.first, batch.count);
    worker.thread.post({ type: "run", session, shards }, transferable(shards));
    worker.thread.keepAlive(true);
    worker.busyWith = { running, batch };
    running.lastTurn = ++this.#turnCount;
  }

  #startWorker(): Worker {
    const thread = this.#host.startThread({
      onOutcome: (outcome) => this.#finish(worker, outcome),
      onDeath: (cause) => this.#bury(worker, cause),
    });
    thread.keepAlive(false);
    const worker: Worker = { thread, sessions: new Set(), busyWith: null };
    this.#workers.add(worker);
    return worker;
  }

  #finish(worker: Worker, outcome: Outcome): void {
    if (!worker.busyWith || !this.#workers.has(worker)) return;
    const { running, batch } = worker.busyWith;
    worker.busyWith = null;
    worker.thread.keepAlive(false);
    // The thread gets more work first, since collecting results can take a while.
    this.#dispatch();
    this.#update(running, () => running.batches.finish(batch, outcome));
  }

  #bury(worker: Worker, cause: Error): void {
    if (!this.#workers.delete(worker)) return;
    worker.thread.terminate();
    if (worker.busyWith) {
      const { running, batch } = worker.busyWith;
      this.#update(running, () => running.batches.retry(batch, cause));
    }
    this.#dispatch();
  }

  #update(running: RunningRound, change: () => void): void {
    if (!this.#rounds.has(running)) return;
    try {
      change();
    } catch (error) {
      this.#fail(running, error);
    }
    if (!running.batches.allDelivered) return;
    this.#rounds.delete(running);
    running.resolve();
  }
}
