import type { ShardRunner, Slices, UncheckedTask } from "../core/job.js";
import type { KernelExports } from "../core/kernel.js";
import { sliceTimer } from "./drive.js";

/** Each holds a WASM instance, and thousands of calls at once would use up the address space. */
const MAX_IDLE_PLANS = 32;

/** The plans whose tables wait for more shards, the longest idle first. One that loses its tables builds them again. */
const idlePlans = new Set<PreparedPlan>();

/** One plan's tables on this thread, and the running of its shards between pauses. */
export class PreparedPlan {
  readonly #task: UncheckedTask;
  readonly #plan: unknown;
  /** Null while shards are running, so that an instance left halfway is never used again. */
  #idle: { instance: KernelExports; runner: ShardRunner } | null = null;

  constructor(task: UncheckedTask, plan: unknown) {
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
    idlePlans.delete(this);
  }

  *#slices(shards: Iterable<unknown>, take: (result: unknown) => void): Slices<void> {
    const idle = this.#idle;
    this.#idle = null;
    idlePlans.delete(this);
    const instance = idle?.instance ?? this.#task.kernel.borrow();
    const runner = idle?.runner ?? (yield* this.#task.prepare(instance, this.#plan));
    for (const shard of shards) {
      take(yield* runner.run(shard));
      yield;
    }
    this.#idle = { instance, runner };
    if (idlePlans.add(this).size > MAX_IDLE_PLANS) idlePlans.values().next().value?.close();
  }
}
