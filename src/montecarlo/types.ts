/** `"random"` draws independent points. `"sobol"` spreads them evenly, which gives a far smaller error. */
export type SamplingMethod = "random" | "sobol";

export interface PointOptions {
  /**
   * How many points. With `"sobol"`, a power of two is the most accurate.
   * @default 2 ** 20
   */
  samples?: number;
  /**
   * An integer from 0 to 2^53 − 1. The same seed gives the same bits on any machine.
   * @default a newly drawn one
   */
  seed?: number;
  /** @default "random" for pi, and "sobol" for the rest */
  method?: SamplingMethod;
}

export interface SamplingOptions extends PointOptions {
  /** Samples until half the interval is at most this. `samples` is then the cap: by default 2^30, or 2^34 for pi. */
  tolerance?: number;
}

export interface Estimate {
  value: number;
  standardError: number;
  /** Holds the true value for 95% of seeds. */
  interval: [low: number, high: number];
  /** How many points were used. */
  samples: number;
  /** Repeats this run when given as an option. */
  seed: number;
  /** False if the run reached its cap on `samples` before its `tolerance`. */
  converged: boolean;
}

export interface AreaEstimate extends Estimate {
  /** How many points fell inside. */
  hits: number;
}

/** Each variable's range, as in `{ x: [0, 1], y: [0, Infinity] }`. */
export type VariableBounds = Readonly<Record<string, readonly [from: number, to: number] | readonly number[]>>;

/** An expression, or a function that takes the variables in the order of the bounds. */
export type Integrand = string | ((...coordinates: number[]) => number | boolean);
