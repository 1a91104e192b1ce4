// The kernels of assembly/portable, in their two compiled forms.
import * as stripped from "../../assembly/portable/index.ts?js";
import inlined from "../../build/release/portable.wasm";
import { compile, instantiate } from "../core/kernel.js";

export interface PortableKernels {
  /** Leaves `cells` as they are. */
  stepLife(cells: Uint8Array, size: number, generations: number): Uint8Array;
  countPrimes(limit: number): number;
  countQueens(n: number): number;
  countPiHits(points: number, seedLow: number, seedHigh: number): number;
}

interface PortableExports extends Omit<PortableKernels, "stepLife"> {
  memory: WebAssembly.Memory;
  lifeBoard(size: number): number;
  stepLife(board: number, size: number, generations: number): void;
}

/** Where an AssemblyScript typed array keeps the address of its data. */
const DATA_START_OFFSET = 4;

export function portableJs(): PortableKernels {
  return {
    countPrimes: stripped.countPrimes,
    countQueens: stripped.countQueens,
    countPiHits: stripped.countPiHits,
    stepLife(cells, size, generations) {
      const copy = cells.slice();
      stripped.stepLife(copy, size, generations);
      return copy;
    },
  };
}

let instance: PortableExports | undefined;

export function portableWasm(): PortableKernels {
  instance ??= instantiate<PortableExports>(compile("portable", inlined));
  const { memory, lifeBoard, stepLife } = instance;
  return {
    ...instance,
    stepLife(cells, size, generations) {
      const board = lifeBoard(size);
      const start = new DataView(memory.buffer).getUint32(board + DATA_START_OFFSET, true);
      new Uint8Array(memory.buffer).set(cells, start);
      stepLife(board, size, generations);
      return new Uint8Array(memory.buffer, start, cells.length).slice();
    },
  };
}
