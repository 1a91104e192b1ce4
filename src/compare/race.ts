// Times several engines on one case: a cold call each, a warm-up, and then rounds in which they take turns, so that
// whatever else the machine does falls on all alike.
import type { Allowance } from "./budget.js";
import { type Measurement, type Program, type Request, Unsupported } from "./engine/protocol.js";
import type { Engines } from "./engines.js";
import { median, speedRatio, spread } from "./statistics.js";
import type { Checksum, EngineRatio, Result, ResultLabel, TimedResult, UntimedResult } from "./types.js";

/** Turns are sized for so many rounds. More rounds see more of the noise; longer turns switch processes less. */
const PLANNED_ROUNDS = 15;
const MAX_ROUNDS = 40;
/** The warm-up lasts so many turns. */
const WARM_UP_TURNS = 5;
/** A cold call this long has been its own warm-up. */
const SELF_WARMING_MS = 100;

export interface Entrant {
  label: ResultLabel;
  program: Program;
}

export interface RaceRules extends Allowance {
  /** Throws on a wrong answer. It gets each engine's cold answer in turn, and then the last of each of its turns. */
  check(checksum: Checksum, cold: boolean): void;
}

interface Lane {
  label: ResultLabel;
  fresh: boolean;
  cold?: Measurement;
  samplesMs: number[];
  dropped?: UntimedResult;
}

export function untimed(label: ResultLabel, status: UntimedResult["status"], reason: string): UntimedResult {
  return { ...label, status, reason, medianMs: null, coldMs: null, samplesMs: [], checksum: null };
}

export function droppedBy(error: unknown, label: ResultLabel): UntimedResult {
  return untimed(label, error instanceof Unsupported ? "skipped" : "failed", (error as Error).message);
}

function resultOf({ label, fresh, cold, samplesMs, dropped }: Lane): Result {
  if (dropped) return dropped;
  const { ms: coldMs, checksum } = cold as Measurement;
  const times = { medianMs: median(samplesMs), spreadMs: spread(samplesMs), samplesMs, coldMs };
  return { ...label, status: "ok", ...times, fresh, checksum, step: null, overall: null };
}

export async function race(engines: Engines, entrants: readonly Entrant[], rules: RaceRules): Promise<Result[]> {
  const names = entrants.map(({ label }) => label.engine);
  await engines.ready(names, rules.fresh);
  const lanes = entrants.map(({ label }): Lane => ({ label, fresh: engines.isFresh(label.engine), samplesMs: [] }));

  /** A lane that fails drops out, and the others go on. */
  async function measure(lane: Lane, request: Request): Promise<Measurement | undefined> {
    if (lane.dropped) return;
    try {
      const measurement = await engines.ask(lane.label.engine, request);
      rules.check(measurement.checksum, request.type === "start");
      return measurement;
    } catch (error) {
      lane.dropped = droppedBy(error, lane.label);
    }
  }

  for (const [i, lane] of lanes.entries())
    lane.cold = await measure(lane, { type: "start", program: entrants[i].program });

  const turnCount = lanes.length * (WARM_UP_TURNS + PLANNED_ROUNDS);
  const turnMs = Math.max(engines.minSampleMs, (rules.deadline - performance.now()) / turnCount);
  for (const lane of lanes) {
    const durationMs = WARM_UP_TURNS * turnMs;
    if (lane.cold && lane.cold.ms < Math.max(SELF_WARMING_MS, durationMs))
      await measure(lane, { type: "sample", durationMs });
  }

  let roundMs = 0;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const startedAt = performance.now();
    if (round >= rules.minRounds && startedAt + roundMs > rules.deadline) break;
    for (const lane of round % 2 === 0 ? lanes : lanes.toReversed()) {
      const sample = await measure(lane, { type: "sample", durationMs: turnMs });
      if (sample) lane.samplesMs.push(sample.ms);
    }
    roundMs = performance.now() - startedAt;
  }
  return lanes.map(resultOf);
}

export const isTimed = (result: Result): result is TimedResult => result.status === "ok";

export function ratioAgainst(result: TimedResult, other: TimedResult | undefined): EngineRatio | null {
  return other && other !== result ? { against: other.engine, ...speedRatio(result.samplesMs, other.samplesMs) } : null;
}
