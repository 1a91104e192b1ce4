export type { Progress } from "../core/job.js";
export type { Controls } from "./drive.js";
export type { Pool, PoolOptions } from "./pool.js";
export type { Runner } from "./runner.js";
