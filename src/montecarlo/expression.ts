// Integrals and areas of expressions, which run wholly in the kernel.
import { checkArray, checkBoolean, checkChoice, checkInteger, checkOptions, checkString } from "../core/checks.js";
import { checkBounds } from "./box.js";
import { compile, type Program } from "./compile.js";
import { kernel } from "./kernel.js";
import { CHUNK_SAMPLES, type Design, Sampler, weighedShape } from "./sampler.js";
import { checkShard, type Experiment, type SamplingTask } from "./sampling.js";
import { METHODS } from "./settings.js";

/** Workers get the text and compile it again, so that they never run steps that they have not checked. */
interface ExpressionPlan extends Design {
  readonly expression: string;
}

const programOf = ({ expression, axes, region }: ExpressionPlan): Program => compile(expression, axes, region);

function checkAxes(axes: unknown): void {
  const ranges = checkArray("axes", axes, 1, Infinity).map((axis) => {
    const { name, low, high } = checkOptions("axis", axis, ["name", "low", "high"]);
    if ((low as number) > (high as number)) throw new RangeError("an axis must run from low to high");
    return [checkString("name", name), [low, high]];
  });
  if (checkBounds(Object.fromEntries(ranges)).axes.length < ranges.length) throw new RangeError("axes share a name");
}

export const expressionTask: SamplingTask<ExpressionPlan> = {
  name: "montecarlo.expression",
  kernel,
  check(plan, shard) {
    const given = checkOptions("plan", plan, ["expression", "axes", "method", "seed", "region"]);
    checkString("expression", given.expression);
    checkAxes(given.axes);
    checkChoice("method", given.method, METHODS);
    checkInteger("seed", given.seed, 0);
    checkBoolean("region", given.region);
    programOf(plan as ExpressionPlan);
    checkShard(shard, CHUNK_SAMPLES);
  },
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
    shape: () => weighedShape(shape, design),
  };
}
