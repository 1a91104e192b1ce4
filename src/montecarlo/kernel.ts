import base64 from "../../build/release/montecarlo.wasm";
import { Kernel, type KernelExports } from "../core/kernel.js";

/** See assembly/montecarlo for what each does. */
export interface MonteCarloExports extends KernelExports {
  countPiHits(seed: number, first: number, count: number): number;
}

export const kernel = new Kernel<MonteCarloExports>("montecarlo", base64);
