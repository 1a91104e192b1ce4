// One case's ladder: a bar for each rung, longer for faster.
import type { Case, Result, WorkloadName } from "tightloop/compare";
import { div, h } from "../parts/dom.js";
import { showDuration, showInteger, threeDigits } from "../parts/numbers.js";

const TITLES: Record<WorkloadName, (size: string) => string> = {
  life: (size) => `Life on ${size} × ${size}`,
  primes: (size) => `Primes up to ${size}`,
  queens: (size) => `${size} queens`,
  pi: (size) => `π from ${size} points`,
};

const cell = (className: string, ...children: (Node | string)[]): HTMLElement => h("td", { className }, ...children);

function rungOf(result: Result, fastestMs: number): HTMLElement {
  const name = h("th", { scope: "row", title: result.method }, result.engine, result.changesAlgorithm ? " *" : "");
  if (result.status !== "ok") {
    return h("tr", {}, name, h("td", { className: result.status, colSpan: 3 }, `${result.status}: ${result.reason}`));
  }
  const { engine, medianMs, spreadMs, coldMs, step, overall } = result;
  const bar = div(`speed-bar ${engine}`);
  bar.style.width = `${(100 * fastestMs) / medianMs}%`;
  const speedup = step?.verdict === "tie" ? "tie" : `${threeDigits(overall?.speedup ?? 1)}×`;
  const details = `${result.method}\n± ${showDuration(spreadMs)}; the first call took ${showDuration(coldMs)}`;
  return h(
    "tr",
    { title: details },
    name,
    cell("track", bar),
    cell("time", showDuration(medianMs)),
    cell("gain", speedup),
  );
}

export class Ladder {
  readonly #rows = h("tbody");
  readonly #results: Result[] = [];
  readonly element: HTMLElement;

  constructor({ workload, size }: Case) {
    this.element = div(
      "card ladder",
      h("table", {}, h("caption", {}, TITLES[workload](showInteger(size))), this.#rows),
    );
  }

  add(result: Result): void {
    this.#results.push(result);
    const times = this.#results.flatMap(({ medianMs }) => medianMs ?? []);
    this.#rows.replaceChildren(...this.#results.map((each) => rungOf(each, Math.min(...times))));
  }
}
