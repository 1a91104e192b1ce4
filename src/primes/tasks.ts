import type { Task } from "../core/job.js";
import { gourdonTask } from "./gourdon.js";
import { bitmapTask, countTask } from "./windows.js";

export const tasks: Task[] = [countTask, bitmapTask, gourdonTask];
