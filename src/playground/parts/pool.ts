import { createPool } from "tightloop/parallel";

/** The views share one pool. It starts no worker until it is used. */
export const pool = createPool();
