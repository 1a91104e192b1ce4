// Runs a Job asynchronously. Progress and cancelling are handled here, once, for threads and clusters alike.
import { type Job, type Progress, progressAfter, type Round, type UncheckedTask } from "../core/job.js";
import { Cancellation, follow } from "./cancellation.js";

export interface Controls {
  /** Aborting it rejects the call at once with the signal's reason, and stops the work. */
  signal?: AbortSignal;
  /** Called as shards finish. `done / total` never falls. */
  onProgress?: (progress: Progress) => void;
}

/** Takes the results of neighbouring shards, in shard order. */
export type Deliver = (results: readonly unknown[]) => void;

/** Where the rounds that share one plan run. */
export interface Session {
  /** Settles once every result is delivered, or soon after the call is cancelled. */
  run(round: Round, deliver: Deliver, cancellation: Cancellation): Promise<void>;
  close(): void;
}

/** Runs one call's rounds. */
export interface Executor {
  open(task: UncheckedTask, plan: unknown): Session;
  /** Lets timers and events in. */
  pause(): Promise<void>;
  /** Tidies up once the Job has completed, failed or been cancelled. */
  end?(completed: boolean): Promise<void>;
}

/** Threads or a cluster. */
export interface Venue {
  executor(): Executor;
  release(): Promise<void>;
}

/** How long work may hold a thread before it looks up. */
export const SLICE_MS = 20;

/** Gives a function that says whether a slice has passed since it last said so. */
export function sliceTimer(): () => boolean {
  let end = performance.now() + SLICE_MS;
  return () => {
    if (performance.now() < end) return false;
    end = performance.now() + SLICE_MS;
    return true;
  };
}

async function runRounds<Result>(
  job: Job<Result>,
  executor: Executor,
  cancellation: Cancellation,
  { onProgress }: Controls,
): Promise<Result> {
  const sliceIsOver = sliceTimer();
  let open: { task: UncheckedTask; plan: unknown; session: Session } | undefined;
  let completed = false;
  try {
    for (;;) {
      cancellation.check();
      const step = job.next();
      completed = step.done === true;
      if (step.done) return step.value;
      const round = step.value;
      let collected = 0;
      const deliver: Deliver = (results) => {
        cancellation.check();
        for (const result of results) round.collect(result, collected++);
        onProgress?.(progressAfter(round, collected));
      };
      if (round.shardCount > 0) {
        if (open?.task !== round.task || open.plan !== round.plan) {
          open?.session.close();
          open = { task: round.task, plan: round.plan, session: executor.open(round.task, round.plan) };
        }
        await open.session.run(round, deliver, cancellation);
      } else if (round.progress) {
        deliver([]);
      }
      if (sliceIsOver()) await executor.pause();
    }
  } finally {
    open?.session.close();
    job.return(undefined as Result);
    await executor.end?.(completed);
  }
}

/** The calls under way at one venue. */
export class Driver {
  readonly #venue: Venue;
  readonly #calls = new Map<Cancellation, Promise<unknown>>();
  #closed: Promise<void> | null = null;

  constructor(venue: Venue) {
    this.#venue = venue;
  }

  run<Result>(job: Job<Result>, controls: Controls = {}): Promise<Result> {
    if (this.#closed) return Promise.reject(new Error("the runner is closed"));
    const call = new Cancellation();
    const unfollow = controls.signal && follow(controls.signal, call);
    return new Promise((resolve, reject) => {
      call.listen(reject);
      const ended = runRounds(job, this.#venue.executor(), call, controls)
        .then(resolve, reject)
        .finally(() => {
          unfollow?.();
          this.#calls.delete(call);
        });
      this.#calls.set(call, ended);
    });
  }

  /** Rejects the pending calls and all later ones, and releases the venue. */
  close(): Promise<void> {
    this.#closed ??= Promise.all(this.#calls.values()).then(() => this.#venue.release());
    for (const call of this.#calls.keys()) call.cancel(new Error("the runner was closed"));
    return this.#closed;
  }
}
