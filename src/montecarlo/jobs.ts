// The Jobs behind the public functions. Each checks its arguments when called, not when first run.
import { wrongType } from "../core/checks.js";
import type { Job } from "../core/job.js";
import { checkBounds, checkVolume } from "./box.js";
import { callbackExperiment } from "./callback.js";
import { expressionExperiment } from "./expression.js";
import { piExperiment } from "./pi.js";
import { type Experiment, samplingJob } from "./sampling.js";
import { checkSettings, INTEGRAL_DEFAULTS, PI_DEFAULTS, type Settings } from "./settings.js";
import type { AreaEstimate, Estimate, Integrand, SamplingOptions, VariableBounds } from "./types.js";

function integralJob(integrand: Integrand, bounds: VariableBounds, settings: Settings, region: boolean): Job<Estimate> {
  if (typeof integrand !== "string" && typeof integrand !== "function") {
    throw wrongType(region ? "region" : "integrand", "an expression in a string, or a function", integrand);
  }
  const box = checkBounds(bounds);
  const { axes } = box;
  const design = { axes, method: settings.method, seed: settings.seed, region };
  const experiment: Experiment<unknown> =
    typeof integrand === "string"
      ? expressionExperiment(integrand, design)
      : callbackExperiment(integrand, design, settings.samples);
  return samplingJob(experiment, checkVolume(box), settings);
}

export function integrateJob(integrand: Integrand, bounds: VariableBounds, options?: SamplingOptions): Job<Estimate> {
  return integralJob(integrand, bounds, checkSettings(options, INTEGRAL_DEFAULTS), false);
}

export function estimateAreaJob(
  region: Integrand,
  bounds: VariableBounds,
  options?: SamplingOptions,
): Job<AreaEstimate> {
  return integralJob(region, bounds, checkSettings(options, INTEGRAL_DEFAULTS), true) as Job<AreaEstimate>;
}

export function estimatePiJob(options?: SamplingOptions): Job<AreaEstimate> {
  const settings = checkSettings(options, PI_DEFAULTS);
  if (settings.method === "random") return samplingJob(piExperiment(settings.seed), 4, settings) as Job<AreaEstimate>;
  // A quarter of a circle of radius 2: evenly spread points err only along the edge, and this has the least of it.
  return integralJob("x^2 + y^2 < 4", { x: [0, 2], y: [0, 2] }, settings, true) as Job<AreaEstimate>;
}
