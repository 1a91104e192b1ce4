// From a tally to an estimate and its 95% interval. docs/montecarlo.md gives the reasoning.
import { hypot, type Tally } from "./tally.js";
import type { SamplingMethod } from "./types.js";

/** What is known of the sampled values without looking at them. */
export type Shape =
  /** Ones and zeros. */
  | "indicator"
  /** Perhaps with steps, from comparisons or `floor`. */
  | "stepped"
  /** Continuous, but perhaps with kinks, from `abs`, `min`, `max` or a root. */
  | "kinked"
  | "continuous"
  | "constant";

/**
 * A step that few points or none fell beyond adds little to the scatter, yet may be worth some points' values.
 * This many imagined points, each a whole step away, keep the coverage at 95% for any number of hits, even none.
 */
const IMAGINED_POINTS = 3;

/**
 * Replicates can also all miss a kink alike, but a point beyond it is off by only the slope's change times the points'
 * spacing. That is taken as this many ranges over the count. More would outweigh the scatter that most kinks cause.
 */
const KINK_WEIGHT = 16;

/** How many times the extremes' disagreement counts. Less leaves 1/√x uncovered; more widens log x for nothing. */
const PEAK_WEIGHT = 4;

/** A tolerance tends to stop a run when its few replicates happen to agree. This buys back the lost 1% of coverage. */
const REPLICATE_MARGIN = 1.06;

const SMALLEST_NORMAL = 2.2250738585072014e-308;

export interface ErrorBar {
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
function errorOfReplicates({ replicates: { surpluses }, min, max }: Tally): number {
  // Measured against the largest value, the squares neither overflow nor underflow.
  const size = Math.max(-min, max, SMALLEST_NORMAL);
  const scale = 1 / size;
  let squares = 0;
  for (let i = 0; i < surpluses.length; i++) {
    const relative = surpluses[i] * scale;
    squares += relative * relative;
  }
  return size * Math.sqrt((squares * surpluses.length) / (surpluses.length - 1));
}

/** The height of a step that the points may have misjudged. Where all values agree, it is taken from their size. */
function stepHeight({ min, max, count }: Tally, method: SamplingMethod, shape: Shape, largestStep: number): number {
  if (min === max) return shape === "continuous" && max !== 0 ? 0 : Math.abs(max) || 1;
  const range = max - min;
  if (method === "random") return range;
  if (shape === "kinked") return range * Math.min(1, KINK_WEIGHT / count);
  // A step is NaN where the sums that measured it overflowed.
  return shape === "continuous" && largestStep < range ? largestStep : range;
}

/**
 * The height of a peak or singularity that the points may have missed, judged by how far the replicates disagree on
 * their extremes. For a tame integrand that is a small share of its range, and the share's square is next to nothing.
 */
function peakHeight({ replicates: { lows, highs }, min, max }: Tally): number {
  let lowestHigh = max;
  let highestLow = min;
  for (let i = 0; i < lows.length; i++) {
    if (highs[i] < lowestHigh) lowestHigh = highs[i];
    if (lows[i] > highestLow) highestLow = lows[i];
  }
  const disagreement = Math.max(max - lowestHigh, highestLow - min);
  return disagreement && PEAK_WEIGHT * disagreement * (disagreement / (max - min));
}

export function errorBar(tally: Tally, method: SamplingMethod, shape: Shape, largestStep = 0): ErrorBar {
  const { count } = tally;
  const mean = shape === "indicator" ? tally.hits / count : tally.pivot + tally.offset;
  if (shape === "constant") return { mean, standardError: 0, halfWidth: 0 };
  if (count === 1 && shape !== "indicator") return { mean, standardError: Infinity, halfWidth: Infinity };

  const replicates = tally.replicates.surpluses.length;
  const independent = replicates <= 1;
  const sampling = independent ? tally.scatter / Math.sqrt(count * (count - 1) || 1) : errorOfReplicates(tally);
  const step = Math.sqrt(IMAGINED_POINTS) * stepHeight(tally, method, shape, largestStep);
  const unseen = Math.max(step, peakHeight(tally)) / count;
  const rounding = Number.EPSILON * Math.max(-tally.min, tally.max);
  const standardError = hypot(hypot(sampling, unseen), rounding);
  const reach = independent ? studentQuantile(count - 1) : studentQuantile(replicates - 1) * REPLICATE_MARGIN;
  return { mean, standardError, halfWidth: reach * standardError };
}
