// Finds the points to draw, and the expression's value at each.
import { evaluatePoints, type SamplingMethod, samplePoints } from "tightloop/montecarlo";
import { serve } from "../parts/remote.js";
import type { Problem } from "./problem.js";

export interface Dot {
  x: number;
  /** The second variable, or the value if there is only one. */
  y: number;
  value: number;
}

/** Sobol points are dealt out to this many replicates in turn, and only those of one replicate are evenly spread. */
const REPLICATES = 32;

const functions = {
  dots({ problem, method, seed, count }: { problem: Problem; method: SamplingMethod; seed: number; count: number }) {
    const variables = Object.keys(problem.bounds);
    const stride = method === "sobol" ? REPLICATES : 1;
    const all = samplePoints(problem.bounds, { samples: count * stride, seed, method });
    const points = all.filter((_, index) => Math.floor(index / variables.length) % stride === 0);
    const values = evaluatePoints(problem.expression, variables, points);
    return Array.from({ length: count }, (_, index): Dot => {
      const at = index * variables.length;
      const value = Number.isFinite(values[index]) ? values[index] : Number.NaN;
      return { x: points[at], y: variables.length > 1 ? points[at + 1] : value, value };
    });
  },
};

export type MonteCarloWorker = typeof functions;
serve(functions);
