// Runs the comparison that the command line asks for, and reports each case as it ends.
import { existsSync } from "node:fs";
import { Baseline } from "../../compare/baseline.js";
import { compareFunctions } from "../../compare/functions.js";
import { compareEachOn, reportHeader } from "../../compare/harness.js";
import { nodeHost } from "../../compare/node/host.js";
import { NOISE_FLOOR } from "../../compare/statistics.js";
import { type CompareOptions, type Result, WORKLOAD_NAMES } from "../../compare/types.js";
import { defaultCases } from "../../compare/workloads/all.js";
import { describe } from "../../core/checks.js";
import { EXIT, UsageError } from "../failure.js";
import { checkFolderOf, write, writeWhole } from "../output.js";
import { plural } from "../plural.js";
import { readCases, readReport } from "./files.js";
import { checkFlags, type Flags } from "./flags.js";
import { jsonFormat, ndjsonFormat } from "./json.js";
import { compileOwnFile } from "./own-file.js";
import { pageFormat } from "./page.js";
import { tableFormat } from "./table.js";
import { changeOf, type ReportedResult } from "./wording.js";

type Cases = AsyncIterable<Result[]>;

const warn = (line: string): boolean => process.stderr.write(`tightloop: ${line}\n`);

const budgetMsOf = ({ budget }: Flags): number | undefined => budget && 1000 * budget;

async function ownFunctions(path: string, flags: Flags): Promise<Cases> {
  const { functions, builds } = await compileOwnFile(path, flags.args ?? []);
  return compareFunctions(nodeHost, functions, builds, budgetMsOf(flags));
}

async function ladders(workloads: string[], flags: Flags, baseline: Baseline | null): Promise<Cases> {
  const { shard = { index: 1, count: 1 }, contender: contenders = {} } = flags;
  const unknown = workloads.find((name) => !(WORKLOAD_NAMES as readonly string[]).includes(name));
  if (unknown !== undefined) {
    throw new UsageError(
      `cannot compare ${describe(unknown)}: name any of ${WORKLOAD_NAMES.join(", ")}, or one FILE.ts`,
    );
  }
  for (const location of Object.values(contenders)) {
    const url = new URL(nodeHost.resolve(location));
    if (url.protocol === "file:" && !existsSync(url)) throw new UsageError(`the contender ${location} does not exist`);
  }
  const all = flags.cases === undefined ? defaultCases() : await readCases(flags.cases);
  const named = all.filter((given) => workloads.length === 0 || workloads.includes(Object(given).workload));
  if (named.length === 0) throw new UsageError(`${flags.cases} has no case of ${workloads.join(" or ")}`);
  const cases = named.filter((_, i) => i % shard.count === shard.index - 1);
  const options = { cases, engines: flags.engines, contenders, budgetMs: budgetMsOf(flags) } as CompareOptions;
  return compareEachOn(nodeHost, options, (results) => baseline?.seemsSlower(results) ?? false);
}

/** What decides the exit code. Each failure and slowdown is also named on standard error. */
class Tally {
  timed = 0;
  failed = 0;
  compared = 0;
  slower = 0;

  add(result: ReportedResult): void {
    if (result.status === "ok") this.timed++;
    if (result.status === "failed") {
      this.failed++;
      warn(`${result.id} failed: ${result.reason}`);
    }
    if (result.baseline) this.compared++;
    if (result.baseline?.verdict === "slower") {
      this.slower++;
      warn(`${result.id} is ${changeOf(result)}`);
    }
  }
}

export async function run(what: string[], flags: Flags): Promise<void> {
  const isOwnFile = what.length === 1 && what[0].endsWith(".ts");
  checkFlags(flags, isOwnFile);
  if (flags.html !== undefined) checkFolderOf(flags.html);
  const { threshold = NOISE_FLOOR } = flags;
  const header = reportHeader(nodeHost);
  const old = flags.baseline === undefined ? null : await readReport(flags.baseline);
  const baseline = old && new Baseline(old, header.machine, threshold);
  if (threshold < NOISE_FLOOR) {
    warn(`the same code can differ by ${100 * NOISE_FLOOR}% between runs, so only a slowdown beyond that counts`);
  }
  const cases = await (isOwnFile ? ownFunctions(what[0], flags) : ladders(what, flags, baseline));

  const format = (flags.ndjson ? ndjsonFormat : flags.json ? jsonFormat : tableFormat)(header);
  const page = pageFormat(header);
  const sections: string[] = [];
  const tally = new Tally();
  await write(format.begin());
  for await (const ofCase of cases) {
    if (ofCase.length === 0) continue;
    const changes = baseline?.changes(ofCase);
    const results = ofCase.map((result): ReportedResult => ({ ...result, baseline: changes?.get(result) }));
    await write(format.add(results));
    if (flags.html !== undefined) sections.push(page.add(results));
    for (const result of results) tally.add(result);
  }
  const ok = tally.failed === 0;
  await write(format.end(ok));
  if (flags.html !== undefined) await writeWhole(flags.html, [page.begin(), ...sections, page.end(ok)]);

  if (baseline && ok && tally.compared === 0 && tally.timed > 0) {
    throw new UsageError(`${flags.baseline} has no result that this run's can be compared with`);
  }
  if (baseline) warn(`${tally.slower} of ${plural(tally.compared, "result")} slower than the baseline`);
  if (!ok) process.exitCode = EXIT.failed;
  else if (tally.slower > 0) process.exitCode = EXIT.slowerThanBaseline;
}
