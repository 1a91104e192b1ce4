// tightloop/parallel, in Node.
import { type NodeWorker, nodeHost } from "./node/host.js";
import { createPoolOn, type Pool, type PoolOptions } from "./pool.js";

export type * from "./types.js";

/** A pool of threads. It starts none until it is used, and keeps the process alive only while it is busy. */
export function createPool(options?: PoolOptions<NodeWorker>): Pool {
  return createPoolOn(nodeHost, options);
}
