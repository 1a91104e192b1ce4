import type { Job } from "../core/job.js";
import { piExperiment } from "./pi.js";
import { samplingJob } from "./sampling.js";
import { checkSettings, PI_DEFAULTS } from "./settings.js";
import type { AreaEstimate, SamplingOptions } from "./types.js";

export function estimatePiJob(options?: SamplingOptions): Job<AreaEstimate> {
  const settings = checkSettings(options, PI_DEFAULTS);
  if (settings.method === "sobol") throw new RangeError("pi takes only random points so far");
  return samplingJob(piExperiment(settings.seed), settings);
}
