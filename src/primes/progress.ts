// One rising progress for a Job that is made of several.
import { type Job, progressAfter, type Round } from "../core/job.js";

const TOTAL = 1_000_000;

/** A round as the stretch of the whole from the fraction `from` to the fraction `to`. */
export function stretched(inner: Round, from: number, to: number): Round {
  return {
    ...inner,
    progress(collected) {
      const { done, total } = progressAfter(inner, collected);
      return { done: Math.round(TOTAL * (done === total ? to : from + ((to - from) * done) / total)), total: TOTAL };
    },
  };
}

/** Runs a whole Job as such a stretch. */
export function* asStretch<Result>(job: Job<Result>, from: number, to: number): Job<Result> {
  let step = job.next();
  for (; !step.done; step = job.next()) yield stretched(step.value, from, to);
  return step.value;
}
