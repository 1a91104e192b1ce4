import inlined from "../../build/release/queens.wasm";
import { Kernel, type KernelExports } from "../core/kernel.js";

/** See assembly/queens. */
export interface QueensKernel extends KernelExports {
  clearRows(): void;
  addRow(index: number, allowed: number): void;
  startCounting(): void;
  countSome(passes: number): number;
  solutionCount(): number;
  findPaths(): number;
  replayPaths(): number;

  startBoard(n: number, keyBits: number): void;
  allowInRow(row: number, columns: number): void;
  startJoin(): void;
  findQuadrants(bottom: number, columns: number): void;
  findHalves(bottom: number, columns: number, maxRank: number): number;
  planJoin(): void;
  startSortByKey(ofProbes: number): void;
  sortSome(): number;
  startProbing(): void;
  joinSome(blocks: number): number;
  joinedCount(): number;

  countUnchanged(n: number, quarterTurns: number, digits: number, digitCount: number): number;
}

export const kernel = /* @__PURE__ */ new Kernel<QueensKernel>("queens", inlined);
