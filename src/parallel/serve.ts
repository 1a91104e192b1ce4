// The worker's side of a pool.
import { useModules } from "../core/kernel.js";
import { failure, type Outcome } from "./outcome.js";
import { PreparedPlan } from "./prepared-plan.js";
import { type Request, transferable } from "./protocol.js";
import { taskNamed } from "./tasks.js";

/** Gives the worker's message handler. `pause` must let a waiting message in. */
export function serve(
  reply: (outcome: Outcome, transfer: ArrayBuffer[]) => void,
  pause: () => Promise<void>,
): (request: Request) => void {
  const plans = new Map<number, PreparedPlan>();
  let stopped = false;

  async function lookUp(): Promise<void> {
    await pause();
    if (stopped) throw new Error("stopped");
  }

  async function run(plan: PreparedPlan, shards: unknown[]): Promise<void> {
    stopped = false;
    const results: unknown[] = [];
    try {
      await plan.run(shards, (result) => results.push(result), lookUp);
      reply({ results }, transferable(results));
    } catch (error) {
      reply(failure(error), []);
    }
  }

  return (request) => {
    switch (request.type) {
      case "open": {
        const task = taskNamed(request.task);
        useModules({ [task.kernel.name]: request.module });
        plans.set(request.session, new PreparedPlan(task, request.plan));
        break;
      }
      case "run":
        run(plans.get(request.session) as PreparedPlan, request.shards);
        break;
      case "stop":
        stopped = true;
        break;
      case "close":
        plans.get(request.session)?.close();
        plans.delete(request.session);
        break;
    }
  };
}
