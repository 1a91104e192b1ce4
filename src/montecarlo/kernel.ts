import inlined from "../../build/release/montecarlo.wasm";
import { Kernel, type KernelExports } from "../core/kernel.js";

/** See assembly/montecarlo for what each does. */
export interface MonteCarloExports extends KernelExports {
  countPiHits(seed: number, first: number, count: number): number;

  setUp(dimensions: number, rowCount: number, sobol: boolean, region: boolean): number;
  setAxis(index: number, low: number, high: number): void;

  allocateProgram(stepCount: number, constantCount: number): void;
  setConstant(index: number, value: number): void;
  addStep(operation: number, target: number, a: number, b: number): void;
  runProgram(count: number): void;
  applyOperation(operation: number, a: number, b: number): number;

  startShard(seed: number, first: number, count: number): void;
  drawBlock(count: number): void;
  tallyBlock(count: number): 0 | 1;
  sample(count: number): 0 | 1;

  startProfiles(rowsEach: number): void;
  addToProfiles(count: number): void;
  largestStep(): number;
}

/** The layout of assembly/montecarlo/block.ts. */
export const BLOCK_POINTS = 256;
export const REPLICATES = 32;
export const VALUES_ROW = 0;
export const TALLY_ROW = 2;
export const FIRST_AXIS_ROW = 3;

export const kernel = new Kernel<MonteCarloExports>("montecarlo", inlined);
