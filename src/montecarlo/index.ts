import { runJob } from "../core/job.js";
import { estimatePiJob } from "./jobs.js";
import type { AreaEstimate, SamplingOptions } from "./types.js";

export { LimitError, ParseError } from "../core/errors.js";
export { useModules } from "../core/kernel.js";
export type { AreaEstimate, Estimate, SamplingOptions } from "./types.js";

/** Estimates π from the share of a square's points that fall inside a circle. */
export function estimatePi(options?: SamplingOptions): AreaEstimate {
  return runJob(estimatePiJob(options));
}
