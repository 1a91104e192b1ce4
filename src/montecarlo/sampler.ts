// Drives the kernel through a shard's points. Expressions, JS functions and `samplePoints` all get them from here.
import type { Slices } from "../core/job.js";
import { type Axis, isFiniteAxis } from "./box.js";
import type { Program } from "./compile.js";
import { BLOCK_POINTS, FIRST_AXIS_ROW, type MonteCarloExports, VALUES_ROW } from "./kernel.js";
import type { Shard } from "./sampling.js";
import { type Tally, tallyOfHits } from "./tally.js";
import type { SamplingMethod } from "./types.js";

/** Independent scrambles of the Sobol points. More give a surer error bar; fewer, and so longer, a smaller error. */
const REPLICATES = 32;

/** Points in one random stream, and also a block for each Sobol replicate. */
export const CHUNK_SAMPLES = REPLICATES * BLOCK_POINTS;

/** The points of a run, and what the values at them mean. */
export interface Design {
  readonly axes: readonly Axis[];
  readonly method: SamplingMethod;
  readonly seed: number;
  /** Whether the values are ones and zeros, to be counted as hits. */
  readonly region: boolean;
}

/** The doubles of `Tally` in assembly/montecarlo/tally.ts. */
const FIELD = { hits: 1, pivot: 2, scale: 3, sum: 4, sumOfSquares: 5, min: 6, max: 7 } as const;

export class Sampler {
  readonly #kernel: MonteCarloExports;
  readonly #design: Design;
  readonly #onlyCounts: boolean;
  readonly #tallyAt: number;
  /** All of the kernel's memory. */
  readonly doubles: Float64Array;
  /** Where in `doubles` a block's values go. */
  readonly valuesAt: number;
  /** Where in `doubles` a block's first axis is. Each further one is BLOCK_POINTS on. */
  readonly pointsAt: number;

  constructor(kernel: MonteCarloExports, design: Design, program?: Program) {
    const { axes, method, region } = design;
    kernel.setUp(axes.length, program?.rowCount ?? FIRST_AXIS_ROW + axes.length, method === "sobol", region);
    for (let i = 0; i < axes.length; i++) kernel.setAxis(i, axes[i].low, axes[i].high);
    if (program) {
      const { steps, constants } = program;
      kernel.allocateProgram(steps.length, constants.length);
      for (let i = 0; i < constants.length; i++) kernel.setConstant(i, constants[i]);
      for (const { opcode, target, a, b } of steps) kernel.addStep(opcode, target, a, b);
    }
    this.#kernel = kernel;
    this.#design = design;
    this.#onlyCounts = region && axes.every(isFiniteAxis);
    this.doubles = new Float64Array(kernel.memory.buffer);
    this.#tallyAt = kernel.TALLY.value / Float64Array.BYTES_PER_ELEMENT;
    this.valuesAt = kernel.rowAt(VALUES_ROW) / Float64Array.BYTES_PER_ELEMENT;
    this.pointsAt = kernel.rowAt(FIRST_AXIS_ROW) / Float64Array.BYTES_PER_ELEMENT;
  }

  /** A shard's points come in streams: its chunks of random points, or its part of each Sobol replicate. */
  streamCount({ count }: Shard): number {
    return this.#design.method === "sobol" ? Math.min(REPLICATES, count) : Math.ceil(count / CHUNK_SAMPLES);
  }

  /** Makes the kernel draw from one of a shard's streams, and returns how many points that has. */
  startStream({ first, count }: Shard, index: number): number {
    const { method, seed } = this.#design;
    if (method === "random") {
      this.#kernel.startRandom(seed, first + index * CHUNK_SAMPLES);
      return Math.min(CHUNK_SAMPLES, count - index * CHUNK_SAMPLES);
    }
    const length = Math.ceil((count - index) / REPLICATES);
    this.#kernel.startSobol(seed, index, first / REPLICATES, first / REPLICATES + length);
    return length;
  }

  /**
   * Has `sample` draw and tally a shard's points, at most `slicePoints` (whole blocks) at a time.
   * Returns a tally for each replicate; random points are a single one.
   */
  *run(shard: Shard, slicePoints: number, sample: (count: number) => number): Slices<Tally[]> {
    const sobol = this.#design.method === "sobol";
    const tallies: Tally[] = [];
    let sincePause = 0;
    this.#kernel.clearTally();
    for (let stream = 0, streams = this.streamCount(shard); stream < streams; stream++) {
      const length = this.startStream(shard, stream);
      for (let done = 0; done < length; done += slicePoints) {
        const count = Math.min(slicePoints, length - done);
        if (!sample(count)) throw this.#refusal();
        sincePause += count;
        if (sincePause < slicePoints) continue;
        sincePause = 0;
        yield;
      }
      if (sobol) tallies.push(this.#takeTally(length));
    }
    return sobol ? tallies : [this.#takeTally(shard.count)];
  }

  #takeTally(count: number): Tally {
    const { doubles } = this;
    const at = this.#tallyAt;
    const hits = doubles[at + FIELD.hits];
    const scale = doubles[at + FIELD.scale];
    const sum = doubles[at + FIELD.sum];
    const tally = this.#onlyCounts
      ? tallyOfHits(hits, count)
      : {
          count,
          hits,
          pivot: doubles[at + FIELD.pivot],
          offset: sum / count / scale,
          scatter: Math.sqrt(Math.max(0, doubles[at + FIELD.sumOfSquares] - (sum * sum) / count)) / scale,
          min: doubles[at + FIELD.min],
          max: doubles[at + FIELD.max],
        };
    this.#kernel.clearTally();
    return tally;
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
