import type { Task } from "../core/job.js";
import { bitmapTask, countTask } from "./windows.js";

export const tasks: Task[] = [countTask, bitmapTask];
