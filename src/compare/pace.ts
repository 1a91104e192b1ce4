// Foresees how long a call would take, so that a rung too slow for a size is never started on it.
// The forecast scales the engine's time at another size on this machine: from an earlier case, or else from a trial.
import type { LadderProgram } from "./engine/protocol.js";
import type { Engines } from "./engines.js";
import { ladders } from "./workloads/all.js";

/** A call shorter than this share of the limit may be mostly overhead, so it is no ground to leave a rung out. */
const TRUSTED_SHARE = 1 / 10;

interface Observation {
  size: number;
  ms: number;
}

export class Pace {
  readonly #engines: Engines;
  /** The largest size seen, for each engine and workload. */
  readonly #seen = new Map<string, Observation>();

  constructor(engines: Engines) {
    this.#engines = engines;
  }

  record(engine: string, workload: string, observation: Observation): void {
    const key = `${workload}/${engine}`;
    if (observation.size >= (this.#seen.get(key)?.size ?? 0)) this.#seen.set(key, observation);
  }

  /** The time of one call, known just well enough to tell whether it is past `limitMs`. */
  async forecast(engine: string, program: LadderProgram, limitMs: number): Promise<number> {
    const { workload, size } = program.basics;
    const { sizes, cost, largerSize } = ladders[workload];
    if (size <= sizes[0]) return 0;
    for (;;) {
      const seen = this.#seen.get(`${workload}/${engine}`);
      if (seen) {
        const forecastMs = (seen.ms * cost(size)) / cost(seen.size);
        if (forecastMs <= limitMs || seen.size >= size || seen.ms >= limitMs * TRUSTED_SHARE) return forecastMs;
      }
      const basics = {
        ...program.basics,
        size: seen ? Math.min(size, Math.max(sizes[0], largerSize(seen.size))) : sizes[0],
      };
      const cold = await this.#engines.ask(engine, { type: "start", program: { ...program, basics } });
      const warm = await this.#engines.ask(engine, { type: "sample", durationMs: this.#engines.minSampleMs });
      this.record(engine, workload, { size: basics.size, ms: Math.min(cold.ms || warm.ms, warm.ms) });
    }
  }
}
