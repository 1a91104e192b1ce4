// Checks the bounds, and puts each range in rising order.
import { checkArray, outOfRange, wrongType } from "../core/checks.js";

/** As many as assembly/montecarlo/joe-kuo.ts has direction numbers for. */
export const MAX_DIMENSIONS = 128;

export interface Axis {
  readonly name: string;
  readonly low: number;
  readonly high: number;
}

export interface Box {
  readonly axes: readonly Axis[];
  /** The product of the finite widths: negative if an odd number of ranges were reversed, and 0 if one is empty. */
  readonly volume: number;
}

export const isFiniteAxis = ({ low, high }: Axis): boolean => low > -Infinity && high < Infinity;

/** How far from 0 the axis goes. */
export const reachOf = ({ low, high }: Axis): number => Math.max(-low, high);

// The checks spell out a name only to refuse it, since that takes as long as all the rest.

function checkRange(name: string, range: unknown): readonly unknown[] {
  return Array.isArray(range) && range.length === 2 ? range : checkArray(`bounds.${name}`, range, 2, 2);
}

function checkEnd(name: string, range: readonly unknown[], end: 0 | 1): number {
  const value = range[end];
  if (typeof value === "number" && !Number.isNaN(value)) return value;
  const refuse = typeof value === "number" ? outOfRange : wrongType;
  throw refuse(`bounds.${name}[${end}]`, "a number, Infinity or -Infinity", value);
}

export function checkDimensions(count: number): void {
  if (count >= 1 && count <= MAX_DIMENSIONS) return;
  throw new RangeError(`bounds must name from 1 to ${MAX_DIMENSIONS} variables, got ${count}`);
}

export function checkBounds(bounds: unknown): Box {
  if (typeof bounds !== "object" || bounds === null || Array.isArray(bounds)) {
    throw wrongType("bounds", "an object such as { x: [0, 1] }", bounds);
  }
  const names = Object.keys(bounds);
  checkDimensions(names.length);
  const axes: Axis[] = [];
  let volume = 1;
  for (const name of names) {
    const range = checkRange(name, (bounds as Record<string, unknown>)[name]);
    const from = checkEnd(name, range, 0);
    const to = checkEnd(name, range, 1);
    if (Number.isNaN(to - from)) throw new RangeError(`bounds.${name} must not be ${from} at both ends`);
    const axis = { name, low: Math.min(from, to), high: Math.max(from, to) };
    if (isFiniteAxis(axis) && !Number.isFinite(to - from))
      throw new RangeError(`bounds.${name} has a width too large for a number`);
    axes.push(axis);
    volume *= isFiniteAxis(axis) ? to - from : Math.sign(to - from);
  }
  return { axes, volume };
}

export function checkVolume({ axes, volume }: Box): number {
  if (Number.isFinite(volume) && (volume !== 0 || axes.some(({ low, high }) => low === high))) return volume;
  throw new RangeError(`the volume within bounds is too ${volume === 0 ? "small" : "large"} for a number`);
}
