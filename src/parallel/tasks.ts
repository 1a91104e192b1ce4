import { describe } from "../core/checks.js";
import type { Task } from "../core/job.js";
import { tasks as life } from "../life/tasks.js";
import { tasks as montecarlo } from "../montecarlo/tasks.js";
import { tasks as primes } from "../primes/tasks.js";
import { tasks as queens } from "../queens/tasks.js";

/** The only code that a worker will run. */
export function taskNamed(name: unknown): Task {
  const task = [...life, ...montecarlo, ...primes, ...queens].find((each) => each.name === name);
  if (!task) throw new RangeError(`there is no task named ${describe(name)}`);
  return task;
}
