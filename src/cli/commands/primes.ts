import type { Command } from "commander";
import { checkChoice } from "../../core/checks.js";
import { parseInteger } from "../../core/parse-integer.js";
import { type CountPrimesOptions, METHODS } from "../../primes/count.js";
import { countPrimesJob, nthPrimeAfterJob } from "../../primes/jobs.js";
import { checkRange, checkTuplet, type Integer, MAX_SAFE } from "../../primes/range.js";
import { type Punctuation, tupletsAsText } from "../../primes/text.js";
import { integer } from "../arguments.js";
import { UsageError } from "../failure.js";
import { type LongWorkFlags, runLongWork, withLongWorkFlags } from "../long-work.js";
import { print, toJson, write } from "../output.js";
import { acceptPrimesieveFlags, type PrimesieveFlags } from "../primes/primesieve-flags.js";

interface Flags extends LongWorkFlags, CountPrimesOptions, PrimesieveFlags {
  print?: boolean;
  count?: boolean;
  nth?: boolean;
  dist?: bigint;
  time?: boolean;
}

/** primesieve's labels, for more than one count. */
const LABELS = [
  "Primes",
  "Twin primes",
  "Prime triplets",
  "Prime quadruplets",
  "Prime quintuplets",
  "Prime sextuplets",
];

const EXAMPLES = `
Both ends are included. primesieve's -c2, -c123, -p2, --count=2 and --print=2 work too.

Examples:
  tightloop primes 1e15
  tightloop primes 1000 --print
  tightloop primes 1e18 --dist 1e6 --tuplet 2 --print
  tightloop primes 1e9 --nth`;

/** Numbers where they are exact, so that JSON has strings only where it must. */
const narrowed = (n: bigint): Integer => (n <= MAX_SAFE && n >= -MAX_SAFE ? Number(n) : n);

function rangeOf(first: bigint | undefined, second: bigint | undefined, dist: bigint | undefined): [Integer, Integer] {
  if (dist === undefined) {
    if (first === undefined) throw new UsageError("give a STOP, or a START and a STOP, such as: tightloop primes 1000");
    return second === undefined ? [0, narrowed(first)] : [narrowed(first), narrowed(second)];
  }
  if (second !== undefined) throw new UsageError("give either STOP or --dist, not both");
  if (dist < 0n) throw new UsageError(`--dist must be at least 0, got ${dist}`);
  return [narrowed(first ?? 0n), narrowed((first ?? 0n) + dist)];
}

async function printNth(n: bigint | undefined, start: bigint | undefined, flags: Flags): Promise<void> {
  const { print: prints, count, printTuplet, countTuplets, tuplet, dist, method } = flags;
  if ((prints ?? count ?? printTuplet ?? countTuplets ?? tuplet ?? dist ?? method) !== undefined) {
    throw new UsageError("--nth cannot go with --print, --count, --tuplet, --dist or --method");
  }
  if (n === undefined) throw new UsageError("give N, such as: tightloop primes 1000 --nth");
  const prime = BigInt(await runLongWork(nthPrimeAfterJob(n, start ?? 0n), flags));
  await print(flags.json ? toJson(narrowed(prime)) : prime);
}

async function printList(start: Integer, stop: Integer, size: number, json = false): Promise<void> {
  const request = checkRange(start, stop);
  if (!json) {
    for (const text of tupletsAsText(request, size, size > 1 ? ["(", ", ", ")\n"] : ["", "", "\n"])) await write(text);
    return;
  }
  const quote = request.wantsBigints ? '"' : "";
  const [open, close] = size > 1 ? "[]" : ["", ""];
  const punctuation: Punctuation = [`,\n${open}${quote}`, `${quote},${quote}`, quote + close];
  let isFirst = true;
  await write("[");
  for (const text of tupletsAsText(request, size, punctuation)) {
    await write(isFirst ? text.subarray(",\n".length) : text);
    isFirst &&= text.length === 0;
  }
  await print("]");
}

async function printCounts(start: Integer, stop: Integer, sizes: number[], flags: Flags): Promise<void> {
  const counts: Integer[] = [];
  for (const tuplet of sizes) {
    counts.push(await runLongWork(countPrimesJob(start, stop, { tuplet, method: flags.method }), flags));
  }
  if (sizes.length === 1) await print(flags.json ? toJson(counts[0]) : counts[0]);
  else if (flags.json) await print(toJson(Object.fromEntries(sizes.map((size, i) => [size, counts[i]]))));
  else await print(sizes.map((size, i) => `${LABELS[size - 1]}: ${counts[i]}`).join("\n"));
}

async function printRange([start, stop]: [Integer, Integer], flags: Flags): Promise<void> {
  const { tuplet = 1, printTuplet, countTuplets, method = "auto" } = flags;
  const prints = flags.print || printTuplet !== undefined;
  const counts = flags.count || countTuplets !== undefined;
  if (prints && counts && flags.json) throw new UsageError("with --json, give either --print or --count");
  if (flags.tuplet !== undefined && (printTuplet ?? countTuplets) !== undefined) {
    throw new UsageError("give the tuplet's size once: with --tuplet, or as in -p2 and -c2");
  }
  checkChoice("method", method, METHODS);
  const sizes = [...new Set(countTuplets ?? [tuplet])].map(checkTuplet).sort();
  if (prints) await printList(start, stop, checkTuplet(printTuplet ?? tuplet), flags.json);
  if (counts || !prints) await printCounts(start, stop, sizes, flags);
}

async function run(first: bigint | undefined, second: bigint | undefined, flags: Flags): Promise<void> {
  const began = performance.now();
  await (flags.nth ? printNth(first, second, flags) : printRange(rangeOf(first, second, flags.dist), flags));
  if (flags.time) process.stderr.write(`Seconds: ${((performance.now() - began) / 1000).toFixed(3)}\n`);
}

export function define(command: Command): void {
  command
    .description("count or list the primes in a range below 2^64, or find the nth")
    .usage("[START] STOP [options]")
    .argument("[START]", "the first number (default: 0)", parseInteger)
    .argument("[STOP]", "the last number", parseInteger)
    .option("-p, --print", "print the primes, one a line")
    .option("-c, --count", "count them, which is the default")
    .option("-n, --nth", "find the Nth prime: N --nth, or N START --nth for the Nth above START")
    .option("-d, --dist <D>", "stop at START + D", parseInteger)
    .option("--tuplet <K>", "2 for twins, 3 for triplets, and so on to 6", integer)
    .option("--method <method>", `how to count: ${METHODS.join(" or ")}`)
    .option("--time", "print the seconds taken on standard error");
  acceptPrimesieveFlags(command);
  withLongWorkFlags(command).addHelpText("after", EXAMPLES).action(run);
}
