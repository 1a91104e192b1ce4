import { runJob } from "../core/job.js";
import { estimateAreaJob, estimatePiJob, integrateJob } from "./jobs.js";
import type { AreaEstimate, Estimate, Integrand, SamplingOptions, VariableBounds } from "./types.js";

export { LimitError, ParseError } from "../core/errors.js";
export { useModules } from "../core/kernel.js";
export { evaluatePoints } from "./evaluate.js";
export { parseBounds } from "./parse-bounds.js";
export { samplePoints } from "./points.js";
export type {
  AreaEstimate,
  Estimate,
  Integrand,
  PointOptions,
  SamplingMethod,
  SamplingOptions,
  VariableBounds,
} from "./types.js";

/** Estimates π from the share of a square's points that fall inside a circle. */
export function estimatePi(options?: SamplingOptions): AreaEstimate {
  return runJob(estimatePiJob(options));
}

/**
 * Estimates an integral over a box, whose bounds may be infinite. Reversed bounds flip the sign.
 * @example integrate("exp(-x^2) * y", { x: [0, 1], y: [0, 2] })
 * @throws ParseError for an unreadable expression, and RangeError where the integrand is NaN or infinite.
 */
export function integrate(integrand: Integrand, bounds: VariableBounds, options?: SamplingOptions): Estimate {
  return runJob(integrateJob(integrand, bounds, options));
}

/**
 * Estimates the area, or in more dimensions the volume, of the part of a box where a condition holds.
 * @example estimateArea("x^2/4 + y^2 <= 1", { x: [-2, 2], y: [-1, 1] })
 * @throws ParseError for an unreadable expression, and RangeError where it is neither true nor false.
 */
export function estimateArea(region: Integrand, bounds: VariableBounds, options?: SamplingOptions): AreaEstimate {
  return runJob(estimateAreaJob(region, bounds, options));
}
