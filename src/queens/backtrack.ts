// Counting by the kernel's batched backtracking. A shard is a board with its first few queens placed.
import { type Job, round, type Task } from "../core/job.js";
import { checkBoard } from "./arguments.js";
import { type Board, bareBoard, bitCount, estimatedNodes, isDeadEnd, openings, openRows } from "./board.js";
import { kernel, type QueensKernel } from "./kernel.js";
import { edgeRings, mirrorHalves } from "./symmetry.js";

/** Under 0.2 ms. Short slices let V8 switch to optimised code early, and a call costs far less. */
const PASSES_PER_SLICE = 500;
const NODES_PER_MS = 1.5e6;
/** Less than 8, since the edge queens prune only some of the tree. */
const SYMMETRY_GAIN = 3.5;
/** Below this size, listing the edge rings takes longer than they save. */
const MIN_RINGED_SIZE = 13;
/** A constrained board is split until its shards are this small, or this many. Smaller ones fill batches badly. */
const SHARD_NODES = 2e6;
const ENOUGH_SHARDS = 2000;

/** Hands the kernel a board that is no dead end. */
export function loadBoard(instance: QueensKernel, { allowed, placedRows }: Board): void {
  instance.clearRows();
  for (let row = 0; row < allowed.length; row++) if (!(placedRows & (1 << row))) instance.addRow(row, allowed[row]);
}

export const backtrackTask: Task<QueensKernel, null, Board, number> = {
  name: "queens.backtrack",
  kernel,
  check: (_, shard) => void checkBoard(shard),
  // biome-ignore lint/correctness/useYield: there are no tables to build.
  *prepare(instance) {
    return {
      *run(board) {
        if (isDeadEnd(board)) return 0;
        loadBoard(instance, board);
        instance.startCounting();
        while (!instance.countSome(PASSES_PER_SLICE)) yield;
        return instance.solutionCount();
      },
    };
  },
};

function split(board: Board, nodes: number): Board[] {
  const wanted = Math.min(nodes / SHARD_NODES, ENOUGH_SHARDS);
  let parts = [board];
  for (let rowsLeft = bitCount(openRows(board)) - 1; rowsLeft > 0 && parts.length < wanted; rowsLeft--) {
    parts = [...openings(board, rowsLeft)];
  }
  return parts;
}

export function* countByBacktracking(n: number, constrained: Board | null): Job<number> {
  const nodes = estimatedNodes(constrained ?? bareBoard(n));
  const parts = constrained
    ? split(constrained, nodes).map((board) => ({ board, weight: 1 }))
    : (n < MIN_RINGED_SIZE ? mirrorHalves : edgeRings)(n);
  let total = 0;
  yield round({
    task: backtrackTask,
    plan: null,
    shardCount: parts.length,
    estimatedMs: nodes / NODES_PER_MS / (constrained ? 1 : SYMMETRY_GAIN),
    shardAt: (index) => parts[index].board,
    collect(count, index) {
      total += count * parts[index].weight;
    },
  });
  return total;
}
