import type { Command } from "commander";
import { ENGINE_NAMES, WORKLOAD_NAMES } from "../../compare/types.js";
import { decimal, list } from "../arguments.js";
import { type Flags, readContender, readShard, readThreshold } from "../compare/flags.js";

const EXAMPLES = `
A file of cases is a JSON array or JSON lines of { "workload", "size", "seed" }, or lines such as "primes 1e7".

Examples:
  tightloop compare
  tightloop compare queens --budget 30 --html queens.html
  tightloop compare primes --contender mine=./sieve.js
  tightloop compare --json > old.json
  tightloop compare --baseline old.json --threshold 10%
  tightloop compare --cases cases.json --shard 1/4 --ndjson
  tightloop compare my-kernel.ts --args 1000,2`;

export function define(command: Command): void {
  command
    .description("time JS against WASM, rung by rung, on our kernels or on your own functions")
    .argument("[what...]", `any of ${WORKLOAD_NAMES.join(", ")}; or a FILE.ts of your own`)
    .option("--budget <seconds>", "time for the whole run (default: 1 for each case, at most 12)", decimal)
    .option("--engines <names>", `only these of ${ENGINE_NAMES.join(", ")}`, list)
    .option("--contender <name=file>", "enter your own JS or WASM module; may be repeated", readContender)
    .option("--cases <file>", "take the cases from a file, or with - from standard input")
    .option("--shard <i/n>", "run every nth case, from the ith; i counts from 1", readShard)
    .option("--ndjson", "print each result as a line of JSON, as its case ends")
    .option("--html <file>", "also write a page with charts")
    .option("--baseline <file>", "exit with 3 if slower than this earlier report")
    .option("--threshold <share>", "allow this slowdown; up to the default, 5%, is always noise", readThreshold)
    .option("--args <numbers>", "with FILE.ts: the arguments of its functions, such as 1000,2", list)
    .addHelpText("after", EXAMPLES)
    .action(async (what: string[], flags: Flags) => (await import("../compare/run.js")).run(what, flags));
}
