// How many primes there should be, by the first two terms of Riemann's R: li(x) − li(√x) / 2.

const EULER_GAMMA = 0.5772156649015329;

/** li(x) = γ + ln ln x + Σ lnᵏ x / (k · k!) */
function logarithmicIntegral(x: number): number {
  const log = Math.log(x);
  let sum = EULER_GAMMA + Math.log(log);
  for (let k = 1, power = log; power > sum * Number.EPSILON; power *= log / ++k) sum += power / k;
  return sum;
}

/** Off by less than √x, or by a few for the smallest x. */
export function expectedCount(x: number): number {
  return x < 4 ? x / 2 : logarithmicIntegral(x) - logarithmicIntegral(Math.sqrt(x)) / 2;
}

/** The mean distance between primes near x. */
export const meanGap = (x: number): number => Math.log(x + 8);

/** About how far above `start` one has to go to pass `count` primes. */
export function expectedDistance(start: number, count: number): number {
  let distance = count * meanGap(start + count);
  // Over so short a stretch the gaps do not change, and a difference of two counts would be all rounding.
  if (distance < start * 1e-6) return distance;
  const target = expectedCount(start) + count;
  for (let step = 0; step < 4; step++) {
    distance += (target - expectedCount(start + distance)) * meanGap(start + distance);
    distance = Math.max(1, distance);
  }
  return distance;
}
