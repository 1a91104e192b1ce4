// Checks the options, and fills in their defaults.
import { checkChoice, checkInteger, checkOptions, outOfRange, wrongType } from "../core/checks.js";
import { seedOrDrawn } from "../core/seed.js";
import type { SamplingMethod } from "./types.js";

export const METHODS = ["random", "sobol"] as const;
const OPTION_NAMES = ["samples", "tolerance", "seed", "method"] as const;
const DEFAULT_SAMPLES = 2 ** 20;

export interface Settings {
  readonly samples: number;
  readonly tolerance: number | undefined;
  readonly seed: number;
  readonly method: SamplingMethod;
}

export interface Defaults {
  readonly method: SamplingMethod;
  /** The most samples that a `tolerance` may take: some seconds of work. */
  readonly cap: number;
}

export const PI_DEFAULTS: Defaults = { method: "random", cap: 2 ** 34 };
export const INTEGRAL_DEFAULTS: Defaults = { method: "sobol", cap: 2 ** 30 };

function checkTolerance(value: unknown): number | undefined {
  if (value === undefined || (typeof value === "number" && value > 0 && value < Infinity)) return value;
  throw (typeof value === "number" ? outOfRange : wrongType)("tolerance", "a finite number above 0", value);
}

export function checkSettings(options: unknown, defaults: Defaults): Settings {
  const given = checkOptions("options", options, OPTION_NAMES);
  const tolerance = checkTolerance(given.tolerance);
  const { samples = tolerance === undefined ? DEFAULT_SAMPLES : defaults.cap, method = defaults.method } = given;
  return {
    samples: checkInteger("samples", samples, 1),
    tolerance,
    seed: seedOrDrawn(given.seed),
    method: checkChoice("method", method, METHODS),
  };
}
