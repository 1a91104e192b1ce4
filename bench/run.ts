// npm run bench -- [SUITE…] [--only TEXT] [--rounds N] [--slow]
// Runs each race in alternating rounds of fresh processes, and prints the medians as Markdown tables.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { output } from "./peers.js";
import type { Measurement, Race } from "./race.js";
import { loadSuite, suiteNames } from "./suites.js";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string", default: "" }, rounds: { type: "string" }, slow: { type: "boolean" } },
});

const missingPeers = new Set<string>();

function measure(suite: string, index: number, side: "ours" | "peer"): Measurement {
  return JSON.parse(output(process.execPath, ["build/bench/measure.js", suite, index, side]));
}

function median(runs: Measurement[]): Measurement {
  return runs.toSorted((a, b) => a.seconds - b.seconds)[runs.length >> 1];
}

const rounded = (value: number): number => Number(value.toPrecision(3));

function show({ seconds, error, memoryBytes }: Measurement): string {
  const [scale, unit] = seconds >= 1 ? [1, "s"] : seconds >= 1e-3 ? [1e3, "ms"] : [1e6, "µs"];
  const spread = error ? ` ± ${rounded(error * scale)}` : "";
  return `${rounded(seconds * scale)}${spread} ${unit}${memoryBytes ? `, ${rounded(memoryBytes / 2 ** 20)} MB` : ""}`;
}

const printRow = (...cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);

/** Prints the race's row, and gives our speed as a multiple of the peer's. */
function runRace(suite: string, index: number, race: Race): number | null {
  const lacking = race.ours.missing?.();
  const howToGet = lacking ?? race.peer?.missing?.();
  if (howToGet) missingPeers.add(howToGet);
  if (lacking) return null;
  const ours: Measurement[] = [];
  const peer: Measurement[] = [];
  for (let round = 0; round < Number(flags.rounds ?? race.rounds ?? 5); round++) {
    ours.push(measure(suite, index, "ours"));
    if (race.peer && !howToGet) peer.push(measure(suite, index, "peer"));
  }
  const answers = new Set([...ours, ...peer].flatMap(({ answer }) => answer ?? []));
  if (answers.size > 1) throw new Error(`${race.work}: the answers differ: ${[...answers].join(", ")}`);

  const ratio = peer.length > 0 ? median(peer).seconds / median(ours).seconds : null;
  const missed = typeof race.target === "number" && ratio !== null && ratio < race.target;
  printRow(
    race.work,
    show(median(ours)),
    race.peer ? `${race.peer.name}: ${howToGet ? "not installed" : show(median(peer))}` : "",
    ratio === null ? "" : `${rounded(ratio)}×`,
    typeof race.target === "number" ? `${race.target}×${missed ? ", missed" : ""}` : (race.target ?? ""),
  );
  return ratio;
}

async function runSuite(suite: string): Promise<void> {
  console.log(`\n### ${suite}\n\n| Work | tightloop | Peer | Speed | Target |\n|---|---|---|---|---|`);
  const groups = new Map<string, number[]>();
  for (const [index, race] of (await loadSuite(suite)).entries()) {
    if (!race.work.includes(flags.only) || (race.slow && !flags.slow)) continue;
    const ratio = runRace(suite, index, race);
    if (race.group && ratio !== null) groups.set(race.group, [...(groups.get(race.group) ?? []), ratio]);
  }
  for (const [group, ratios] of groups) {
    const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
    printRow(`Geometric mean: ${group}`, "", "", `${rounded(mean)}×`, "");
  }
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`);
for (const suite of positionals.length > 0 ? positionals : suiteNames) await runSuite(suite);
if (missingPeers.size > 0) console.log(`\nTo time the other peers, get:\n- ${[...missingPeers].join("\n- ")}`);
