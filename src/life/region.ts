import { checkInteger, checkOptions, outOfRange, wrongType } from "../core/checks.js";
import { SCRATCH_BYTES } from "./kernel.js";

/** A rectangle of cells. (x, y) is its top-left cell. */
export interface Region {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A rectangle of any size, anywhere. */
export interface ExactRegion {
  x: bigint;
  y: bigint;
  width: bigint;
  height: bigint;
}

export const NOWHERE: Region = Object.freeze({ x: 0, y: 0, width: 0, height: 0 });

export const isExact = (region: Region | ExactRegion): region is ExactRegion => typeof region.x === "bigint";

/** Turns numbers to bigints, or back. */
export function mapRegion<To>(
  { x, y, width, height }: Region | ExactRegion,
  convert: (value: number | bigint) => To,
): Record<keyof Region, To> {
  return { x: convert(x), y: convert(y), width: convert(width), height: convert(height) };
}

const { MAX_SAFE_INTEGER } = Number;

export function checkRegion(value: unknown): Region {
  if (value === undefined) throw wrongType("region", "an object with x, y, width and height", value);
  const given = checkOptions("region", value, ["x", "y", "width", "height"]);
  const x = checkInteger("region.x", given.x, -MAX_SAFE_INTEGER);
  const y = checkInteger("region.y", given.y, -MAX_SAFE_INTEGER);
  const room = (start: number): number => Math.min(MAX_SAFE_INTEGER, MAX_SAFE_INTEGER - start + 1);
  return {
    x,
    y,
    width: checkInteger("region.width", given.width, 0, room(x)),
    height: checkInteger("region.height", given.height, 0, room(y)),
  };
}

/** For a region's cells, or a picture of them. */
export function checkBytes(name: string, value: unknown, length: number): Uint8Array | Uint8ClampedArray {
  // By its tag, so that an array from another realm passes too.
  const kind: string = ArrayBuffer.isView(value) ? (value as Uint8Array)[Symbol.toStringTag] : "";
  if (kind !== "Uint8Array" && kind !== "Uint8ClampedArray")
    throw wrongType(name, "a Uint8Array or a Uint8ClampedArray", value);
  const bytes = value as Uint8Array;
  if (bytes.length !== length) throw outOfRange(`${name}.length`, String(length), bytes.length);
  return bytes;
}

export function overlap(a: Region, b: Region): Region {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : NOWHERE;
}

/** Cuts a region into pieces that fit the scratch memory. In order, their cells are the region's, row by row. */
export function piecesOf({ x, y, width, height }: Region): Region[] {
  const pieces: Region[] = [];
  const rows = Math.max(1, Math.floor(SCRATCH_BYTES / width));
  for (let top = 0; top < height && width > 0; top += rows) {
    for (let left = 0; left < width; left += SCRATCH_BYTES) {
      const columns = Math.min(SCRATCH_BYTES, width - left);
      pieces.push({ x: x + left, y: y + top, width: columns, height: Math.min(rows, height - top) });
    }
  }
  return pieces;
}
