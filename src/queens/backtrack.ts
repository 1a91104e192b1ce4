// Counting by the kernel's batched backtracking. A shard is a board with its first few queens placed.
import { type Job, round, type UncheckedTask } from "../core/job.js";
import { type Board, bareBoard, estimatedNodes, isDeadEnd, reverseBits } from "./board.js";
import { kernel, type QueensKernel } from "./kernel.js";
import { edgeRings, mirrorHalves } from "./symmetry.js";
import { Walk } from "./walk.js";

/** Under 0.2 ms. Short slices let V8 switch to optimised code early, and a call costs far less. */
const PASSES_PER_SLICE = 500;
/** Between looks at whether a search has found enough. */
const PASSES_PER_LOOK = 8;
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

export const backtrackTask: UncheckedTask<QueensKernel, null, Board, number> = {
  name: "queens.backtrack",
  kernel,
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

/** Counts without a pause. It may stop once it has found `enough`. */
export function countAtOnce(board: Board, enough = Infinity): number {
  if (isDeadEnd(board)) return 0;
  return kernel.use((instance) => {
    loadBoard(instance, board);
    instance.startCounting();
    while (!instance.countSome(PASSES_PER_LOOK) && instance.solutionCount() < enough);
    return instance.solutionCount();
  });
}

/** For a count that would be over before a Job was set up. */
export function countSmallBoard(n: number, constrained: Board | null): number {
  if (constrained) return countAtOnce(constrained);
  return mirrorHalves(n).reduce((sum, { board, weight }) => sum + weight * countAtOnce(board), 0);
}

function split(board: Board, nodes: number): Board[] {
  const wanted = Math.min(nodes / SHARD_NODES, ENOUGH_SHARDS);
  let parts = [board];
  for (let row = 1; row < board.allowed.length && parts.length < wanted; row++) {
    parts = [];
    for (const walk = new Walk(board); walk.advance(1 << row); walk.skipOpening()) parts.push(walk.opening());
  }
  return parts;
}

/** A board has as many solutions upside down. Starting from its tighter end saves a fifth of the time, on average. */
function tighterEndUp(board: Board): Board {
  const flipped = {
    allowed: board.allowed.toReversed(),
    placedRows: reverseBits(board.placedRows, board.allowed.length),
  };
  return estimatedNodes(flipped) < estimatedNodes(board) ? flipped : board;
}

export function* countByBacktracking(n: number, constrained: Board | null): Job<number> {
  const whole = constrained ? tighterEndUp(constrained) : bareBoard(n);
  const nodes = estimatedNodes(whole);
  const parts = constrained
    ? split(whole, nodes).map((board) => ({ board, weight: 1 }))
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
