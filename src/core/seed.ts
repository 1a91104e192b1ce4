import { checkInteger } from "./checks.js";

/** The given seed, from 0 to 2^53 − 1, or a newly drawn one. */
export function seedOrDrawn(seed: unknown): number {
  return seed === undefined ? Math.floor(Math.random() * 2 ** 48) : checkInteger("seed", seed, 0);
}
