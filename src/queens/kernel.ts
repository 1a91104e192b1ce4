import base64 from "../../build/release/queens.wasm";
import { Kernel, type KernelExports } from "../core/kernel.js";

/** See assembly/queens. */
export interface QueensKernel extends KernelExports {
  clearRows(): void;
  addRow(index: number, allowed: number): void;
  startSearch(): void;
  countSome(passes: number): number;
  solutionCount(): number;
  findPaths(): number;
  replayPaths(): number;

  countUnchanged(n: number, quarterTurns: number, digits: number, digitCount: number): number;
}

export const kernel = /* @__PURE__ */ new Kernel<QueensKernel>("queens", base64);
