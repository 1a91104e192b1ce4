// One rising progress for a Job that is made of several.
import type { Job } from "../core/job.js";

const TOTAL = 1_000_000;

/** Runs `job` as the stretch of the whole from the fraction `from` to the fraction `to`. */
export function* asStretch<Result>(job: Job<Result>, from: number, to: number): Job<Result> {
  let step = job.next();
  for (; !step.done; step = job.next()) {
    const inner = step.value;
    yield {
      ...inner,
      progress(collected) {
        const { done, total } = inner.progress?.(collected) ?? { done: collected, total: inner.shardCount };
        return { done: Math.round(TOTAL * (done === total ? to : from + ((to - from) * done) / total)), total: TOTAL };
      },
    };
  }
  return step.value;
}
