import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { checkInteger, describe } from "../../core/checks.js";
import { asciiNumber, parseInteger } from "../../core/parse-integer.js";
import { seedOrDrawn } from "../../core/seed.js";
import { checkFormatHolds } from "../../life/formats/format.js";
import { Life, type LifeOptions, parseLife } from "../../life/index.js";
import { stepLifeJob } from "../../life/jobs.js";
import { checkGenerations } from "../../life/life.js";
import { MAX_MEMORY_BYTES, MIN_MEMORY_BYTES } from "../../life/limits.js";
import { decimal, integer } from "../arguments.js";
import { UsageError } from "../failure.js";
import { STANDARD_STREAM } from "../input.js";
import { outputKindOf, readPatternText, writePattern } from "../life/files.js";
import { type LongWorkFlags, runLongWork, withLongWorkFlags } from "../long-work.js";
import { checkFolderOf, print, toJson, writeWhole } from "../output.js";

interface Size {
  width: number;
  height: number;
}

interface Flags extends LongWorkFlags, Pick<LifeOptions, "rule" | "method"> {
  steps?: bigint;
  size?: Size;
  wrap?: boolean;
  random?: number;
  seed?: number;
  maxMemory?: number;
  output?: string;
  watch?: boolean;
  interactive?: boolean;
  every?: bigint;
  fps: number;
  cellSize?: number;
}

const MB = 2 ** 20;
const CLASSIC_BOARD: Size = { width: 25, height: 10 };
/** More would not fit any terminal. */
const MAX_INTERACTIVE_SIDE = 1000;
/** The soup of --random on the infinite plane. */
const PLANE_SOUP = { x: 0, y: 0, width: 256, height: 256 };
const WATCHED_DENSITY = 0.35;
const USUAL_GIF_STEPS = 100n;
const USUAL_FPS = 20;
/** A GIF counts its delays in hundredths of a second. */
const MAX_GIF_FPS = 50;

const EXAMPLES = `
FILE is RLE, .cells, Life 1.05 or 1.06, or Macrocell, and may be gzipped.

Examples:
  tightloop life breeder.rle --steps 2^40
  tightloop life gun.rle --steps 120 -o gun.gif
  tightloop life --size 2048x2048 --wrap --random 0.35 --seed 1 --steps 1e4 -o ash.png
  tightloop life --watch
  tightloop life --interactive`;

function size(text: string): Size {
  const sides = asciiNumber(text).split(/[x×]|(?<!\*)\*(?!\*)/i);
  // "10,100" may be two sides or one.
  const isAmbiguous = sides.length === 1 && sides[0].includes(",");
  if (sides.length > 2 || sides.includes("") || isAmbiguous) {
    throw new UsageError(`cannot read ${describe(text)} as a size such as 80x40`);
  }
  return { width: integer(sides[0]), height: integer(sides[1] ?? sides[0]) };
}

function megabytesInBytes(text: string): number {
  return MB * checkInteger("--max-memory, in MB,", integer(text), MIN_MEMORY_BYTES / MB, MAX_MEMORY_BYTES / MB);
}

function positive(flag: string): (text: string) => number {
  return (text) => {
    const value = decimal(text);
    if (value > 0 && Number.isFinite(value)) return value;
    throw new UsageError(`${flag} must be above 0, got ${text}`);
  };
}

function checkFlags(file: string | undefined, flags: Flags): void {
  const { random, seed, watch, interactive, steps, every, json, output, cellSize } = flags;
  const kind = output === undefined ? undefined : outputKindOf(output);
  const conflicts: [unknown, string][] = [
    [
      !file && random === undefined && !watch && !interactive,
      "give a pattern FILE, or --random, --watch or --interactive",
    ],
    [file && random !== undefined, "--random cannot go with a FILE"],
    [seed !== undefined && random === undefined && (file || !watch), "--seed needs --random"],
    [interactive && (watch || steps !== undefined), "--interactive cannot go with --watch or --steps"],
    [
      interactive && file === STANDARD_STREAM,
      "--interactive reads its answers from standard input, so FILE cannot be -",
    ],
    [(watch || interactive) && (json || kind === "gif"), "--json and a .gif cannot go with --watch or --interactive"],
    [json && output === STANDARD_STREAM, "--json cannot go with --output -"],
    [every !== undefined && !watch && kind !== "gif", "--every needs --watch or a .gif"],
    [every !== undefined && every < 1n, "--every must be at least 1"],
    [cellSize !== undefined && kind !== "png" && kind !== "gif", "--cell-size needs a .png or a .gif"],
  ];
  const conflict = conflicts.find(([applies]) => applies);
  if (conflict) throw new UsageError(conflict[1]);
  if (steps !== undefined) checkGenerations(steps);
  if (output !== undefined) checkFolderOf(output);
}

