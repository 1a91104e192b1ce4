import type { Command } from "commander";
import { parseInteger } from "../../core/parse-integer.js";
import {
  countHanoiMoves,
  type HanoiDisk,
  type HanoiMove,
  type HanoiPuzzle,
  type HanoiState,
  hanoiMoves,
  hanoiState,
} from "../../hanoi/index.js";
import { integer, type JsonFlag } from "../arguments.js";
import { jsonArray, print, toJson, write, writeAll } from "../output.js";

interface Flags extends JsonFlag, Pick<HanoiPuzzle, "colors" | "pegs" | "goal"> {
  shortest?: boolean;
  count?: boolean;
  after?: bigint;
}

const LINE = new TextEncoder().encode("move disk from A to A\n");
const FROM_COLUMN = LINE.indexOf("A".charCodeAt(0));
const TO_COLUMN = LINE.lastIndexOf("A".charCodeAt(0));
const LINES_PER_WRITE = 2900;

/** The lines differ in two letters only, so a block of them is filled in rather than joined. */
async function printMoves(moves: Iterable<HanoiMove>): Promise<void> {
  const blankBlock = (): Buffer => Buffer.alloc(LINES_PER_WRITE * LINE.length, LINE);
  let block = blankBlock();
  let end = 0;
  for (const { from, to } of moves) {
    block[end + FROM_COLUMN] = from.charCodeAt(0);
    block[end + TO_COLUMN] = to.charCodeAt(0);
    end += LINE.length;
    if (end < block.length) continue;
    await write(block);
    block = blankBlock();
    end = 0;
  }
  await write(block.subarray(0, end));
}

function showState(state: HanoiState, coloured: boolean): string {
  const showDisk = ({ size, color }: HanoiDisk): string => ` ${size}${coloured ? "abc"[color] : ""}`;
  return Object.entries(state)
    .map(([peg, disks]) => `${peg}:${disks.map(showDisk).join("")}`)
    .join("\n");
}

function run(disks: number, { colors = 1, pegs, goal, shortest, count, after, json }: Flags): Promise<void> {
  const puzzle: HanoiPuzzle = { disks, colors, pegs, goal, strategy: shortest ? "shortest" : undefined };
  if (count) return print(json ? toJson(countHanoiMoves(puzzle)) : countHanoiMoves(puzzle));
  if (after !== undefined) {
    const state = hanoiState(puzzle, after);
    return print(json ? toJson(state) : showState(state, colors > 1));
  }
  return json ? writeAll(jsonArray(hanoiMoves(puzzle), JSON.stringify)) : printMoves(hanoiMoves(puzzle));
}

export function define(command: Command): void {
  command
    .description("solve the Tower of Hanoi, plain or coloured")
    .argument("<disks>", "the disks of all colours together", integer)
    .option("--colors <k>", "1, 2 or 3 colours, to be parted (default: 1)", integer)
    .option("--pegs <p>", "more pegs, for one colour (default: 3)", integer)
    .option("--goal <pegs>", "the peg of each colour (default: the last peg, CB or CBA)")
    .option("--shortest", "take the shortest known solution, not the classic one")
    .option("--count", "print only the number of moves")
    .addOption(
      command
        .createOption("--after <moves>", "print the pegs after so many moves")
        .argParser(parseInteger)
        .conflicts("count"),
    )
    .addHelpText("after", "\nExamples:\n  tightloop hanoi 6 --colors 2\n  tightloop hanoi 64 --count")
    .action(run);
}
