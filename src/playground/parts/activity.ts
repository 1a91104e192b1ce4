import type { Controls } from "tightloop/parallel";
import { button, div, h } from "./dom.js";
import { showDuration } from "./numbers.js";

/** Work that ends sooner than this shows no progress bar, which would only flicker. */
const PATIENCE_MS = 200;

/** One piece of long work at a time, with its progress and a Cancel button. */
export class Activity {
  readonly #bar = h("progress", { ariaLabel: "Progress" });
  readonly #busy = div(
    "busy",
    this.#bar,
    button("Cancel", () => this.#cancel()),
  );
  readonly #outcome = h("span", { role: "status" });
  readonly #timed: boolean;
  #run = new AbortController();
  readonly element = div("activity", this.#busy, this.#outcome);

  /** A `timed` activity says how long its work took. */
  constructor(visit: AbortSignal, { timed = true } = {}) {
    this.#timed = timed;
    this.#busy.hidden = true;
    visit.addEventListener("abort", () => this.stop());
  }

  #cancel(): void {
    this.stop();
    this.#outcome.textContent = "Cancelled";
  }

  stop(): void {
    this.#run.abort();
    this.#busy.hidden = true;
    this.#outcome.textContent = "";
  }

  /** Ends the run before it. Rejects with an AbortError if it is itself cancelled or replaced. */
  async run<Result>(work: (controls: Required<Controls>) => Promise<Result>): Promise<Result> {
    this.stop();
    this.#run = new AbortController();
    const { signal } = this.#run;
    const start = performance.now();
    const timer = setTimeout(() => {
      if (!signal.aborted) this.#busy.hidden = false;
    }, PATIENCE_MS);
    this.#bar.removeAttribute("value");
    try {
      const result = await work({
        signal,
        onProgress: ({ done, total }) => {
          this.#bar.value = total > 0 ? done / total : 0;
        },
      });
      signal.throwIfAborted();
      if (this.#timed) this.#outcome.textContent = `Took ${showDuration(performance.now() - start)}`;
      return result;
    } finally {
      clearTimeout(timer);
      if (!signal.aborted) this.#busy.hidden = true;
    }
  }
}
