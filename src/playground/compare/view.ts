// Compare: the library times each rung in a worker of its own, and the ladders fill in as the cases end.
import { type Case, compare, type Report, type WorkloadName, workloads } from "tightloop/compare";
import { Activity } from "../parts/activity.js";
import { CodeSample } from "../parts/code-sample.js";
import { button, div, h, saveFile } from "../parts/dom.js";
import { attempt, onChange } from "../parts/inputs.js";
import { group, layout, note, row, type View } from "../parts/view.js";
import { Ladder } from "./ladder.js";

const RUNGS = {
  textbook: "The classic algorithm, in plain JS",
  js: "A tuned scalar kernel, compiled to JS",
  wasm: "The same source, compiled to WASM",
  simd: "tightloop’s own kernel",
  threads: "That kernel on all cores",
};

const PRESETS = {
  "The four ladders": {},
  "Queens at three sizes": { workload: "queens", size: "all" },
  Everything: { size: "all", budget: "30" },
};

export const view: View = (inputs, signal) => {
  const workload = inputs.choice("workload", "Workload", {
    all: "All four",
    life: "Life",
    primes: "Primes",
    queens: "Queens",
    pi: "π",
  });
  const size = inputs.choice("size", "Size", { 0: "Small", 1: "Middling", 2: "Large", all: "All three" }, "1");
  const budget = inputs.choice("budget", "Time to spend", { 2: "2 s", 8: "8 s", 30: "30 s", 120: "2 min" }, "8");
  const fields = [workload, size, budget];

  const activity = new Activity(signal);
  const board = div("ladders");
  const save = button("Save JSON", () => saveFile("tightloop-compare.json", JSON.stringify(report, null, 2)));
  const code = new CodeSample("compare");
  let report: Report | null = null;

  function chosenCases(): Case[] {
    const names = (workload.value === "all" ? Object.keys(workloads) : [workload.value]) as WorkloadName[];
    return names.flatMap((name) => {
      const { sizes } = workloads[name];
      return (size.value === "all" ? sizes : [sizes[Number(size.value)]]).map((size) => ({ workload: name, size }));
    });
  }

  /** Lays out an empty ladder for each case. */
  function prepare() {
    activity.stop();
    report = null;
    save.disabled = true;
    const options = { cases: chosenCases(), budgetMs: 1000 * Number(budget.value) };
    const ladders = new Map(options.cases.map((each) => [`${each.workload}/${each.size}`, new Ladder(each)]));
    board.replaceChildren(...Array.from(ladders.values(), ({ element }) => element));
    code.show("compare", options);
    return { options, ladders };
  }

  async function run(): Promise<void> {
    const { options, ladders } = prepare();
    const ended = new Set<string>();
    report = await activity.run(({ signal, onProgress }) =>
      compare({
        ...options,
        signal,
        onResult(result) {
          ladders.get(`${result.workload}/${result.size}`)?.add(result);
          onProgress({ done: ended.add(result.caseId).size, total: ladders.size });
        },
      }),
    );
    save.disabled = false;
  }

  onChange(fields, prepare);
  prepare();

  const legend = Object.entries(RUNGS).flatMap(([name, text]) => [
    h("dt", { className: name }, name),
    h("dd", {}, text),
  ]);
  return layout({
    title: "JS against WASM",
    intro: "Where the speed comes from, rung by rung, timed in this browser.",
    stage: [
      div(
        "card",
        div(
          "bar",
          div(
            "buttons",
            button("Run", () => attempt(fields, run), "primary"),
            save,
          ),
          activity.element,
        ),
      ),
      board,
      note(
        "Longer bars are faster. Times are medians of warm calls, and gains are over the first rung that ran. A tie is within the noise of the rung above. * changes the algorithm too.",
      ),
    ],
    panel: [
      group("Presets", inputs.presets(PRESETS)),
      group("Cases", workload.element, row(size.element, budget.element)),
      group("The rungs", h("dl", {}, ...legend)),
      code.element,
    ],
  });
};
