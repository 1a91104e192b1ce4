// Integrals and areas of expressions, which run wholly in the kernel.
import { compile, type Program } from "./compile.js";
import { kernel } from "./kernel.js";
import { CHUNK_SAMPLES, type Design, Sampler, weighedShape } from "./sampler.js";
import type { Experiment, SamplingTask } from "./sampling.js";

/** Workers get the text and compile it again, so that they never run steps that they have not checked. */
export interface ExpressionPlan extends Design {
  readonly expression: string;
}

export const programOf = ({ expression, axes, region }: ExpressionPlan): Program => compile(expression, axes, region);

export const expressionTask: SamplingTask<ExpressionPlan> = {
  name: "montecarlo.expression",
  kernel,
  // biome-ignore lint/correctness/useYield: it is too short to pause
  *prepare(instance, plan) {
    return new Sampler(instance, plan, programOf(plan));
  },
};

export function expressionExperiment(expression: string, design: Design): Experiment<ExpressionPlan> {
  const { axes, method, seed, region } = design;
  const plan = { expression, axes, method, seed, region };
  const { shape, nanosecondsPerPoint } = programOf(plan);
  return {
    task: expressionTask,
    plan,
    nanosecondsPerSample: nanosecondsPerPoint,
    chunkSamples: CHUNK_SAMPLES,
    countsHits: region,
    shape: weighedShape(shape, design),
  };
}
