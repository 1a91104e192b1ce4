// Numbers as people type and read them. The library checks the ranges.
import { parseInteger } from "tightloop";

/** A number where that is exact, and a bigint where it is not. */
export function readExact(text: string): number | bigint {
  const value = parseInteger(text);
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

export function readInteger(text: string): number {
  const value = readExact(text);
  if (typeof value === "bigint") throw new RangeError(`${text.trim()} is too large`);
  return value;
}

/** For limits that are the page's own, such as how much a picture holds. */
export function readIntegerWithin(name: string, min: number, max: number): (text: string) => number {
  return (text) => {
    const value = readInteger(text);
    if (value >= min && value <= max) return value;
    throw new RangeError(`${name} must be from ${min} to ${max} to be drawn, got ${value}`);
  };
}

/** The items of `10,7,3`, `10 7 3` or `[10, 7, 3]`. */
export const readList = (text: string): string[] => text.split(/[\s,，、[\]]+/).filter(Boolean);

const GROUPED = new Intl.NumberFormat("en");

export const showInteger = (value: number | bigint): string => GROUPED.format(value);

export const showCount = (count: number | bigint, noun: string): string =>
  `${showInteger(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;

export const threeDigits = (value: number): string => GROUPED.format(Number(value.toPrecision(3)));

export function showDuration(ms: number): string {
  const [scale, unit] = ms >= 1000 ? [1e-3, "s"] : ms >= 1 ? [1, "ms"] : [1e3, "µs"];
  return `${threeDigits(ms * scale)} ${unit}`;
}

export const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max);

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);
