// tightloop/parallel, in a browser.
import { createPoolOn, type Pool, type PoolOptions } from "../pool.js";
import { browserHost } from "./host.js";

export type * from "../types.js";

/** A pool of workers. It starts none until it is used. */
export function createPool(options?: PoolOptions<Worker>): Pool {
  return createPoolOn(browserHost, options);
}
