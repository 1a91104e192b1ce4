import { createRequire } from "node:module";
import type { SingleBar } from "cli-progress";
import type { Progress } from "../core/job.js";

/** Work that ends sooner shows nothing. */
const QUIET_MS = 400;

const UNITS: [name: string, seconds: number][] = [
  ["days", 86_400],
  ["h", 3600],
  ["min", 60],
];

function showDuration(seconds: number): string {
  const [name, length] = UNITS.find(([, unit]) => seconds >= 2 * unit) ?? ["s", 1];
  return `${(seconds / length).toFixed(seconds < 10 * length ? 1 : 0)} ${name}`;
}

function startBar(): SingleBar {
  const { SingleBar, Presets }: typeof import("cli-progress") = createRequire(import.meta.url)("cli-progress");
  const format = "{bar} {percentage}%  {left}";
  // `linewrap` leaves the terminal's modes alone, so that nothing needs restoring if we are killed.
  const bar = new SingleBar({ format, barsize: 30, clearOnComplete: true, linewrap: true }, Presets.shades_classic);
  bar.start(1, 0, { left: "" });
  return bar;
}

/** A bar on standard error, with the time left. */
export class ProgressBar {
  readonly #startedAt = performance.now();
  #bar: SingleBar | undefined;
  /** The pace is measured from here, so that shards kept from an earlier run do not count as speed. */
  #baseline: { at: number; share: number } | undefined;

  readonly update = ({ done, total }: Progress): void => {
    const now = performance.now();
    if (now - this.#startedAt < QUIET_MS) return;
    const share = done / total;
    this.#bar ??= startBar();
    this.#baseline ??= { at: now, share };
    const secondsLeft = (((now - this.#baseline.at) / 1000) * (1 - share)) / (share - this.#baseline.share);
    this.#bar.update(share, { left: Number.isFinite(secondsLeft) ? `${showDuration(secondsLeft)} left` : "" });
  };

  /** Leaves the time taken in the bar's place. */
  finish(): void {
    if (!this.#bar) return;
    this.clear();
    console.error(`Took ${showDuration((performance.now() - this.#startedAt) / 1000)}.`);
  }

  clear(): void {
    this.#bar?.stop();
    this.#bar = undefined;
  }
}
