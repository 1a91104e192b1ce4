import { checkFunction, checkOptions } from "../core/checks.js";
import { Driver } from "../parallel/drive.js";
import { createRunner, type Runner } from "../parallel/runner.js";
import { clusterAt } from "./submitter.js";

export type { Controls, Progress, Runner } from "../parallel/types.js";
export { type ClusterWorker, startWorker, type WorkerOptions } from "./worker.js";

export interface ClusterOptions {
  /** Called when a call finds that no worker is taking its shards. The call goes on waiting. */
  onWaiting?: () => void;
}

/** A runner whose shards go to the workers at this Redis. It needs the packages `bullmq` and `ioredis`. */
export async function connectCluster(redisUrl: string, options?: ClusterOptions): Promise<Runner> {
  checkOptions("options", options, ["onWaiting"]);
  const onWaiting = checkFunction("onWaiting", options?.onWaiting) ?? (() => {});
  return createRunner(new Driver(await clusterAt(redisUrl, onWaiting)));
}
