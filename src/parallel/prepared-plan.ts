import type { ShardRunner, Slices, Task } from "../core/job.js";
import type { KernelExports } from "../core/kernel.js";
import { sliceTimer } from "./drive.js";

/** One plan's tables on this thread, and the running of its shards between pauses. */
export class PreparedPlan {
  readonly #task: Task;
  readonly #plan: unknown;
  /** Null while shards are running, so that an instance left halfway is never used again. */
  #idle: { instance: KernelExports; runner: ShardRunner } | null = null;

  constructor(task: Task, plan: unknown) {
    this.#task = task;
    this.#plan = plan;
  }

  /** Calls `lookUp` between slices. To stop the work, it throws. */
  async run(shards: Iterable<unknown>, take: (result: unknown) => void, lookUp: () => Promise<void>): Promise<void> {
    const sliceIsOver = sliceTimer();
    for (const _pause of this.#slices(shards, take)) if (sliceIsOver()) await lookUp();
  }

  close(): void {
    if (this.#idle) this.#task.kernel.giveBack(this.#idle.instance);
    this.#idle = null;
  }

  *#slices(shards: Iterable<unknown>, take: (result: unknown) => void): Slices<void> {
    const idle = this.#idle;
    this.#idle = null;
    const instance = idle?.instance ?? this.#task.kernel.borrow();
    const runner = idle?.runner ?? (yield* this.#task.prepare(instance, this.#plan));
    for (const shard of shards) {
      take(yield* runner.run(shard));
      yield;
    }
    this.#idle = { instance, runner };
  }
}
