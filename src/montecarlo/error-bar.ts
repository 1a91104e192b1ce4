// From tallies to an estimate and its 95% interval. docs/montecarlo.md gives the reasoning.
import { EMPTY_TALLY, hypot, meanGap, merge, type Tally } from "./tally.js";
import type { SamplingMethod } from "./types.js";

/** What is known of the sampled values without looking at them. */
export type Shape =
  /** Ones and zeros. */
  | "indicator"
  /** Perhaps with steps, from comparisons or `floor`. */
  | "stepped"
  | "continuous"
  | "constant";

/**
 * A step that few points or none fell beyond adds little to the scatter, yet may be worth some points' values.
 * This many imagined points, each a whole step away, keep the coverage at 95% for any number of hits, even none.
 */
const IMAGINED_POINTS = 3;

/** How many times the extremes' disagreement counts. Less leaves 1/√x uncovered; more widens log x for nothing. */
const PEAK_WEIGHT = 4;

/** A tolerance tends to stop a run when its few replicates happen to agree. This buys back the lost 1% of coverage. */
const REPLICATE_MARGIN = 1.06;

export interface ErrorBar {
  readonly all: Tally;
  readonly mean: number;
  readonly standardError: number;
  readonly halfWidth: number;
}

/** The 97.5% point of Student's t: the series of Abramowitz and Stegun 26.7.5, within 1% from two degrees on. */
function studentQuantile(degrees: number): number {
  if (degrees <= 1) return 12.706205;
  return 1.959964 + (2.372271 + (2.822499 + (2.55585 + 1.589534 / degrees) / degrees) / degrees) / degrees;
}

/** Sobol points are not independent, but replicates are, so the error comes from the scatter of their means. */
function errorOfReplicates(replicates: readonly Tally[], all: Tally): number {
  let scatter = 0;
  for (const replicate of replicates) {
    scatter = hypot(scatter, meanGap(all, replicate) * (replicate.count / all.count));
  }
  return scatter * Math.sqrt(replicates.length / (replicates.length - 1));
}

/** The height of a step that the points may have misjudged. Where all values agree, it is taken from their size. */
function stepHeight({ min, max }: Tally, method: SamplingMethod, shape: Shape): number {
  if (min === max) return shape === "continuous" && max !== 0 ? 0 : Math.abs(max) || 1;
  return shape === "continuous" && method === "sobol" ? 0 : max - min;
}

/**
 * The height of a peak or singularity that the points may have missed, judged by how far the replicates disagree on
 * their extremes. For a tame integrand that is a small share of its range, and the share's square is next to nothing.
 */
function peakHeight(replicates: readonly Tally[], { min, max }: Tally): number {
  let disagreement = 0;
  for (const replicate of replicates) disagreement = Math.max(disagreement, max - replicate.max, replicate.min - min);
  return disagreement && PEAK_WEIGHT * disagreement * (disagreement / (max - min));
}

export function errorBar(replicates: readonly Tally[], method: SamplingMethod, shape: Shape): ErrorBar {
  const all = replicates.reduce(merge, EMPTY_TALLY);
  const { count } = all;
  const mean = shape === "indicator" ? all.hits / count : all.pivot + all.offset;
  if (shape === "constant") return { all, mean, standardError: 0, halfWidth: 0 };
  if (count === 1 && shape !== "indicator") return { all, mean, standardError: Infinity, halfWidth: Infinity };

  const independent = replicates.length === 1;
  const sampling = independent ? all.scatter / Math.sqrt(count * (count - 1) || 1) : errorOfReplicates(replicates, all);
  const step = Math.sqrt(IMAGINED_POINTS) * stepHeight(all, method, shape);
  const unseen = Math.max(step, shape === "indicator" ? 0 : peakHeight(replicates, all)) / count;
  const rounding = Number.EPSILON * Math.max(-all.min, all.max);
  const standardError = hypot(hypot(sampling, unseen), rounding);
  const reach = independent ? studentQuantile(count - 1) : studentQuantile(replicates.length - 1) * REPLICATE_MARGIN;
  return { all, mean, standardError, halfWidth: reach * standardError };
}
