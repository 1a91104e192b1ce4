import { type Job, type Progress, type Round, round } from "../core/job.js";
import { Board, BYTES_PER_MS } from "./board.js";
import { checkGenerations, type Life, universeOf } from "./life.js";
import { type Band, type BandPlan, bandTask } from "./tasks.js";
import type { Universe } from "./universe.js";

/** Less work than this does not pay for sending the board to and fro, in all or in one round. */
const MIN_BANDED_MS = 100;
const MIN_ROUND_MS = 10;
/** Sending the bands to and fro takes about as long as stepping them so many generations. */
const ROUND_COST_GENERATIONS = 64;
const MIN_BAND_ROWS = 512;
/** Sending a larger band would hold the calling thread up for over 20 ms, and so would a slice of it a worker. */
const MAX_BAND_BYTES = 18 << 20;
/** When the number of threads is not known. */
const USUAL_BAND_ROWS = 2048;
const PAUSE_EVERY_MS = 10;

/** For the rounds that only pause. */
const NO_PLAN: BandPlan = { width: 1, wraps: false, birth: 0, survival: 0 };

export function progressOf(done: bigint, total: bigint): Progress {
  const excess = BigInt(Math.max(0, total.toString(2).length - 53));
  return { done: Number(done >> excess), total: Number(total >> excess) };
}

/** How many bands a board is best cut into, and the generations of a round. One band means no rounds. */
function cutOf(board: Board, generations: bigint, threads: number | undefined): { bands: number; halo: number } {
  const { height } = board.shape;
  const atOnce = threads ?? 2 * Math.ceil(height / USUAL_BAND_ROWS / 2);
  const wanted = atOnce * Math.ceil(board.byteLength / atOnce / MAX_BAND_BYTES);
  const bands = Math.min(wanted, Math.floor(height / MIN_BAND_ROWS));
  // Thicker halos are more work, and thinner ones mean more rounds. At this thickness the two cost the same.
  const halo = Math.floor(Math.sqrt((ROUND_COST_GENERATIONS * height) / bands));
  const msPerGeneration = board.byteLength / BYTES_PER_MS;
  const pays = Number(generations) * msPerGeneration >= MIN_BANDED_MS && halo * msPerGeneration >= MIN_ROUND_MS;
  return { bands: pays && atOnce > 1 && bands > 1 ? bands : 1, halo };
}

/** The rows from `top` up to `bottom`, with their halos. */
function bandOf(board: Board, top: number, bottom: number, generations: number): Band {
  const { shape, stride } = board;
  const above = shape.edges === "wrap" || top > 0 ? generations : 0;
  const below = shape.edges === "wrap" || bottom < shape.height ? generations : 0;
  const all = board.rows();
  const rows = new Uint8Array((above + bottom - top + below) * stride);
  const start = ((top - above + shape.height) % shape.height) * stride;
  const beforeWrap = all.subarray(start, start + rows.length);
  rows.set(beforeWrap);
  rows.set(all.subarray(0, rows.length - beforeWrap.length), beforeWrap.length);
  return { rows, above, below, generations };
}

/** The board changes only when a round is complete, so it is whole wherever the Job is abandoned. */
function* stepInBands(life: Life, board: Board, total: bigint, bands: number, halo: number): Job<void> {
  const { width, height, edges } = board.shape;
  const { birth, survival } = board.settings.rule;
  const plan: BandPlan = { width, wraps: edges === "wrap", birth, survival };
  const topOf = (band: number): number => Math.floor((height * band) / bands);
  for (let left = total; left > 0n; ) {
    const rounds = (left + BigInt(halo - 1)) / BigInt(halo);
    const generations = (left + rounds - 1n) / rounds;
    const { version } = board;
    const stepped: Uint8Array[] = [];
    const before = total - left;
    yield round({
      task: bandTask,
      plan,
      shardCount: bands,
      estimatedMs: (Number(generations) * (height + bands * Number(generations)) * board.stride) / BYTES_PER_MS,
      shardAt: (band) => bandOf(board, topOf(band), topOf(band + 1), Number(generations)),
      collect: (rows) => void stepped.push(rows),
      progress: (collected) => progressOf(before + (generations * BigInt(collected)) / BigInt(bands), total),
    });
    if (board.version !== version || life.universe !== board) {
      throw new Error("the board was changed while it was being stepped on other threads");
    }
    const done = board.acceptBands(stepped, generations, left);
    left -= done;
    // Whole periods were skipped.
    if (done > generations) yield pause(progressOf(total - left, total));
  }
}

/** A round that only lets timers, signals and the progress bar in. */
export function pause(progress: Progress): Round {
  const none = (): never => {
    throw new RangeError("a pause has no shards");
  };
  return round({
    task: bandTask,
    plan: NO_PLAN,
    shardCount: 0,
    estimatedMs: 0,
    shardAt: none,
    collect: none,
    progress: () => progress,
  });
}

function* stepHere(universe: Universe, total: bigint): Job<void> {
  let pauseAt = Date.now() + PAUSE_EVERY_MS;
  for (let left = total; left > 0n; ) {
    left -= universe.advance(left);
    if (left > 0n && Date.now() < pauseAt) continue;
    yield pause(progressOf(total - left, total));
    pauseAt = Date.now() + PAUSE_EVERY_MS;
  }
}

/**
 * Steps `life` in place: a large bounded board in bands, and all else on the calling thread.
 * Every cut gives the same cells. Knowing the `threads` makes for the fewest bands, and so the fewest halos.
 */
export function stepLifeJob(life: Life, generations: number | bigint = 1, threads?: number): Job<void> {
  const universe = universeOf(life);
  const total = checkGenerations(generations);
  if (universe instanceof Board) {
    const { bands, halo } = cutOf(universe, total, threads);
    if (bands > 1) return stepInBands(life, universe, total, bands, halo);
  }
  return stepHere(universe, total);
}
