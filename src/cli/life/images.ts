// A universe as a PNG, and its generations as an animated GIF: black cells on white.
import gifenc from "gifenc";
import type { Job } from "../../core/job.js";
import type { ExactRegion, Life } from "../../life/index.js";
import { pause, progressOf, stepLifeJob } from "../../life/jobs.js";
import { UsageError } from "../failure.js";
import { extentOf, fittingCellSize, maskOf, union, type View, viewOf, withMargin } from "./view.js";

/** A small pattern is enlarged to about this, but no cell to more than that. */
const ENLARGED_SIDE = 640;
const MAX_AUTOMATIC_CELL_SIZE = 16;
/** A large pattern is shrunk to this. */
const PNG_SIDE = 4096;
const GIF_SIDE = 1024;
const MAX_IMAGE_SIDE = 16_384;
const USUAL_GIF_FRAMES = 200n;
const MAX_GIF_FRAMES = 10_000n;

const PALETTE = [
  [255, 255, 255],
  [0, 0, 0],
];

function imageViewOf(life: Life, extent: ExactRegion, maxSide: number, cellSize: number | undefined): View {
  const region = life.width ? extent : withMargin(extent, 1n);
  const enlarged = Math.min(fittingCellSize(region, ENLARGED_SIDE, ENLARGED_SIDE), MAX_AUTOMATIC_CELL_SIZE);
  const view = viewOf(region, cellSize ?? Math.min(Math.max(enlarged, 1), fittingCellSize(region, maxSide, maxSide)));
  if (Math.max(view.width, view.height) <= MAX_IMAGE_SIDE) return view;
  throw new UsageError(
    `--cell-size gives ${view.width} × ${view.height} pixels; the limit is ${MAX_IMAGE_SIDE} a side`,
  );
}

export async function pngOf(life: Life, cellSize: number | undefined): Promise<Uint8Array> {
  const view = imageViewOf(life, extentOf(life), PNG_SIDE, cellSize);
  const { encode } = await import("fast-png");
  const grey = maskOf(life, view);
  for (let i = 0; i < grey.length; i++) grey[i] = PALETTE[grey[i]][0];
  return encode({ width: view.width, height: view.height, data: grey, channels: 1 });
}

export interface Film {
  steps: bigint;
  /** The generations from one frame to the next. */
  every: bigint | undefined;
  fps: number;
  cellSize: number | undefined;
}

/** Steps `life`, and shows it at the start, after every so many generations, and at the end. */
export function* gifJob(life: Life, { steps, every, fps, cellSize }: Film): Job<Uint8Array> {
  const stride = every ?? (steps + USUAL_GIF_FRAMES - 1n) / USUAL_GIF_FRAMES;
  if (steps > stride * MAX_GIF_FRAMES)
    throw new UsageError(`a GIF takes up to ${MAX_GIF_FRAMES} frames; raise --every`);
  const total = life.width ? steps : 2n * steps;
  let done = 0n;
  function* play(actor: Life, onFrame: () => void): Job<void> {
    onFrame();
    for (let left = steps; left > 0n; left -= stride) {
      const generations = left < stride ? left : stride;
      const progress = () => progressOf(done, total);
      for (const round of stepLifeJob(actor, generations, 1)) yield { ...round, progress };
      onFrame();
      done += generations;
      yield pause(progress());
    }
  }

  let extent = extentOf(life);
  if (!life.width) {
    // On the plane, a rehearsal shows how far the pattern goes.
    const understudy = life.clone();
    yield* play(understudy, () => {
      extent = union(extent, understudy.exact.bounds ?? extent);
    });
  }
  const view = imageViewOf(life, extent, GIF_SIDE, cellSize);
  const gif = gifenc.GIFEncoder();
  let palette: number[][] | undefined = PALETTE;
  yield* play(life, () => {
    gif.writeFrame(maskOf(life, view), view.width, view.height, { palette, delay: 1000 / fps, colorDepth: 2 });
    palette = undefined;
  });
  gif.finish();
  return gif.bytesView();
}
