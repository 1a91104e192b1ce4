// Finds the points to draw, and the expression's value at each.
import { integrate, type SamplingMethod, samplePoints } from "tightloop/montecarlo";
import { serve } from "../parts/remote.js";
import type { Problem } from "./problem.js";

export interface Dot {
  x: number;
  /** The second variable, or the value if there is only one. */
  y: number;
  value: number;
}

/** Sobol points are listed one scramble after another, and only those of one scramble are evenly spread. */
const SCRAMBLES = 32;
/** As a share of a range: too narrow for the value to change. */
const SLIVER = 2 ** -24;

/** The value at a point is the mean over a sliver of a box there. NaN where the library can give none. */
function valueAt({ expression, bounds }: Problem, point: Float64Array): number {
  const sliver: Problem["bounds"] = {};
  let volume = 1;
  for (const [axis, [name, [from, to]]] of Object.entries(bounds).entries()) {
    const at = point[axis];
    const length = Number.isFinite(to - from) ? Math.abs(to - from) : 1;
    // Far from 0, the sliver must also be wide enough to survive rounding.
    sliver[name] = [at, at + Math.max(length * SLIVER, Math.abs(at) * 4 * Number.EPSILON)];
    volume *= sliver[name][1] - at;
  }
  try {
    return integrate(expression, sliver, { samples: 1, seed: 0, method: "random" }).value / volume;
  } catch (error) {
    if (error instanceof RangeError) return Number.NaN;
    throw error;
  }
}

const functions = {
  dots({ problem, method, seed, count }: { problem: Problem; method: SamplingMethod; seed: number; count: number }) {
    const dimensions = Object.keys(problem.bounds).length;
    const points = samplePoints(problem.bounds, { samples: count * SCRAMBLES, seed, method });
    return Array.from({ length: count }, (_, index): Dot => {
      const point = points.subarray(index * dimensions, (index + 1) * dimensions);
      const value = valueAt(problem, point);
      return { x: point[0], y: point[1] ?? value, value };
    });
  },
};

export type MonteCarloWorker = typeof functions;
serve(functions);
