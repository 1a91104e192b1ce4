import type { Round } from "../core/job.js";
import type { Executor } from "./drive.js";
import { PreparedPlan } from "./prepared-plan.js";

/** A message to another thread and back takes about this long. */
const ROUND_TRIP_MS = 0.5;

/** Starting threads takes some tens of milliseconds, so rounds count as short until they add up to `totalMs`. */
export function shortUpTo(totalMs: number): (round: Round) => boolean {
  let seenMs = 0;
  return ({ estimatedMs }) => {
    seenMs += estimatedMs;
    return seenMs < totalMs || estimatedMs < ROUND_TRIP_MS;
  };
}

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
        run(round, deliver, cancellation) {
          if (!isShort(round)) return there.run(round, deliver, cancellation);
          const lookUp = (): Promise<void> => elsewhere.pause().then(() => cancellation.check());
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
