// The summary of a set of values, and how two summaries merge: Chan, Golub and LeVeque's pairwise update.
// Only exactly rounded arithmetic is used, so the bits are the same on every host.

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
}

export const EMPTY_TALLY: Tally = { count: 0, hits: 0, pivot: 0, offset: 0, scatter: 0, min: Infinity, max: -Infinity };

/** √(a² + b²) at any scale. `Math.hypot` differs between hosts. */
export function hypot(a: number, b: number): number {
  const larger = Math.max(Math.abs(a), Math.abs(b));
  if (larger === 0 || larger === Infinity) return larger;
  const ratio = Math.min(Math.abs(a), Math.abs(b)) / larger;
  return larger * Math.sqrt(1 + ratio * ratio);
}

/** The tally of `hits` ones among zeros. */
export function tallyOfHits(hits: number, count: number): Tally {
  const share = hits / count;
  return { count, hits, pivot: share, offset: 0, scatter: Math.sqrt(share * (count - hits)), min: 0, max: 1 };
}

/** How far the mean of `b` lies above that of `a`. */
export function meanGap(a: Tally, b: Tally): number {
  return b.pivot - a.pivot + (b.offset - a.offset);
}

export function merge(a: Tally, b: Tally): Tally {
  if (a.count === 0) return b;
  const count = a.count + b.count;
  const gap = meanGap(a, b);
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
  };
}
