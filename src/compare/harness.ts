// Runs cases up their ladders: picks the rungs that fit the budget, has their answers checked, and relates their times.
import { describe } from "../core/checks.js";
import { version } from "../core/version.js";
import type { Allowance } from "./budget.js";
import type { LadderProgram } from "./engine/protocol.js";
import { Engines } from "./engines.js";
import { formatMs } from "./format.js";
import type { Host } from "./host.js";
import { Pace } from "./pace.js";
import { droppedBy, type Entrant, isTimed, race, ratioAgainst, untimed } from "./race.js";
import { checkSettings, type Settings } from "./settings.js";
import {
  type Case,
  type CompareOptions,
  ENGINE_NAMES,
  type EngineName,
  type Input,
  type Report,
  type ReportHeader,
  type Result,
  type ResultLabel,
  SCHEMA_VERSION,
} from "./types.js";
import { checkCase, DEFAULT_SEED, enginesOf, ladders, referenceEngine, rungOf } from "./workloads/all.js";
import { checkAnswer, type Expectation, grouped } from "./workloads/ladder.js";

/** Where every rung is too slow for the case's share, those within this factor of the quickest still run. */
const NEAR_QUICKEST = 2;
/** The process that works out expected answers. No contender can have this name. */
const REFEREE = "(referee)";

interface LadderEntrant extends Entrant {
  program: LadderProgram;
  maxSize?: number;
}

function labelOf(
  { workload, size, seed }: Input,
  engine: string,
  method: string,
  changesAlgorithm = false,
): ResultLabel {
  const caseId = `${workload}/${size}/${seed}`;
  return { id: `${caseId}/${engine}`, caseId, workload, size, seed, engine, method, changesAlgorithm };
}

function entrantsFor(basics: Input, { engines, contenders }: Settings): LadderEntrant[] {
  const chosen = enginesOf(basics.workload).filter((engine) => engines.includes(engine));
  return [
    ...chosen.map((engine): LadderEntrant => {
      const { method, changesAlgorithm, maxSize } = rungOf(basics.workload, engine);
      return {
        label: labelOf(basics, engine, method, changesAlgorithm),
        program: { kind: "rung", engine, basics },
        maxSize,
      };
    }),
    ...contenders.map(([name, url]): LadderEntrant => {
      return { label: labelOf(basics, name, "a contender"), program: { kind: "contender", url, basics } };
    }),
  ];
}

/** The one result of a case that is not valid. */
function refusal(given: unknown, error: unknown): Result {
  const { workload, size, seed = DEFAULT_SEED } = Object(given) as Case;
  const numberOrNaN = (value: unknown): number => (typeof value === "number" ? value : Number.NaN);
  const name = typeof workload === "string" ? workload : describe(workload);
  return droppedBy(
    error,
    labelOf({ workload: name, size: numberOrNaN(size), seed: numberOrNaN(seed) } as Input, "all", ""),
  );
}

function addRatios(results: readonly Result[]): void {
  const timed = results.filter(isTimed);
  const rungs = timed.filter(({ engine }) => ENGINE_NAMES.includes(engine as EngineName));
  const rivalOfContenders = rungs.findLast(({ engine }) => engine !== "threads") ?? timed[0];
  for (const [i, result] of timed.entries()) {
    result.step = ratioAgainst(result, i < rungs.length ? timed[i - 1] : rivalOfContenders);
    result.overall = ratioAgainst(result, timed[0]);
  }
}

class Run {
  readonly engines: Engines;
  readonly #settings: Settings;
  readonly #pace: Pace;

  constructor(host: Host, settings: Settings) {
    this.engines = new Engines(host, settings);
    this.#settings = settings;
    this.#pace = new Pace(this.engines);
  }

  async runCase(given: unknown, allowance: Allowance): Promise<Result[]> {
    try {
      const basics = checkCase(given);
      const entrants = entrantsFor(basics, this.#settings);
      const leftOut = await this.#leaveOut(entrants);
      const starters = entrants.filter((entrant) => !leftOut.has(entrant));
      if (starters.length === 0) return entrants.map((entrant) => leftOut.get(entrant) as Result);

      const expected = await this.#expectation(basics);
      const raced = await race(this.engines, starters, {
        ...allowance,
        check: (checksum) => checkAnswer(checksum, expected),
      });
      addRatios(raced);
      for (const { engine, workload, size, medianMs } of raced.filter(isTimed)) {
        this.#pace.record(engine, workload, { size, ms: medianMs });
      }
      return entrants.map((entrant) => leftOut.get(entrant) ?? raced[starters.indexOf(entrant)]);
    } catch (error) {
      return [refusal(given, error)];
    }
  }

  /** The results of the entrants that cannot start. */
  async #leaveOut(entrants: readonly LadderEntrant[]): Promise<Map<LadderEntrant, Result>> {
    const { affordableMs, totalMs } = this.#settings.budget;
    const leftOut = new Map<LadderEntrant, Result>();
    const forecasts = new Map<LadderEntrant, number>();
    for (const entrant of entrants) {
      const { label, program, maxSize = Infinity } = entrant;
      try {
        if (label.size > maxSize)
          leftOut.set(entrant, untimed(label, "skipped", `its largest size is ${grouped(maxSize)}`));
        else forecasts.set(entrant, await this.#pace.forecast(label.engine, program, affordableMs));
      } catch (error) {
        leftOut.set(entrant, droppedBy(error, label));
      }
    }
    const limitMs = Math.max(affordableMs, Math.min(NEAR_QUICKEST * Math.min(...forecasts.values()), totalMs));
    for (const [entrant, ms] of forecasts) {
      if (ms <= limitMs) continue;
      leftOut.set(
        entrant,
        untimed(entrant.label, "skipped", `too slow for the budget, at about ${formatMs(ms, 1)} a call`),
      );
    }
    return leftOut;
  }

  async #expectation(basics: Input): Promise<Expectation> {
    const program: LadderProgram = { kind: "rung", engine: referenceEngine(basics), basics };
    return ladders[basics.workload].truth?.(basics.size) ?? this.engines.ask(REFEREE, { type: "start", program });
  }
}

/** Whether a case's results should be measured once more before they are believed. */
type Doubt = (results: readonly Result[]) => boolean;

async function* runCases(host: Host, settings: Settings, doubt?: Doubt): AsyncGenerator<Result[], void, void> {
  const { budget, signal, onResult } = settings;
  signal?.throwIfAborted();
  const run = new Run(host, settings);
  try {
    for (const given of settings.cases) {
      let results = await run.runCase(given, budget.next());
      if (doubt?.(results)) results = await run.runCase(given, budget.extra());
      signal?.throwIfAborted();
      for (const result of results) onResult?.(result);
      yield results;
    }
  } finally {
    run.engines.close();
  }
}

export function compareEachOn(
  host: Host,
  options?: CompareOptions,
  doubt?: Doubt,
): AsyncGenerator<Result[], void, void> {
  return runCases(host, checkSettings(options, host), doubt);
}

export function reportHeader(host: Host): ReportHeader {
  return { schemaVersion: SCHEMA_VERSION, version, machine: host.machine() };
}

export async function compareOn(host: Host, options?: CompareOptions): Promise<Report> {
  const results: Result[] = [];
  for await (const ofCase of compareEachOn(host, options)) results.push(...ofCase);
  return { ...reportHeader(host), results, ok: results.every(({ status }) => status !== "failed") };
}
