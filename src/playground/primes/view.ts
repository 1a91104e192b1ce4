// Primes: a small sieve to watch, and questions about any range below 2^64.
import type { Controls } from "tightloop/parallel";
import { Activity } from "../parts/activity.js";
import { CodeSample } from "../parts/code-sample.js";
import { button, div, h } from "../parts/dom.js";
import { attempt, onChange } from "../parts/inputs.js";
import { readExact, readIntegerWithin, showInteger } from "../parts/numbers.js";
import { Pager, readPage } from "../parts/pager.js";
import { Player } from "../parts/player.js";
import { pool } from "../parts/pool.js";
import { Remote } from "../parts/remote.js";
import { Figure, group, layout, row, type View } from "../parts/view.js";
import { Sieve } from "./sieve.js";
import type { PrimesWorker } from "./worker.js";

const MAX_SIEVED = 2000;
const PAGE_LENGTH = 200;
const LAST_NUMBER = 2n ** 64n - 1n;
/** Up to here it is quicker to walk to the nth prime of a range than to count all that come before the range. */
const MAX_WALKED = 10_000_000;

const PRESETS = {
  "Up to 1000": { limit: "1000" },
  "Up to a trillion": { stop: "1e12", n: "1e9" },
  "Just below 2^64": { start: "2^64-1e4", stop: "2^64-1", n: "1" },
};

export const view: View = (inputs, signal) => {
  const limit = inputs.text("limit", "Sieve up to", "360");
  const start = inputs.text("start", "From", "0");
  const stop = inputs.text("stop", "To", "1000");
  const n = inputs.text("n", "n, counted from the range’s start", "100");

  const sieve = new Sieve();
  const player = new Player("Step", inputs, signal);
  const [lister, walker] = [0, 1].map(() => new Remote<PrimesWorker>("primes", signal));
  const counting = new Activity(signal);
  const finding = new Activity(signal, { timed: false });
  const listing = new Activity(signal, { timed: false });
  const count = new Figure("Primes in the range");
  const nth = new Figure("The nth prime");
  const list = h("ol", { className: "list", ariaLabel: "Primes" });
  const pager = new Pager("page", (by) => attempt([stop, start], () => showPage(page + by)));
  const code = new CodeSample("primes");
  let page = readPage(inputs.get("page"));

  const readRange = () => ({ start: start.read(readExact), stop: stop.read(readExact) });

  async function showPage(number: number): Promise<void> {
    const skip = number * PAGE_LENGTH;
    // One more than a page tells whether there is another.
    const question = { ...readRange(), skip, count: PAGE_LENGTH + 1 };
    const found = await listing.run(({ signal }) => lister.call("list", question, signal));
    const shown = found.slice(0, PAGE_LENGTH);
    page = number;
    inputs.set("page", number > 0 ? String(number) : null);
    list.replaceChildren(...shown.map((prime) => h("li", {}, String(prime))));
    list.style.setProperty("--digits", String(String(shown.at(-1)).length));
    const caption =
      shown.length > 0 ? `Primes ${showInteger(skip + 1)} to ${showInteger(skip + shown.length)}` : "None";
    pager.show(caption, { hasPrevious: number > 0, hasNext: found.length > PAGE_LENGTH });
  }

  async function showCount(): Promise<void> {
    const range = readRange();
    code.show("countPrimes", range.start, range.stop);
    count.show(
      showInteger(await counting.run((controls) => pool.countPrimes(BigInt(range.start), range.stop, controls))),
    );
  }

  async function findNth(index: bigint, from: bigint, controls: Required<Controls>): Promise<string> {
    if (from === 0n || index < 1n) return showInteger(await pool.nthPrime(index, controls));
    if (index > MAX_WALKED) {
      return showInteger(await pool.nthPrime(index + (await pool.countPrimes(0n, from - 1n, controls)), controls));
    }
    const question = { start: from, stop: LAST_NUMBER, skip: Number(index) - 1, count: 1 };
    const [prime] = await walker.call("list", question, controls.signal);
    return prime === undefined ? "None below 2^64" : showInteger(prime);
  }

  const askNth = (): Promise<void> =>
    attempt([n, start], async () => {
      finding.stop();
      nth.show("");
      const [index, from] = [n, start].map((field) => BigInt(field.read(readExact)));
      nth.show(await finding.run((controls) => findNth(index, from, controls)));
    });

  const askRange = (pageNumber: number): Promise<void> =>
    attempt([stop, start], () => {
      for (const activity of [counting, listing]) activity.stop();
      count.show("");
      list.replaceChildren();
      pager.show("");
      return Promise.all([showCount(), showPage(pageNumber)]);
    });

  const showSieve = (): Promise<void> =>
    attempt([limit], () => player.load(sieve.filmUpTo(limit.read(readIntegerWithin("the limit", 2, MAX_SIEVED)))));

  onChange([limit], showSieve);
  onChange([start, stop], () => askRange(0));
  onChange([start, n], askNth);
  showSieve();
  askRange(page);
  askNth();

  return layout({
    title: "Primes",
    intro: "Take the next number that is left, and cross out its multiples.",
    stage: [div("card", sieve.element, player.element), div("card", div("bar", pager.element, listing.element), list)],
    panel: [
      group("Presets", inputs.presets(PRESETS)),
      group("Sieve", limit.element),
      group("Any range", row(start.element, stop.element), count.element, counting.element),
      group("Nth prime", n.element, nth.element, finding.element),
      button("Work them out again", () => Promise.all([askRange(page), askNth()])),
      code.element,
    ],
  });
};
