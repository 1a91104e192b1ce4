import type { Task } from "../core/job.js";
import { backtrackTask } from "./backtrack.js";
import { halvesTask } from "./halves.js";
import { rotationsTask } from "./rotations.js";

export const tasks: Task[] = [backtrackTask, halvesTask, rotationsTask];
