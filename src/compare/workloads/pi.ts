import { estimatePi } from "../../montecarlo/index.js";
import { type PortableKernels, portableJs, portableWasm } from "../portable.js";
import * as textbook from "../textbook/pi.js";
import type { Input } from "../types.js";
import { ALL_CORES, grouped, type Ladder, numeric, SAME_SOURCE } from "./ladder.js";

/** A sound generator strays so far about once in 500 million runs. */
const STANDARD_ERRORS_ALLOWED = 6;

function portable({ countPiHits }: PortableKernels, { size, seed }: Input): () => number {
  return () => (4 * countPiHits(size, seed | 0, (seed / 2 ** 32) | 0)) / size;
}

export const pi: Ladder<Input, number> = {
  sizes: [1e4, 1e6, 5e7],
  minSize: 1,
  maxSize: 1e13,
  title: (size) => `Pi, from ${grouped(size)} points`,
  cost: (size) => size,
  largerSize: (size) => 4 * size,
  input: (basics) => basics,
  checksum: numeric,
  truth: (size) => ({
    checksum: Math.PI,
    tolerance: STANDARD_ERRORS_ALLOWED * Math.sqrt((Math.PI * (4 - Math.PI)) / size),
  }),
  rungs: {
    textbook: {
      method: "two calls of Math.random for each point",
      bind: ({ size }) => textbook.estimatePi.bind(null, size),
    },
    js: {
      method: "an inlined sfc32 generator, and no branch",
      changesAlgorithm: true,
      bind: (input) => portable(portableJs(), input),
    },
    wasm: { method: SAME_SOURCE, bind: (input) => portable(portableWasm(), input) },
    simd: {
      method: "vectors; a point gets its low bits only near the circle",
      changesAlgorithm: true,
      bind:
        ({ size, seed }) =>
        () =>
          estimatePi({ samples: size, seed }).value,
    },
    threads: {
      method: ALL_CORES,
      bind:
        ({ size, seed }, pool) =>
        async () =>
          (await pool().estimatePi({ samples: size, seed })).value,
    },
  },
};
