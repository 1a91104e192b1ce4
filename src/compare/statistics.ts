// Robust statistics on times, which have a floor and a long tail, so that means and normal errors mislead.
import type { Ratio } from "./types.js";

/** The normal quantile of a two-sided 95% interval. */
const Z_95 = 1.96;

/**
 * The same code differs by up to about this share between two processes, through where its code and data happen to
 * lie. Rounds within those processes cannot show that, so a smaller difference is a tie however steady it is.
 */
export const NOISE_FLOOR = 0.05;

export function median(values: readonly number[]): number {
  const sorted = Float64Array.from(values).sort();
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The median absolute deviation. */
export function spread(values: readonly number[]): number {
  const middle = median(values);
  return median(values.map((value) => Math.abs(value - middle)));
}

/**
 * How many times as fast `times` are as `otherTimes`: the ratio of their medians. The interval holds the factors that
 * a Mann–Whitney test does not reject, which are the middle ones among the ratios of all pairs of samples.
 * @param margin The share by which the whole interval must clear 1 for there to be a winner.
 */
export function speedRatio(times: readonly number[], otherTimes: readonly number[], margin = NOISE_FLOOR): Ratio {
  const pairs = Float64Array.from(times.flatMap((time) => otherTimes.map((other) => other / time))).sort();
  const deviation = Math.sqrt((pairs.length * (times.length + otherTimes.length + 1)) / 12);
  const trimmed = Math.max(0, Math.floor(pairs.length / 2 - Z_95 * deviation) - 1);
  const speedup = median(otherTimes) / median(times);
  const low = Math.min(speedup, pairs[trimmed]);
  const high = Math.max(speedup, pairs[pairs.length - 1 - trimmed]);
  const verdict = low > 1 + margin ? "faster" : high < 1 / (1 + margin) ? "slower" : "tie";
  return { speedup, interval: [low, high], verdict };
}
