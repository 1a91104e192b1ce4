// The summary of a set of values, and how two summaries merge: Chan, Golub and LeVeque's pairwise update.
// Only exactly rounded arithmetic is used, so the bits are the same on every host.
import { REPLICATES } from "./kernel.js";

/** A list has an entry for each Sobol replicate that had a point. Random points have none. */
export interface Replicates {
  /** The sum of a replicate's deviations from the mean of all the values, divided by the count of all. */
  readonly surpluses: readonly number[];
  /** A replicate's extremes. Ones and zeros have none. */
  readonly lows: readonly number[];
  readonly highs: readonly number[];
}

export const NO_REPLICATES: Replicates = { surpluses: [], lows: [], highs: [] };

export interface Tally {
  readonly count: number;
  /** For a region: the points inside it. */
  readonly hits: number;
  /** The mean is `pivot + offset`, kept in two parts so that a large mean does not swallow small corrections. */
  readonly pivot: number;
  readonly offset: number;
  /** The root of the summed squared deviations from the mean. The sum itself could overflow or underflow. */
  readonly scatter: number;
  readonly min: number;
  readonly max: number;
  readonly replicates: Replicates;
}

/** √(a² + b²) at any scale. `Math.hypot` differs between hosts. */
export function hypot(a: number, b: number): number {
  const larger = Math.max(Math.abs(a), Math.abs(b));
  if (larger === 0 || larger === Infinity) return larger;
  const ratio = Math.min(Math.abs(a), Math.abs(b)) / larger;
  return larger * Math.sqrt(1 + ratio * ratio);
}

/** The tally of `hits` ones among zeros. */
export function tallyOfHits(hits: number, count: number, replicates: Replicates): Tally {
  const share = hits / count;
  return {
    count,
    hits,
    pivot: share,
    offset: 0,
    scatter: Math.sqrt(share * (count - hits)),
    min: 0,
    max: 1,
    replicates,
  };
}

/** Points are dealt out in turn, so the first replicates may have one more than the rest. */
export const replicateSize = (count: number, replicate: number): number => Math.ceil((count - replicate) / REPLICATES);

/** `gap` is how far the mean of `b` lies above that of `a`. Only `b`, which comes later, can lack a replicate. */
function mergeReplicates(a: Tally, b: Tally, gap: number): Replicates {
  const count = a.count + b.count;
  const shareOfA = a.count / count;
  const shareOfB = b.count / count;
  const { surpluses, lows, highs } = b.replicates;
  return {
    surpluses: a.replicates.surpluses.map((surplus, i) => {
      const imbalance = (replicateSize(b.count, i) * shareOfA - replicateSize(a.count, i) * shareOfB) / count;
      return surplus * shareOfA + (surpluses[i] ?? 0) * shareOfB + gap * imbalance;
    }),
    lows: a.replicates.lows.map((low, i) => Math.min(low, lows[i] ?? low)),
    highs: a.replicates.highs.map((high, i) => Math.max(high, highs[i] ?? high)),
  };
}

export function merge(a: Tally, b: Tally): Tally {
  const count = a.count + b.count;
  const gap = b.pivot - a.pivot + (b.offset - a.offset);
  const offset = a.offset + gap * (b.count / count);
  const pivot = a.pivot + offset;
  return {
    count,
    hits: a.hits + b.hits,
    pivot,
    offset: offset - (pivot - a.pivot),
    scatter: hypot(hypot(a.scatter, b.scatter), gap * Math.sqrt((a.count * b.count) / count)),
    min: Math.min(a.min, b.min),
    max: Math.max(a.max, b.max),
    replicates: mergeReplicates(a, b, gap),
  };
}
