import { countQueens } from "../../queens/index.js";
import { portableJs, portableWasm } from "../portable.js";
import * as textbook from "../textbook/queens.js";
import type { Input } from "../types.js";
import { ALL_CORES, type Ladder, numeric, SAME_SOURCE } from "./ladder.js";

const MAX_PORTABLE_QUEENS = 18;

export const queens: Ladder<Input, number> = {
  sizes: [8, 11, 14],
  minSize: 0,
  maxSize: 25,
  title: (size) => `Queens, ${size} × ${size}`,
  cost: (size) => 6 ** size,
  largerSize: (size) => size + 1,
  input: (basics) => basics,
  checksum: numeric,
  rungs: {
    textbook: {
      method: "backtracking, with a flag for each column and diagonal",
      bind: ({ size }) => textbook.countQueens.bind(null, size),
    },
    js: {
      method: "backtracking on bitmasks, over half the tree by symmetry",
      changesAlgorithm: true,
      maxSize: MAX_PORTABLE_QUEENS,
      bind: ({ size }) => portableJs().countQueens.bind(null, size),
    },
    wasm: {
      method: SAME_SOURCE,
      maxSize: MAX_PORTABLE_QUEENS,
      bind: ({ size }) => portableWasm().countQueens.bind(null, size),
    },
    "simd-backtrack": {
      method: "branch-free batches on vectors; large boards use more symmetry",
      changesAlgorithm: true,
      bind:
        ({ size }) =>
        () =>
          countQueens(size, { method: "backtrack" }),
    },
    simd: {
      method: "joins top and bottom halves, on boards large enough to gain",
      changesAlgorithm: true,
      bind:
        ({ size }) =>
        () =>
          countQueens(size),
    },
    threads: {
      method: ALL_CORES,
      bind:
        ({ size }, pool) =>
        () =>
          pool().countQueens(size),
    },
  },
};
