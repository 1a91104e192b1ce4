import type { Command } from "commander";
import { describe } from "../../core/checks.js";
import {
  countJugSolutions,
  explainJugs,
  type JugMove,
  type JugPuzzle,
  type JugSolution,
  jugSolutions,
  solveJugs,
} from "../../jugs/index.js";
import { sum } from "../../jugs/puzzle.js";
import { integer, type JsonFlag, list } from "../arguments.js";
import { reportNoSolution, UsageError } from "../failure.js";
import { inChunks, jsonArray, writeAll, writeWhole } from "../output.js";
import { plural } from "../plural.js";

interface Flags extends JsonFlag {
  start?: string[];
  goal?: string[];
  tap?: boolean;
  all?: boolean;
  count?: boolean;
  maxSteps?: number;
  output?: string;
}

const CLASSIC_CAPACITIES = [10, 7, 3];

/** `1,000` anywhere, and `1,500` in a list that spaces part. */
const THOUSANDS = /,0\d\d\b|(?:^|\s)\d{1,3},\d{3},?\s|\s\d{1,3},\d{3}$/;

function amounts(words: string[]): number[] {
  // The shell cuts `10, 7, 3` into three words.
  const text = words.join(" ").trim();
  if (THOUSANDS.test(text))
    throw new UsageError(`commas part the amounts in ${describe(text)}, so write 1,000 as 1000`);
  return list(text).map(integer);
}

/** The classic goal: half in each of the first two jugs. */
function halves(capacities: number[], { start, tap }: Flags): number[] {
  const half = (start ? sum(amounts(start)) : capacities[0]) / 2;
  if (tap || !Number.isInteger(half) || !(capacities[0] >= half && capacities[1] >= half)) {
    throw new UsageError("these jugs need a goal: --goal 4 for that amount in any jug, or one amount for each jug");
  }
  return capacities.map((_, jug) => (jug < 2 ? half : 0));
}

function readPuzzle(words: string[], flags: Flags): JugPuzzle {
  const capacities = words.length > 0 ? amounts(words) : CLASSIC_CAPACITIES;
  const goal = flags.goal ? amounts(flags.goal) : halves(capacities, flags);
  return {
    capacities,
    start: flags.start && amounts(flags.start),
    goal: goal.length === 1 ? goal[0] : goal,
    tap: flags.tap,
  };
}

const jugName = (jug: JugMove["from" | "to"]): string => (typeof jug === "number" ? `jug ${jug + 1}` : `the ${jug}`);

function* showSolution({ states, moves }: JugSolution, { capacities }: JugPuzzle): Generator<string> {
  const widths = capacities.map((capacity) => String(capacity).length);
  const showState = (state: number[]): string =>
    state.map((amount, jug) => String(amount).padStart(widths[jug])).join(" ");
  const numberWidth = String(moves.length).length;
  yield `${" ".repeat(numberWidth)}  ${showState(states[0])}  start\n`;
  for (const [step, { from, to, amount }] of moves.entries()) {
    const number = String(step + 1).padStart(numberWidth);
    yield `${number}. ${showState(states[step + 1])}  pour ${amount} from ${jugName(from)} to ${jugName(to)}\n`;
  }
}

function* showAll(puzzle: JugPuzzle): Generator<string> {
  let count = 0;
  let fewest = Number.POSITIVE_INFINITY;
  for (const solution of jugSolutions(puzzle)) {
    fewest = Math.min(fewest, solution.moves.length);
    yield `Solution ${++count}: ${plural(solution.moves.length, "pour")}\n`;
    yield* showSolution(solution, puzzle);
    yield "\n";
  }
  yield `${plural(count, "solution")}${count > 0 ? `; shortest ${plural(fewest + 1, "state")} (${plural(fewest, "pour")})` : ""}\n`;
}

async function run(words: string[], flags: Flags): Promise<void> {
  const puzzle = readPuzzle(words, flags);
  const shortest = flags.count ? null : solveJugs(puzzle);
  // Counting first keeps an endless list from filling the disk.
  const count =
    flags.count || (flags.all && flags.output) ? countJugSolutions(puzzle, { maxSteps: flags.maxSteps }) : null;

  function result(): Iterable<string> {
    if (flags.count) return [`${count}\n`];
    if (flags.all) return flags.json ? jsonArray(jugSolutions(puzzle), JSON.stringify) : showAll(puzzle);
    if (flags.json) return [`${JSON.stringify(shortest)}\n`];
    return shortest ? showSolution(shortest, puzzle) : [];
  }

  if (flags.output) await writeWhole(flags.output, inChunks(result()));
  await writeAll(result());
  if (!shortest && !flags.count) reportNoSolution(`No solution: ${explainJugs(puzzle)}.`);
}

export function define(command: Command): void {
  command
    .description("measure out an amount by pouring between jugs")
    .argument("[capacities...]", "the jugs' sizes (default: 10,7,3)")
    .option("--start <amounts...>", "each jug's amount at first (default: the first jug full; with --tap, all empty)")
    .option(
      "--goal <amounts...>",
      "each jug's amount, or one amount in any jug (default: half in each of the first two)",
    )
    .option("--tap", "jugs may be filled from a tap and emptied into a drain")
    .option("--all", "print every solution that repeats no state")
    .option("--count", "print only how many such solutions there are")
    .option("--max-steps <n>", "give up counting after so many steps", integer)
    .option("-o, --output <file>", "write the same to a file")
    .addHelpText("after", "\nExamples:\n  tightloop jugs --all -o oil.txt\n  tightloop jugs 5,3 --tap --goal 4")
    .action(run);
}
