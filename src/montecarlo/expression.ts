// Integrals and areas of expressions, which run wholly in the kernel.
import { checkArray, checkBoolean, checkChoice, checkInteger, checkOptions, checkString } from "../core/checks.js";
import { checkBounds } from "./box.js";
import { compile, type Program } from "./compile.js";
import { BLOCK_POINTS, kernel } from "./kernel.js";
import { CHUNK_SAMPLES, type Design, Sampler } from "./sampler.js";
import { checkShard, type Experiment, type SamplingTask } from "./sampling.js";
import { METHODS } from "./settings.js";

/** Workers get the text and compile it again, so that they never run steps that they have not checked. */
interface ExpressionPlan extends Design {
  readonly expression: string;
}

/** What a point costs besides its program. */
const NANOSECONDS_PER_AXIS = 0.3;
const NANOSECONDS_TO_TALLY = 0.3;

/** Short, so that the kernel's own loop soon runs as optimised code. */
const SLICE_NANOSECONDS = 100_000;

const programs = new WeakMap<ExpressionPlan, Program>();

function programOf(plan: ExpressionPlan): Program {
  let program = programs.get(plan);
  if (!program) {
    program = compile(plan.expression, plan.axes, plan.region);
    programs.set(plan, program);
  }
  return program;
}

function nanosecondsPerSample(plan: ExpressionPlan): number {
  return plan.axes.length * NANOSECONDS_PER_AXIS + programOf(plan).nanosecondsPerPoint + NANOSECONDS_TO_TALLY;
}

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
  *prepare(instance, plan) {
    const sampler = new Sampler(instance, plan, programOf(plan));
    const slicePoints = BLOCK_POINTS * Math.ceil(SLICE_NANOSECONDS / nanosecondsPerSample(plan) / BLOCK_POINTS);
    return { run: (shard) => sampler.run(shard, slicePoints, instance.sample) };
  },
};

export function expressionExperiment(expression: string, design: Design): Experiment<ExpressionPlan> {
  const { axes, method, seed, region } = design;
  const plan = { expression, axes, method, seed, region };
  const { shape } = programOf(plan);
  return {
    task: expressionTask,
    plan,
    nanosecondsPerSample: nanosecondsPerSample(plan),
    chunkSamples: CHUNK_SAMPLES,
    shape: () => shape,
  };
}
