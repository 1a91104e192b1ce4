// The tasks that workers run, each with its check of what a cluster may send it.
import {
  checkArray,
  checkBoolean,
  checkChoice,
  checkInteger,
  checkOptions,
  checkString,
  outOfRange,
} from "../core/checks.js";
import type { Task } from "../core/job.js";
import { checkBounds } from "./box.js";
import { type ExpressionPlan, expressionTask, programOf } from "./expression.js";
import { PI_CHUNK_SAMPLES, piTask } from "./pi.js";
import { CHUNK_SAMPLES } from "./sampler.js";
import { MAX_SHARD_SAMPLES } from "./sampling.js";
import { METHODS } from "./settings.js";

function checkShard(shard: unknown, chunkSamples: number): void {
  const given = checkOptions("shard", shard, ["first", "count"]);
  const count = checkInteger("count", given.count, 1, MAX_SHARD_SAMPLES);
  const first = checkInteger("first", given.first, 0, Number.MAX_SAFE_INTEGER - count);
  if (first % chunkSamples !== 0) throw outOfRange("first", `a multiple of ${chunkSamples}`, first);
}

function checkAxes(axes: unknown): void {
  const ranges = checkArray("axes", axes, 1, Infinity).map((axis) => {
    const { name, low, high } = checkOptions("axis", axis, ["name", "low", "high"]);
    if ((low as number) > (high as number)) throw new RangeError("an axis must run from low to high");
    return [checkString("name", name), [low, high]];
  });
  if (checkBounds(Object.fromEntries(ranges)).axes.length < ranges.length) throw new RangeError("axes share a name");
}

function checkPi(plan: unknown, shard: unknown): void {
  checkInteger("seed", checkOptions("plan", plan, ["seed"]).seed, 0);
  checkShard(shard, PI_CHUNK_SAMPLES);
}

function checkExpression(plan: unknown, shard: unknown): void {
  const given = checkOptions("plan", plan, ["expression", "axes", "method", "seed", "region"]);
  checkString("expression", given.expression);
  checkAxes(given.axes);
  checkChoice("method", given.method, METHODS);
  checkInteger("seed", given.seed, 0);
  checkBoolean("region", given.region);
  programOf(plan as ExpressionPlan);
  checkShard(shard, CHUNK_SAMPLES);
}

export const tasks: Task[] = [
  { ...piTask, check: checkPi },
  { ...expressionTask, check: checkExpression },
];
