import type { Task } from "../core/job.js";
import { expressionTask } from "./expression.js";
import { piTask } from "./pi.js";

export const tasks: Task[] = [piTask, expressionTask];
