// Counting by joining half boards. Every solution splits the columns between its top and bottom halves; for each
// such split the kernel counts the pairs of halves that fit. This file picks the splits and weights them.
import { type Job, round, type Slices, type UncheckedTask } from "../core/job.js";
import {
  type Board,
  bareBoard,
  bitCount,
  bitsOf,
  estimatedNodes,
  lowBits,
  place,
  restrict,
  reverseBits,
} from "./board.js";
import { kernel, type QueensKernel } from "./kernel.js";

/** Below this size, backtracking is quicker. */
export const MIN_JOINED_SIZE = 14;
/** The backtracking nodes, for each subset of the columns, at which both methods take as long. */
const BREAK_EVEN_NODES = 1500;
/** About 10 ms on the largest boards. */
const BLOCKS_PER_SLICE = 6;
const ABOVE_ALL_RANKS = 1 << 30;

/** A board to count. If its size is odd, the middle row's queen is placed. */
interface Case {
  readonly board: Board;
  /** Whether the board has all eight symmetries, which the splits then use. */
  readonly symmetric: boolean;
  readonly weight: number;
}

/** The splits of one case that give the top half the same left columns, or one piece of those. */
type Shard = readonly [caseIndex: number, leftColumns: number, piece: number];

/** More key bits turn more probes away, in smaller groups. The second term leaves 32 outer diagonals at most. */
const keyBits = (n: number): number => Math.max(2 * (n >> 1) - 11, 4 * (n >> 1) - 34);

/** Keeps a shard to about a second at most. */
export const piecesPerLeft = (n: number): number => 8 ** Math.max(0, (n >> 1) - 9);

/**
 * How many splits this one stands for, or 0 if it leaves that to another. Its two patterns say which columns have
 * a top queen, from the left and the right edge inwards. The mirror swaps them and the flip complements both.
 * The image that counts is the one whose left pattern is the higher of the two ranks (see assembly/queens/halves.ts).
 */
function imagesOf(left: number, right: number, half: number): number {
  const rightRank = Math.min(right, right ^ lowBits(half));
  return rightRank > left ? 0 : rightRank === left ? 2 : 4;
}

/** Counts the solutions whose halves have these columns. */
export function* joinSplit(instance: QueensKernel, top: number, bottom: number, maxRank: number): Slices<number> {
  instance.startJoin();
  instance.findQuadrants(0, top);
  yield;
  instance.findQuadrants(1, bottom);
  yield;
  if (!instance.findHalves(0, top, maxRank)) return 0;
  yield;
  if (!instance.findHalves(1, bottom, maxRank)) return 0;
  yield;
  instance.planJoin();
  for (let ofProbes = 0; ofProbes <= 1; ofProbes++) {
    yield;
    instance.startSortByKey(ofProbes);
    do yield;
    while (!instance.sortSome());
  }
  instance.startProbing();
  while (!instance.joinSome(BLOCKS_PER_SLICE)) yield;
  return instance.joinedCount();
}

function* countShard(instance: QueensKernel, { board, symmetric }: Case, left: number, piece: number): Slices<number> {
  const n = board.allowed.length;
  const half = n >> 1;
  const columnsOf = (start: number): number => board.allowed.slice(start, start + half).reduce((a, b) => a | b);
  const [topReach, bottomReach] = [columnsOf(0), columnsOf(n - half)];
  const shared = lowBits(n) & ~(n % 2 === 1 ? board.allowed[half] : 0);
  const rightQueens = half - bitCount(left);
  const pieceLength = 2 ** half / piecesPerLeft(n);

  let count = 0;
  for (let right = piece * pieceLength; right < (piece + 1) * pieceLength; right++) {
    if (bitCount(right) !== rightQueens) continue;
    const top = left | (right << (n - half));
    const bottom = shared ^ top;
    if (top & ~(topReach & shared) || bottom & ~bottomReach) continue;
    // With a highest rank, the kernel also leaves out one of each two solutions that a diagonal reflects.
    const weight = symmetric ? 2 * imagesOf(left, reverseBits(right, half), half) : 1;
    if (weight === 0) continue;
    count += weight * (yield* joinSplit(instance, top, bottom, symmetric ? left : ABOVE_ALL_RANKS));
    yield;
  }
  return count;
}

export const halvesTask: UncheckedTask<QueensKernel, readonly Case[], Shard, number> = {
  name: "queens.halves",
  kernel,
  *prepare(instance, cases) {
    let loaded: Case | undefined;
    return {
      run([caseIndex, left, piece]) {
        if (loaded !== cases[caseIndex]) {
          loaded = cases[caseIndex];
          const { allowed } = loaded.board;
          instance.startBoard(allowed.length, keyBits(allowed.length));
          for (const [row, mask] of allowed.entries()) instance.allowInRow(row, mask);
        }
        return countShard(instance, loaded, left, piece);
      },
    };
  },
};

