// Chooses how to count.
import { checkChoice, checkOptions } from "../core/checks.js";
import type { Job } from "../core/job.js";
import { MAX_SMALL_STOP } from "./decode.js";
import { kernel } from "./kernel.js";
import { checkRange, checkTuplet, type Integer, type Range, type Request } from "./range.js";
import { countBySieving } from "./windows.js";

export const METHODS = ["auto", "sieve"] as const;

export interface CountPrimesOptions {
  /**
   * What to count: 1 for primes, 2 for twins, and so on to 6 for sextuplets. All members must be in the range.
   * @default 1
   */
  tuplet?: number;
  /**
   * "auto" counts without finding the primes wherever that is quicker than sieving.
   * @default "auto"
   */
  method?: (typeof METHODS)[number];
}

export function* countIn(range: Range, tuplet = 1, _method = "auto"): Job<bigint> {
  const { start, stop } = range;
  if (start > stop) return 0n;
  if (stop <= MAX_SMALL_STOP && tuplet === 1) {
    return BigInt(kernel.use((instance) => instance.smallPrimes(Number(start), Number(stop))));
  }
  return yield* countBySieving(range, tuplet);
}

function* count(request: Request, tuplet: number, method: string): Job<Integer> {
  const total = yield* countIn(request, tuplet, method);
  return request.wantsBigints ? total : Number(total);
}

export function countPrimesJob(
  first: Integer,
  second?: Integer | CountPrimesOptions,
  third?: CountPrimesOptions,
): Job<Integer> {
  const hasNoStart = typeof second === "object" && second !== null && third === undefined;
  const request = checkRange(first, hasNoStart ? undefined : second);
  const { tuplet = 1, method = "auto" } = checkOptions("options", hasNoStart ? second : third, ["tuplet", "method"]);
  return count(request, checkTuplet(tuplet), checkChoice("method", method, METHODS));
}
