import { describe } from "../../core/checks.js";
import { Life } from "../../life/index.js";
import { hash } from "../hash.js";
import { type PortableKernels, portableJs, portableWasm } from "../portable.js";
import { stepLife } from "../textbook/life.js";
import type { LifeInput } from "../types.js";
import { ALL_CORES, type Ladder, SAME_SOURCE } from "./ladder.js";

const GENERATIONS = 100;

/** Half the cells are alive: the top bit of a hashed counter. No kernel is involved, so that all are still cold. */
function soup(size: number, seed: number): Uint8Array {
  const cells = new Uint8Array(size * size);
  let counter = Number.parseInt(hash(new TextEncoder().encode(String(seed))), 16) | 0;
  for (let i = 0; i < cells.length; i++) {
    counter = (counter + 0x9e3779b9) | 0;
    const mixed = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    cells[i] = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 31;
  }
  return cells;
}

function portable({ stepLife }: PortableKernels, { cells, size, generations }: LifeInput): () => Uint8Array {
  return () => stepLife(cells, size, generations);
}

/** Gives a function that puts the starting cells on one board, and returns the board. */
function boardLoader({ cells, size }: LifeInput): () => Life {
  const board = new Life({ width: size, height: size, method: "direct" });
  const whole = { x: 0, y: 0, width: size, height: size };
  return () => {
    board.write(whole, cells);
    return board;
  };
}

export const life: Ladder<LifeInput, Uint8Array> = {
  sizes: [32, 192, 2048],
  minSize: 1,
  maxSize: 16_384,
  title: (size) => `Life, ${size} × ${size} for ${GENERATIONS} generations`,
  cost: (size) => size * size,
  largerSize: (size) => 2 * size,
  input: (basics) => ({ ...basics, cells: soup(basics.size, basics.seed), generations: GENERATIONS }),
  checksum: (cells) => (cells instanceof Uint8Array || Array.isArray(cells) ? hash(cells) : describe(cells)),
  rungs: {
    textbook: {
      method: "counts the eight neighbours of each cell",
      bind:
        ({ cells, size, generations }) =>
        () => {
          let board = { width: size, height: size, cells };
          for (let i = 0; i < generations; i++) board = stepLife(board);
          return board.cells;
        },
    },
    js: {
      method: "bit-sliced adders, 32 cells at a time",
      changesAlgorithm: true,
      bind: (input) => portable(portableJs(), input),
    },
    wasm: { method: SAME_SOURCE, bind: (input) => portable(portableWasm(), input) },
    simd: {
      method: "such adders on vectors of 128 cells",
      bind(input) {
        const loadBoard = boardLoader(input);
        return () => {
          const board = loadBoard();
          board.step(input.generations);
          return board.read();
        };
      },
    },
    threads: {
      method: ALL_CORES,
      bind(input, pool) {
        const loadBoard = boardLoader(input);
        return async () => {
          const board = loadBoard();
          await pool().stepLife(board, input.generations);
          return board.read();
        };
      },
    },
  },
};
