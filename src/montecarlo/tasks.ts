import type { Task } from "../core/job.js";
import { piTask } from "./pi.js";

export const tasks: Task[] = [piTask];
