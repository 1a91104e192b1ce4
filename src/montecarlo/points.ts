// Lists the points that `integrate` and `estimateArea` would use.
import { checkInteger, checkOptions } from "../core/checks.js";
import { checkBounds } from "./box.js";
import { BLOCK_POINTS, kernel } from "./kernel.js";
import { Sampler } from "./sampler.js";
import { checkSettings, INTEGRAL_DEFAULTS } from "./settings.js";
import type { PointOptions, VariableBounds } from "./types.js";

const OPTION_NAMES = ["samples", "seed", "method"] as const;

/** A gibibyte of doubles. */
const MAX_COORDINATES = 2 ** 27;

/** Appends the current block's rows to `points` as whole points, from `start` on. */
function copyBlock(sampler: Sampler, dimensions: number, count: number, points: Float64Array, start: number): void {
  const { doubles, pointsAt } = sampler;
  for (let axis = 0; axis < dimensions; axis++) {
    const row = pointsAt + axis * BLOCK_POINTS;
    for (let i = 0; i < count; i++) points[start + i * dimensions + axis] = doubles[row + i];
  }
}

/**
 * The points that `integrate` and `estimateArea` use with these bounds and options, one after another:
 * x₀, y₀, x₁, y₁, … for two variables.
 */
export function samplePoints(bounds: VariableBounds, options?: PointOptions): Float64Array {
  const { axes } = checkBounds(bounds);
  checkOptions("options", options, OPTION_NAMES);
  const { samples, seed, method } = checkSettings(options, INTEGRAL_DEFAULTS);
  checkInteger("samples", samples, 1, Math.floor(MAX_COORDINATES / axes.length));

  return kernel.use((instance) => {
    const sampler = new Sampler(instance, { axes, method, seed, region: false });
    const points = new Float64Array(samples * axes.length);
    instance.startShard(seed, 0, samples);
    for (let done = 0; done < samples; done += BLOCK_POINTS) {
      const count = Math.min(BLOCK_POINTS, samples - done);
      instance.drawBlock(count);
      copyBlock(sampler, axes.length, count, points, done * axes.length);
    }
    return points;
  });
}
