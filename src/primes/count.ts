// Chooses how to count.
import { checkChoice, checkOptions } from "../core/checks.js";
import type { Job } from "../core/job.js";
import { countByGourdon, gourdonMs, MIN_GOURDON_X } from "./gourdon.js";
import { asStretch } from "./progress.js";
import { checkRange, checkTuplet, type Integer, type Range, type Request } from "./range.js";
import { countSmall, isSmall } from "./small.js";
import { countBySieving, sievingMs } from "./windows.js";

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

export const differenceMs = ({ start, stop }: Range): number => gourdonMs(stop) + gourdonMs(start);

/** Counts the primes up to each end of the range, and subtracts. */
function* countByDifference({ start, stop }: Range): Job<bigint> {
  if (start <= 2n) return yield* countByGourdon(stop);
  const share = gourdonMs(stop) / differenceMs({ start, stop });
  const upToStop = yield* asStretch(countByGourdon(stop), 0, share);
  return upToStop - (yield* asStretch(countIn({ start: 0n, stop: start - 1n }), share, 1));
}

export function* countIn(range: Range, tuplet = 1, method = "auto"): Job<bigint> {
  const [start, stop] = [Number(range.start), Number(range.stop)];
  if (tuplet === 1 && isSmall(start, stop)) return BigInt(countSmall(start, stop));
  const mustSieve = tuplet > 1 || method === "sieve" || range.stop < MIN_GOURDON_X;
  if (mustSieve || sievingMs(range) < differenceMs(range)) return yield* countBySieving(range, tuplet);
  return yield* countByDifference(range);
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
