// Sets new results against an old report's: their times on the same CPU, and only their ratios on another.
import { NOISE_FLOOR, speedRatio } from "./statistics.js";
import type { Machine, Ratio, Result } from "./types.js";

export interface OldResult {
  id: string;
  samplesMs: number[];
  machine: Machine;
}

/** The new speed as a multiple of the old. */
export interface Change extends Ratio {
  /** On another CPU, the engine whose time is the unit in both reports. */
  relativeTo: string | null;
}

/** Round by round, so that the unit's own noise widens the interval. */
function inUnitsOf(times: readonly number[], unit: readonly number[]): number[] {
  return times.map((time, round) => time / unit[round % unit.length]);
}

export class Baseline {
  readonly #old: Map<string, OldResult>;
  readonly #machine: Machine;
  readonly #margin: number;

  /** @param threshold The share by which a result may be slower. */
  constructor(old: readonly OldResult[], machine: Machine, threshold: number) {
    this.#old = new Map(old.filter(({ samplesMs }) => samplesMs.length > 0).map((result) => [result.id, result]));
    this.#machine = machine;
    this.#margin = Math.max(threshold, NOISE_FLOOR);
  }

  /** Now and then a process is slow throughout, so a case that seems slower is worth a second run. */
  seemsSlower(results: readonly Result[]): boolean {
    const slower = [...this.changes(results).values()].some(({ verdict }) => verdict === "slower");
    // A failure must stand, even if a second run would not repeat it.
    return slower && results.every(({ status }) => status !== "failed");
  }

  /** For those of one case's results that can be compared. */
  changes(results: readonly Result[]): Map<Result, Change> {
    const pairs = results.flatMap((now) => {
      const old = this.#old.get(now.id);
      const comparable =
        old && now.status === "ok" && (now.engine !== "threads" || old.machine.cores === this.#machine.cores);
      return comparable ? [{ now, old }] : [];
    });
    const changes = new Map<Result, Change>();
    const [unit] = pairs;
    for (const { now, old } of pairs) {
      if (old.machine.cpu !== null && old.machine.cpu === this.#machine.cpu) {
        changes.set(now, { ...speedRatio(now.samplesMs, old.samplesMs, this.#margin), relativeTo: null });
      } else if (now !== unit.now) {
        const times = inUnitsOf(now.samplesMs, unit.now.samplesMs);
        const oldTimes = inUnitsOf(old.samplesMs, unit.old.samplesMs);
        changes.set(now, { ...speedRatio(times, oldTimes, this.#margin), relativeTo: unit.now.engine });
      }
    }
    return changes;
  }
}