async function open(file: string | undefined, flags: Flags): Promise<Life> {
  const { rule, method, maxMemory: maxMemoryBytes, watch, interactive } = flags;
  const text = file === undefined ? undefined : await readPatternText(file);
  const make = (board: Partial<LifeOptions>): Life => {
    const options = { rule, method, maxMemoryBytes, ...board };
    return text === undefined ? new Life(options) : parseLife(text, options);
  };
  const edges = flags.wrap ? "wrap" : undefined;
  if (flags.size) return make({ ...flags.size, edges });
  if (text === undefined && !rule?.includes(":") && (interactive || watch)) {
    return make({ ...(interactive ? CLASSIC_BOARD : (await import("../life/watch.js")).screenBoard()), edges });
  }
  // The file or the rule may name a board.
  const life = make({});
  if (life.width) return edges && life.edges !== edges ? make({ edges }) : life;
  if (interactive) return make({ ...CLASSIC_BOARD, edges });
  if (edges) throw new UsageError("--wrap needs --size");
  return life;
}

function summaryOf(life: Life, seed: number | undefined): string {
  const { generation, population, bounds } = life.exact;
  const place = bounds ? `${bounds.width}x${bounds.height} at ${bounds.x},${bounds.y}` : "none";
  const summary = `generation ${generation}\npopulation ${population}\nbounds ${place}`;
  return seed === undefined ? summary : `${summary}\nseed ${seed}`;
}

async function run(file: string | undefined, flags: Flags): Promise<void> {
  checkFlags(file, flags);
  const { steps, every, fps, cellSize, output = "" } = flags;
  const life = await open(file, flags);
  const density = flags.random ?? (flags.watch && file === undefined ? WATCHED_DENSITY : undefined);
  const seed = density === undefined ? undefined : seedOrDrawn(flags.seed);
  if (density !== undefined) life.randomize({ density, seed, region: life.width ? undefined : PLANE_SOUP });
  const kind = output ? outputKindOf(output) : undefined;
  const isImage = kind === "png" || kind === "gif";
  if (kind && !isImage) checkFormatHolds(life, kind);
  const threads = flags.redis === undefined ? (flags.threads ?? availableParallelism()) : undefined;
  const step = (generations: bigint): Promise<void> => runLongWork(stepLifeJob(life, generations, threads), flags);

  if (flags.interactive) {
    if (Math.max(life.width ?? 0, life.height ?? 0) > MAX_INTERACTIVE_SIDE) {
      throw new UsageError(`--interactive takes boards of up to ${MAX_INTERACTIVE_SIDE} cells a side`);
    }
    await (await import("../life/interactive.js")).playInteractively(life);
  } else if (flags.watch) {
    await (await import("../life/watch.js")).watch(life, { steps, every: every ?? 1n, fps, step });
  } else if (kind === "gif") {
    const film = { steps: steps ?? USUAL_GIF_STEPS, every, fps: Math.min(fps, MAX_GIF_FPS), cellSize };
    await writeWhole(output, await runLongWork((await import("../life/images.js")).gifJob(life, film), flags));
  } else {
    await step(steps ?? 0n);
  }

  if (kind === "png") await writeWhole(output, await (await import("../life/images.js")).pngOf(life, cellSize));
  if (kind && !isImage) await writePattern(output, life, kind);
  if (flags.interactive || output === STANDARD_STREAM) return;
  await print(flags.json ? toJson({ ...life.exact, seed }) : summaryOf(life, seed));
}

export function define(command: Command): void {
  command
    .description("run Conway's Life, or any B/S rule, and print the generation, population and bounds")
    .argument("[FILE]", "a pattern, or - for standard input")
    .option("--steps <generations>", "how many generations to run (default: 0, or 100 for a .gif)", parseInteger)
    .option("--size <WxH>", "a bounded board in place of the infinite plane", size)
    .option("--wrap", "join the board's opposite edges")
    .option("--rule <rule>", "such as B36/S23 (default: the file's, or B3/S23)")
    .option("--random <density>", "start from a soup, such as 0.35; on the plane it is 256x256", decimal)
    .option("--seed <seed>", "with --random: the same soup each time", integer)
    .option("--method <method>", "auto, or direct, which computes every generation")
    .option("--max-memory <MB>", "the most memory to use (default: 1024 on the plane)", megabytesInBytes)
    .option("-o, --output <file>", "write a .rle, .cells, .lif, .mc, .png or animated .gif; - prints RLE")
    .option("--cell-size <pixels>", "in a .png or .gif; below 1 zooms out (default: fitted)", positive("--cell-size"))
    .option("--watch", "play it in the terminal, until Ctrl-C or --steps")
    .option("--every <generations>", "from one frame of --watch or a .gif to the next", parseInteger)
    .option("--fps <frames>", "frames a second", positive("--fps"), USUAL_FPS)
    .option("--interactive", "the classic game: type the cells, then ask for each generation");
  withLongWorkFlags(command).addHelpText("after", EXAMPLES).action(run);
}
