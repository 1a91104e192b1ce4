// Gourdon's method as shards. Each is a part of one term; assembly/primes/gourdon/index.ts explains the terms.
import { checkChoice, checkInteger, checkOptions } from "../core/checks.js";
import { type Job, round, type Task } from "../core/job.js";
import { kernel, type PrimesExports, unsigned } from "./kernel.js";
import { checkBigint } from "./range.js";

/** The method needs a cube root well above the primes of its pattern. Below this, sieving is as quick anyway. */
export const MIN_GOURDON_X = 2_000_000n;

/** In the order in which they run, so that the most even parts come last. */
const TERMS = ["ordinary", "hard", "semiprimes", "easy"] as const;

/** Each term's rough share of the time. The ordinary leaves are one part. */
const SHARES = { ordinary: 0, hard: 0.45, semiprimes: 0.1, easy: 0.45 };

/** More parts share out better, but each sends back and adds up a tally of some thousands of levels. */
const MS_PER_PART = 8;
const MAX_PARTS = 256;

interface Plan {
  readonly x: bigint;
}

interface Shard {
  readonly term: (typeof TERMS)[number];
  readonly part: number;
  readonly parts: number;
}

/** A sum, then a weight and a count for each level. See assembly/primes/gourdon/tally.ts. */
type Tally = BigInt64Array;

export const gourdonMs = (x: bigint): number => 0.1 + 20 * (Number(x) / 1e13) ** 0.6;

export const gourdonTask: Task<PrimesExports, Plan, Shard, Tally> = {
  name: "primes.gourdon",
  kernel,
  check(plan, shard) {
    checkBigint("x", checkOptions("plan", plan, ["x"]).x, MIN_GOURDON_X);
    const { term, part, parts } = checkOptions("shard", shard, ["term", "part", "parts"]);
    const most = checkChoice("term", term, TERMS) === "ordinary" ? 1 : MAX_PARTS;
    checkInteger("part", part, 0, checkInteger("parts", parts, 1, most) - 1);
  },
  *prepare(instance, { x }) {
    instance.startGourdon(x);
    while (instance.stepGourdon()) yield;
    return {
      *run({ term, part, parts }) {
        instance.startTerm(TERMS.indexOf(term), part, parts);
        while (instance.stepTerm()) yield;
        return new BigInt64Array(instance.memory.buffer, instance.tallyAddress(), instance.tallyCount()).slice();
      },
    };
  },
};

/** π(x), for x of at least MIN_GOURDON_X. */
export function* countByGourdon(x: bigint): Job<bigint> {
  const estimatedMs = gourdonMs(x);
  const shards = TERMS.flatMap((term) => {
    const parts = Math.min(MAX_PARTS, 1 + Math.floor((estimatedMs * SHARES[term]) / MS_PER_PART));
    return Array.from({ length: parts }, (_, part): Shard => ({ term, part, parts }));
  });
  let total = 0n;
  /** For each level, how many numbers the earlier shards' stretches have. */
  const before: bigint[] = [];
  yield round({
    task: gourdonTask,
    plan: { x },
    shardCount: shards.length,
    estimatedMs,
    shardAt: (index) => shards[index],
    collect(tally) {
      total += tally[0];
      for (let level = 0; 2 * level + 2 < tally.length; level++) {
        before[level] ??= 0n;
        total += tally[2 * level + 1] * before[level];
        before[level] += tally[2 * level + 2];
      }
    },
  });
  return unsigned(total);
}
