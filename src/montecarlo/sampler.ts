// Drives the kernel through a shard's points. Expressions, JS functions and `samplePoints` all get them from here.
import type { ShardRunner, Slices } from "../core/job.js";
import { type Axis, isFiniteAxis } from "./box.js";
import type { Program } from "./compile.js";
import type { Shape } from "./error-bar.js";
import { BLOCK_POINTS, FIRST_AXIS_ROW, type MonteCarloExports, TALLY_ROW, VALUES_ROW } from "./kernel.js";
import { readHits, readValues } from "./read-tally.js";
import type { Shard } from "./sampling.js";
import type { Tally } from "./tally.js";
import type { SamplingMethod } from "./types.js";

/** The points of one random stream in assembly/montecarlo/uniform.ts. */
export const CHUNK_SAMPLES = 8192;

/** Short, so that the kernel's own loop soon runs as optimised code. */
const SLICE_NANOSECONDS = 100_000;

/** The points of a run, and what the values at them mean. */
export interface Design {
  readonly axes: readonly Axis[];
  readonly method: SamplingMethod;
  readonly seed: number;
  /** Whether the values are ones and zeros, to be counted as hits. */
  readonly region: boolean;
}

/** Along an infinite axis the points have unequal weights, so the values are no longer what the integrand says. */
export function weighedShape(shape: Shape, { axes, region }: Design): Shape {
  if (axes.every(isFiniteAxis)) return region ? "indicator" : shape;
  return shape === "constant" ? "stepped" : shape;
}

const views = new WeakMap<MonteCarloExports, Float64Array>();

/** Making a view takes as long as a hundred points, so it is kept until the memory grows, which empties it. */
function doublesOf(kernel: MonteCarloExports): Float64Array {
  let doubles = views.get(kernel);
  if (!doubles?.length) {
    doubles = new Float64Array(kernel.memory.buffer);
    views.set(kernel, doubles);
  }
  return doubles;
}

function load(kernel: MonteCarloExports, { steps, constants }: Program): void {
  kernel.allocateProgram(steps.length, constants.length);
  for (let i = 0; i < constants.length; i++) kernel.setConstant(i, constants[i]);
  for (const { opcode, target, a, b } of steps) kernel.addStep(opcode, target, a, b);
}

export class Sampler implements ShardRunner<Shard, Tally> {
  protected readonly kernel: MonteCarloExports;
  readonly #design: Design;
  readonly #slicePoints: number;
  readonly #tallyAt: number;
  /** All of the kernel's memory. */
  readonly doubles: Float64Array;
  /** Where in `doubles` a block's values go. */
  readonly valuesAt: number;
  /** Where in `doubles` a block's first axis is. Each further one is BLOCK_POINTS on. */
  readonly pointsAt: number;

  constructor(kernel: MonteCarloExports, design: Design, program?: Program, profileRows = 0) {
    const { axes, method, region } = design;
    const rowCount = program?.rowCount ?? FIRST_AXIS_ROW + axes.length + profileRows;
    const rows = kernel.setUp(axes.length, rowCount, method === "sobol", region) / Float64Array.BYTES_PER_ELEMENT;
    for (let i = 0; i < axes.length; i++) kernel.setAxis(i, axes[i].low, axes[i].high);
    if (program) load(kernel, program);
    const sliceBlocks = program ? Math.ceil(SLICE_NANOSECONDS / program.nanosecondsPerPoint / BLOCK_POINTS) : 1;
    this.kernel = kernel;
    this.#design = design;
    this.#slicePoints = sliceBlocks * BLOCK_POINTS;
    this.#tallyAt = rows + TALLY_ROW * BLOCK_POINTS;
    this.doubles = doublesOf(kernel);
    this.valuesAt = rows + VALUES_ROW * BLOCK_POINTS;
    this.pointsAt = rows + FIRST_AXIS_ROW * BLOCK_POINTS;
  }

  /** Draws, evaluates and tallies a slice of points: one block, if there is no program. 0 if a value is not finite. */
  protected sample(count: number): 0 | 1 {
    return this.kernel.sample(count);
  }

  protected finish(count: number): Tally {
    const { axes, method, region } = this.#design;
    const read = region && axes.every(isFiniteAxis) ? readHits : readValues;
    return read(this.doubles, this.#tallyAt, count, method === "sobol");
  }

  *run({ first, count }: Shard): Slices<Tally> {
    this.kernel.startShard(this.#design.seed, first, count);
    for (let done = 0; done < count; done += this.#slicePoints) {
      if (done > 0) yield;
      if (!this.sample(Math.min(this.#slicePoints, count - done))) throw this.#refusal();
    }
    return this.finish(count);
  }

  /** One of the current block's points, as error messages show it. */
  describePoint(index: number): string {
    const coordinate = (axis: number): number => this.doubles[this.pointsAt + axis * BLOCK_POINTS + index];
    return this.#design.axes.map(({ name }, axis) => `${name} = ${coordinate(axis)}`).join(", ");
  }

  /** Why the kernel would not tally the current block. */
  #refusal(): RangeError {
    const values = this.doubles.subarray(this.valuesAt, this.valuesAt + BLOCK_POINTS);
    const index = values.findIndex((value) => !Number.isFinite(value));
    if (index < 0) return new RangeError("the integrand's values are too far apart for a number");
    const problem = this.#design.region
      ? 'the region must be a condition, as "x^2 + y^2 < 1" is, but is neither true nor false'
      : `the integrand is ${values[index]}`;
    return new RangeError(`${problem} at ${this.describePoint(index)}`);
  }
}
