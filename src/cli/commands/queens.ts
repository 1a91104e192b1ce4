import type { Command } from "commander";
import { type CountQueensOptions, placeQueens, queenSolutions, type Square } from "../../queens/index.js";
import { countQueensJob, METHODS } from "../../queens/jobs.js";
import { integer, rewriteWords } from "../arguments.js";
import { reportNoSolution, UsageError } from "../failure.js";
import { type LongWorkFlags, runLongWork, withLongWorkFlags } from "../long-work.js";
import { jsonArray, print, write, writeAll } from "../output.js";
import { boardDrawer } from "../queens/drawing.js";
import { findClash, parseSquares, rejoinLists } from "../queens/squares.js";

/** A larger board is wider than a terminal, so --one prints its columns instead. */
const MAX_DRAWN_SIZE = 40;

interface Flags extends LongWorkFlags, Pick<CountQueensOptions, "unique" | "method"> {
  print?: boolean;
  one?: boolean;
  place?: string[];
  block?: string[];
  seed?: number;
  maxSteps?: number;
}

interface Squares {
  placed: Square[];
  blocked: Square[];
}

const EXAMPLES = `
A square is a1 (the bottom left) or row:column (0:0 is the top left).

Examples:
  tightloop queens 12
  tightloop queens 8 --print --unique
  tightloop queens 8 --print --place b4,d5 --block c3
  tightloop queens 1e6 --one --seed 7 --json`;

function checkFlags({ print, one, unique, method, seed, maxSteps }: Flags): void {
  if (one && (print || unique)) throw new UsageError(`--one cannot go with ${print ? "--print" : "--unique"}`);
  if (method !== undefined && (print || one)) throw new UsageError("--method is only for counting");
  if (!one && (seed ?? maxSteps) !== undefined) throw new UsageError("--seed and --max-steps need --one");
}

/** Each of the three modes prints its result, and says whether all is well. */
type Mode = (n: number, squares: Squares, flags: Flags) => Promise<boolean>;

const printCount: Mode = async (n, squares, flags) => {
  const count = await runLongWork(countQueensJob(n, { ...squares, unique: flags.unique, method: flags.method }), flags);
  await print(count);
  // Zero is a count like any other, unless the constraints contradict themselves.
  return !findClash(squares.placed, squares.blocked, n);
};

const printAll: Mode = async (n, squares, { unique, json }) => {
  const solutions = queenSolutions(n, { ...squares, unique });
  const draw = boardDrawer(n, squares.blocked);
  let count = 0;
  function* each(show: (columns: number[]) => string): Generator<string> {
    for (const columns of solutions) {
      count++;
      yield show(columns);
    }
  }
  const numbered = (columns: number[]): string => `${count > 1 ? "\n" : ""}Solution ${count}\n${draw(columns)}`;
  await writeAll(json ? jsonArray(each(JSON.stringify), String) : each(numbered));
  return count > 0;
};

const printOne: Mode = async (n, squares, { seed, maxSteps, json }) => {
  const columns = placeQueens(n, { ...squares, seed, maxSteps });
  if (json) await print(JSON.stringify(columns));
  else if (columns)
    await write(n > MAX_DRAWN_SIZE ? `${columns.join("\n")}\n` : boardDrawer(n, squares.blocked)(columns));
  return columns !== null;
};

async function run(n: number, flags: Flags): Promise<void> {
  checkFlags(flags);
  const placed = parseSquares(flags.place ?? [], n);
  const blocked = parseSquares(flags.block ?? [], n);
  const mode = flags.one ? printOne : flags.print ? printAll : printCount;
  if (await mode(n, { placed, blocked }, flags)) return;
  const clash = findClash(placed, blocked, n);
  reportNoSolution(clash ? `No solution: ${clash}` : "No solution");
}

export function define(command: Command): void {
  const append = (text: string, earlier: string[] = []): string[] => [...earlier, text];
  // Flags that took several words each would swallow an N that comes after them.
  rewriteWords(command, rejoinLists);
  command
    .description("count, list or find the ways to place N queens so that none attacks another")
    .argument("<N>", "the side of the board", integer)
    .option("-p, --print", "draw every solution")
    .option("--one", `find one solution; past ${MAX_DRAWN_SIZE} rows, print each row's column`)
    .option("--unique", "take turns and reflections of a solution as one")
    .option("--place <squares>", "squares that must hold a queen, such as a1,d5", append)
    .option("--block <squares>", "squares that must stay empty", append)
    .option("--method <method>", `how to count: ${METHODS.join(" or ")}`)
    .option("--seed <seed>", "with --one: pick a different solution", integer)
    .option("--max-steps <steps>", "with --one: how many queens the search may try", integer);
  withLongWorkFlags(command).addHelpText("after", EXAMPLES).action(run);
}
