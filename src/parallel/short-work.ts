import type { Round } from "../core/job.js";
import type { Executor } from "./drive.js";
import { PreparedPlan } from "./prepared-plan.js";

/** Whether a round takes less time than a message to another thread and back. */
export const isTiny = (round: Round): boolean => round.estimatedMs < 0.5;

function* allShards(round: Round): Generator<unknown> {
  for (let index = 0; index < round.shardCount; index++) yield round.shardAt(index);
}

/** Keeps the rounds for which `isShort` holds on the calling thread, and passes the rest on. */
export function keepingShortWork(elsewhere: Executor, isShort: (round: Round) => boolean): Executor {
  return {
    pause: () => elsewhere.pause(),
    open(task, plan) {
      const here = new PreparedPlan(task, plan);
      const there = elsewhere.open(task, plan);
      return {
        run(round, deliver, signal) {
          if (!isShort(round)) return there.run(round, deliver, signal);
          const lookUp = (): Promise<void> => elsewhere.pause().then(() => signal.throwIfAborted());
          return here.run(allShards(round), (result) => deliver([result]), lookUp);
        },
        close() {
          here.close();
          there.close();
        },
      };
    },
  };
}
