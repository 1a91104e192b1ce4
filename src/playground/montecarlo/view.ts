// Monte Carlo: both methods estimate the same thing on the pool, with twice the points each time.
import { parseBounds } from "tightloop/montecarlo";
import type { Controls } from "tightloop/parallel";
import { Activity } from "../parts/activity.js";
import { CodeSample } from "../parts/code-sample.js";
import { button, div, prefersStillness } from "../parts/dom.js";
import { attempt, onChange } from "../parts/inputs.js";
import { readInteger, showInteger } from "../parts/numbers.js";
import { pool } from "../parts/pool.js";
import { Remote } from "../parts/remote.js";
import { Figure, group, layout, note, row, type View } from "../parts/view.js";
import { Charts, type Series, showEstimate } from "./charts.js";
import type { Problem } from "./problem.js";
import { Scatter } from "./scatter.js";
import type { MonteCarloWorker } from "./worker.js";

const FEWEST_SAMPLES = 128;
const DOTS = 2048;
const DOTS_UNDER_A_CURVE = 256;
/** Left alone, most runs would be over before the first frame. */
const DOUBLING_MS = 160;

const PRESETS = {
  π: {},
  "The classic 50,000": { samples: "50000" },
  Ellipse: { expression: "x^2/4 + y^2 <= 1", bounds: "x=-2:2, y=-1:1" },
  Heart: { expression: "(x^2 + y^2 - 1)^3 < x^2 * y^3", bounds: "x=-1.3:1.3, y=-1.1:1.3" },
  "Bell curve": { kind: "integrate", expression: "exp(-x^2)", bounds: "x=-3:3" },
  Ripples: { kind: "integrate", expression: "sin(x*y)^2", bounds: "x=0:pi, y=0:pi" },
};

/** 128, 256 and so on, and then `last`. */
function doublingsUpTo(last: number): number[] {
  const counts = [];
  for (let count = FEWEST_SAMPLES; count < last; count *= 2) counts.push(count);
  return [...counts, last];
}

const delay = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export const view: View = (inputs, signal) => {
  const kind = inputs.choice("kind", "Find", { estimateArea: "The area where this holds", integrate: "The integral" });
  const expression = inputs.text("expression", "Expression", "x^2 + y^2 < 1");
  const bounds = inputs.text("bounds", "Bounds", "x=-1:1, y=-1:1");
  const samples = inputs.text("samples", "Points", "2^24");
  const seed = inputs.text("seed", "Seed", "1");
  const fields = [expression, kind, bounds, samples, seed];

  const plotter = new Remote<MonteCarloWorker>("montecarlo", signal);
  const activity = new Activity(signal, { timed: false });
  const sides = (["random", "sobol"] as const).map((method) => {
    const title = method === "random" ? "Random points" : "Sobol points";
    return { method, scatter: new Scatter(title), figure: new Figure(title, { announced: false }) };
  });
  const charts = new Charts();
  const used = new Figure("Points so far", { announced: false });
  const code = new CodeSample("montecarlo");

  async function plot(problem: Problem, seed: number, last: number, signal: AbortSignal): Promise<void> {
    const count = Math.min(last, Object.keys(problem.bounds).length === 1 ? DOTS_UNDER_A_CURVE : DOTS);
    const dots = await Promise.all(
      sides.map(({ method }) => plotter.call("dots", { problem, method, seed, count }, signal)),
    );
    for (const [side, { scatter }] of sides.entries()) scatter.setUp(problem, dots[side], dots.flat());
  }

  async function converge(problem: Problem, seed: number, last: number, controls: Required<Controls>): Promise<void> {
    const { signal, onProgress } = controls;
    const counts = doublingsUpTo(last);
    const series: Series = { random: [], sobol: [] };
    for (const [index, samples] of counts.entries()) {
      const paced = delay(prefersStillness() ? 0 : DOUBLING_MS);
      for (const [side, { method }] of sides.entries()) {
        const report: Controls["onProgress"] = ({ done, total }) =>
          onProgress({ done: index + (side + done / total) / sides.length, total: counts.length });
        const options = { samples, seed, method, signal, onProgress: report };
        series[method].push(await pool[problem.kind](problem.expression, problem.bounds, options));
      }
      // Only now is it known that the library accepts the problem.
      if (index === 0) await plot(problem, seed, last, signal);
      await paced;
      signal.throwIfAborted();
      for (const { method, scatter, figure } of sides) {
        scatter.reveal(prefersStillness() ? 1 : ((index + 1) / counts.length) ** 2);
        figure.show(showEstimate(series[method][index]));
      }
      charts.show(series, [counts[0], last]);
      used.show(showInteger(samples));
    }
  }

  const run = (): Promise<void> =>
    attempt(fields, () => {
      activity.stop();
      for (const picture of [charts, ...sides.map(({ scatter }) => scatter)]) picture.clear();
      for (const figure of [used, ...sides.map(({ figure }) => figure)]) figure.show("");
      const problem = { kind: kind.value, expression: expression.value, bounds: bounds.read(parseBounds) } as Problem;
      const options = { samples: samples.read(readInteger), seed: seed.read(readInteger) };
      code.show(problem.kind, problem.expression, problem.bounds, options);
      return activity.run((controls) => converge(problem, options.seed, options.samples, controls));
    });

  onChange(fields, run);
  run();

  return layout({
    title: "Monte Carlo",
    intro: "Scatter points and take the average. Evenly spread ones get there sooner.",
    stage: [
      div(
        "pair",
        ...sides.map(({ method, figure, scatter }) => div(`card ${method}`, figure.element, scatter.element)),
      ),
      charts.element,
    ],
    panel: [
      group("Presets", inputs.presets(PRESETS)),
      group("Problem", kind.element, expression.element, bounds.element, row(samples.element, seed.element)),
      group(
        "Run",
        div("run", used.element, button("Run again", run)),
        activity.element,
        note("The pictures show only the first points."),
      ),
      code.element,
    ],
  });
};
