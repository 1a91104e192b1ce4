// Prints an estimate with only the digits that its error supports.
import type { AreaEstimate, Estimate } from "../../montecarlo/types.js";
import { plural } from "../plural.js";

const ERROR_DIGITS = 2;
/** Outside these powers of ten, plain decimals would be mostly zeros. */
const SMALLEST_PLAIN_EXPONENT = -4;
const LARGEST_PLAIN_EXPONENT = 15;

const exponentOf = (value: number): number => Number(value.toExponential(ERROR_DIGITS - 1).split("e")[1]);

/** `value` in exponent form, rounded to the decimal place 10^`place`. */
function exponential(value: number, place: number): string {
  const rounded = Math.round(value / 10 ** place);
  return rounded === 0 ? "0" : Number(`${rounded}e${place}`).toExponential(String(Math.abs(rounded)).length - 1);
}

/** The value and the reach of its interval, both rounded to the second digit of that reach. */
export function formatWithError({ value, interval: [low, high] }: Estimate): [value: string, error: string] {
  const error = Math.max(high - value, value - low);
  if (error === 0) return [String(value), "0"];
  if (error === Infinity) return [value.toPrecision(1), "∞"];
  const place = exponentOf(error) - ERROR_DIGITS + 1;
  const size = exponentOf(Math.max(Math.abs(value), error));
  const plain = place <= 0 && size >= SMALLEST_PLAIN_EXPONENT && size <= LARGEST_PLAIN_EXPONENT;
  const show = (number: number): string =>
    plain ? number.toFixed(-place).replace(/^-(?=[0.]*$)/, "") : exponential(number, place);
  return [show(value), show(error)];
}

export function formatEstimate(estimate: Estimate | AreaEstimate): string {
  const [value, error] = formatWithError(estimate);
  const hits = "hits" in estimate ? `${plural(estimate.hits, "hit")} in ` : "";
  return `${value} ± ${error} (95% interval; ${hits}${plural(estimate.samples, "point")}; seed ${estimate.seed})`;
}