/**
 * An odd board's middle row and middle column either share a queen, at the centre, or have one each. Those two are
 * at different distances from the centre, or they would attack each other. So just one of a solution's eight
 * images has the nearer on the left and the farther at the top.
 */
function casesOfBareBoard(n: number): Case[] {
  const bare = bareBoard(n);
  if (n % 2 === 0) return [{ board: bare, symmetric: true, weight: 1 }];
  const middle = n >> 1;
  const cases = [{ board: place(bare, middle, middle), symmetric: true, weight: 1 }];
  for (let column = 1; column < middle; column++) {
    const board = restrict(place(bare, middle, column), (row) => (row < column ? -1 : ~(1 << middle)));
    cases.push({ board, symmetric: false, weight: 8 });
  }
  return cases;
}

function casesOfConstrainedBoard(board: Board): Case[] {
  const n = board.allowed.length;
  const boards = n % 2 === 0 ? [board] : bitsOf(board.allowed[n >> 1]).map((column) => place(board, n >> 1, column));
  return boards.map((board) => ({ board, symmetric: false, weight: 1 }));
}

/** Fitted to n = 14 to 24: the join's time grows more slowly than backtracking's tree, until its lists get long. */
function estimatedMs(n: number, constrained: Board | null): number {
  const evenBareMs = 1e-6 * estimatedNodes(constrained ?? bareBoard(n)) ** 0.85 * 1.4 ** Math.max(0, n - 20);
  return evenBareMs * (n % 2 === 1 ? 1.5 : 1) * (constrained ? 6 : 1);
}

/** Constraints prune backtracking faster than they thin out the splits, each of which has a fixed cost. */
export function halvesAreQuicker(n: number, constrained: Board | null): boolean {
  if (n < MIN_JOINED_SIZE) return false;
  // An odd board needs a join for each place of its middle queen, so it takes a larger one to gain.
  if (!constrained) return n % 2 === 0 || n > MIN_JOINED_SIZE + 1;
  const cases = n % 2 === 1 ? bitCount(constrained.allowed[n >> 1]) : 1;
  return estimatedNodes(constrained) > BREAK_EVEN_NODES * cases * 4 ** (n >> 1);
}

/** All the splits of one case that give the top half the same left columns. */
interface Part {
  readonly caseIndex: number;
  readonly left: number;
  /** Roughly in proportion to the time that they take. */
  readonly work: number;
}

const binomial = (n: number, k: number): number => (k === 0 ? 1 : (binomial(n - 1, k - 1) * n) / k);

/** Left patterns with as many queens need the same right quadrants, so together they keep the kernel's lists few. */
function partsOf({ board, symmetric }: Case, caseIndex: number): Part[] {
  const n = board.allowed.length;
  const half = n >> 1;
  const taken = n % 2 === 1 ? board.allowed[half] : 0;
  const byQueens = Array.from({ length: half + 1 }, (): Part[] => []);
  // With symmetry, a pattern above its complement leaves its splits to that, and a higher rank keeps more halves.
  const end = 1 << (symmetric ? half - 1 : n - half);
  for (let left = 0; left < end; left++) {
    const queens = bitCount(left);
    if (left & taken || queens > half) continue;
    byQueens[queens].push({ caseIndex, left, work: binomial(half, queens) * (symmetric ? left + 1 : end >> 1) });
  }
  return byQueens.flat();
}

export function* countByHalves(n: number, constrained: Board | null): Job<number> {
  const cases = constrained ? casesOfConstrainedBoard(constrained) : casesOfBareBoard(n);
  const parts = cases.flatMap(partsOf);
  const pieces = piecesPerLeft(n);
  const partAt = (index: number): Part => parts[Math.floor(index / pieces)];
  const allWork = pieces * parts.reduce((sum, { work }) => sum + work, 0);
  let workDone = 0;
  let total = 0;
  yield round({
    task: halvesTask,
    plan: cases,
    shardCount: parts.length * pieces,
    estimatedMs: estimatedMs(n, constrained),
    shardAt: (index): Shard => [partAt(index).caseIndex, partAt(index).left, index % pieces],
    collect(count, index) {
      const { caseIndex, work } = partAt(index);
      total += count * cases[caseIndex].weight;
      workDone += work;
    },
    progress: () => ({ done: workDone, total: allWork }),
  });
  return total;
}
