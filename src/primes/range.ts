// The arguments that the functions share, and the rule that a bigint among them makes the result a bigint.
import { checkBigInteger, checkInteger, wrongType } from "../core/checks.js";

export type Integer = number | bigint;

export const MAX_STOP = 0xffff_ffff_ffff_ffffn;
export const MAX_SAFE = 0x1f_ffff_ffff_ffffn;

/** Both ends are included. */
export interface Range {
  readonly start: bigint;
  readonly stop: bigint;
}

export interface Request extends Range {
  readonly wantsBigints: boolean;
}

export type Numbers = Float64Array | BigUint64Array;

export const checkBound = (name: string, value: unknown): bigint => checkBigInteger(name, value, 0n, MAX_STOP);

/** Reads `(stop)` or `(start, stop)`. */
export function checkRange(first: unknown, second: unknown): Request {
  const wantsBigints = typeof first === "bigint" || typeof second === "bigint";
  if (second === undefined) return { start: 0n, stop: checkBound("stop", first), wantsBigints };
  return { start: checkBound("start", first), stop: checkBound("stop", second), wantsBigints };
}

/** For what a Job has made, which is never a number. */
export function checkBigint(name: string, value: unknown, least = 0n): bigint {
  if (typeof value !== "bigint") throw wrongType(name, "a bigint", value);
  return checkBigInteger(name, value, least, MAX_STOP);
}

export const widthOf = ({ start, stop }: Range): number => Math.max(0, Number(stop - start) + 1);

/** The error for a result that a number would have to round. */
export function pastSafeIntegers(what: string, argument: string): RangeError {
  return new RangeError(`${what} is past 2^53 - 1, which a number cannot hold; pass ${argument} as a bigint`);
}

/** Sextuplets. */
const MAX_TUPLET = 6;

export const checkTuplet = (value: unknown): number => checkInteger("tuplet", value, 1, MAX_TUPLET);

/** By size, the tuplets with a member below 7. The sieve has no bits for 2, 3 and 5. */
const TUPLETS_OFF_THE_WHEEL = [
  [[2], [3], [5]],
  [
    [3, 5],
    [5, 7],
  ],
  [[5, 7, 11]],
  [[5, 7, 11, 13]],
  [[5, 7, 11, 13, 17]],
  [],
];

export function tupletsOffTheWheel({ start, stop }: Range, size: number): number[][] {
  return start > 5n ? [] : TUPLETS_OFF_THE_WHEEL[size - 1].filter((all) => all[0] >= start && all[size - 1] <= stop);
}
