import { describe } from "../core/checks.js";
import type { Task } from "../core/job.js";
import { tasks as montecarlo } from "../montecarlo/tasks.js";

/** The only code that a worker will run. */
export function taskNamed(name: unknown): Task {
  const task = [...montecarlo].find((each) => each.name === name);
  if (!task) throw new RangeError(`there is no task named ${describe(name)}`);
  return task;
}
