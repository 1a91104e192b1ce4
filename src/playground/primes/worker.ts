import { primes } from "tightloop/primes";
import { serve } from "../parts/remote.js";

type Integer = number | bigint;

const functions = {
  /** Up to `count` of the primes in a range, after the first `skip` of them. */
  list({ start, stop, skip, count }: { start: Integer; stop: Integer; skip: number; count: number }): Integer[] {
    const found: Integer[] = [];
    let seen = 0;
    for (const prime of primes(start, stop)) if (seen++ >= skip && found.push(prime) === count) break;
    return found;
  },
};

export type PrimesWorker = typeof functions;
serve(functions);
