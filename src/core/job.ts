// A Job is a long computation cut into shards. The plain functions, the thread pool and the cluster all run the
// same Jobs, so they give the same bits.
import type { Kernel, KernelExports } from "./kernel.js";

/** Work that pauses at least every 20 ms or so: a worker can stop there, and V8 can move to optimised code. */
export type Slices<Result> = Generator<void, Result, void>;

/** One kind of shard. Plans, shards and results are plain data, typed arrays and bigints. */
export interface Task<
  Exports extends KernelExports = KernelExports,
  Plan = unknown,
  Shard = unknown,
  Result = unknown,
> {
  /** How workers find this task, such as "queens.halves". */
  readonly name: string;
  readonly kernel: Kernel<Exports>;
  /** Throws unless a Job could have made this plan and shard. Cluster workers call it on all that they receive. */
  check(plan: unknown, shard: unknown): void;
  /**
   * Builds the tables that a plan's shards share, in an instance that nothing else touches meanwhile.
   * A worker then runs any of the shards, in any order, one at a time. It drops the instance if it abandons one.
   */
  prepare(instance: Exports, plan: Plan): Slices<ShardRunner<Shard, Result>>;
}

/** All that a Job needs of its Task. A topic that adds the check in its tasks.ts keeps that out of users' bundles. */
export type UncheckedTask<
  Exports extends KernelExports = KernelExports,
  Plan = unknown,
  Shard = unknown,
  Result = unknown,
> = Omit<Task<Exports, Plan, Shard, Result>, "check">;

export interface ShardRunner<Shard = unknown, Result = unknown> {
  /** The result is the caller's own, never a view into WASM memory. */
  run(shard: Shard): Slices<Result>;
}

export interface Progress {
  done: number;
  total: number;
  /** The value so far, when sampling. */
  estimate?: number;
}

/** Shards that can run at once. All of it follows from the Job's input, never from the number of workers. */
export interface Round<
  Exports extends KernelExports = KernelExports,
  Plan = unknown,
  Shard = unknown,
  Result = unknown,
> {
  readonly task: UncheckedTask<Exports, Plan, Shard, Result>;
  /** What all the shards have in common. Rounds in a row with the same plan object share their tables. */
  readonly plan: Plan;
  readonly shardCount: number;
  /** A rough time for all the shards on one core. It decides whether threads pay, and how many shards make a batch. */
  readonly estimatedMs: number;
  /** May be called again for a shard that must be rerun. Its typed arrays are new each time, for a thread to take. */
  shardAt(index: number): Shard;
  /** Gets each result once, in shard order. */
  collect(result: Result, index: number): void;
  /** The whole Job's progress after so many results. By default it counts this round's shards. */
  progress?(collected: number): Progress;
}

/** Yields rounds, and resumes once each has collected all its results. */
export type Job<Result> = Generator<Round, Result, void>;

/** Checks that a round's parts fit its task: `yield round({ … })`. */
export function round<Exports extends KernelExports, Plan, Shard, Result>(
  parts: Round<Exports, Plan, Shard, Result>,
): Round {
  return parts;
}

export function progressAfter(current: Round, collected: number): Progress {
  return current.progress?.(collected) ?? { done: collected, total: current.shardCount };
}

export function finish<Result>(slices: Slices<Result>): Result {
  for (;;) {
    const step = slices.next();
    if (step.done) return step.value;
  }
}

/** Runs a Job on this thread. */
export function runJob<Result>(job: Job<Result>): Result {
  let step = job.next();
  while (!step.done) {
    const { task, plan } = step.value;
    const instance = task.kernel.borrow();
    const runner = finish(task.prepare(instance, plan));
    do {
      const current = step.value;
      for (let i = 0; i < current.shardCount; i++) current.collect(finish(runner.run(current.shardAt(i))), i);
      step = job.next();
    } while (!step.done && step.value.task === task && step.value.plan === plan);
    task.kernel.giveBack(instance);
  }
  return step.value;
}
