import { checkFunction, checkOptions } from "../core/checks.js";
import type { Job } from "../core/job.js";
import type { Life } from "../life/index.js";
import { stepLifeJob } from "../life/jobs.js";
import { type Controls, Driver, SLICE_MS } from "./drive.js";
import type { Host } from "./host.js";
import { asynchronous, createRunner, type Runner } from "./runner.js";
import { keepingShortWork, shortUpTo } from "./short-work.js";
import { Threads } from "./threads.js";

export interface PoolOptions<Worker> {
  /** @default all cores */
  threads?: number;
  /** Makes a worker from `tightloop/worker`, for a Content-Security-Policy that forbids the inlined one. */
  createWorker?: () => Worker;
}

export interface Pool extends Runner {
  /** Steps `life` in place. If the call is cancelled, the board stays whole at the generation that it reports. */
  stepLife(life: Life, controls?: Controls): Promise<void>;
  stepLife(life: Life, generations?: number | bigint, controls?: Controls): Promise<void>;
}

/** @internal */
export function createPoolOn<Worker>(
  makeHost: (createWorker?: () => Worker) => Host,
  options?: PoolOptions<Worker>,
): Pool {
  checkOptions("options", options, ["threads", "createWorker"]);
  const threads = new Threads(makeHost(checkFunction("createWorker", options?.createWorker)), options?.threads);
  // No more than a slice, since the calling thread may have a page to draw.
  const isShort = shortUpTo(SLICE_MS);
  const driver = new Driver({ executor: () => keepingShortWork(threads, isShort), release: () => threads.terminate() });
  const stepOnThreads = (life: Life, generations?: number | bigint): Job<void> =>
    stepLifeJob(life, generations, threads.size);
  return {
    ...createRunner(driver),
    stepLife: asynchronous(driver, stepOnThreads, { leading: 1, hasOptions: false }),
  };
}
