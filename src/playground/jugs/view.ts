// Jugs: the search runs in a worker, and the player pours its solution.
import type { JugPuzzle } from "tightloop/jugs";
import { Activity } from "../parts/activity.js";
import { CodeSample } from "../parts/code-sample.js";
import { div, h } from "../parts/dom.js";
import { attempt, onChange } from "../parts/inputs.js";
import { range, readInteger, readList, showCount, showInteger } from "../parts/numbers.js";
import { Pager, readPage } from "../parts/pager.js";
import { Player } from "../parts/player.js";
import { Remote } from "../parts/remote.js";
import { Figure, group, layout, note, row, type View } from "../parts/view.js";
import { type Pour, Shelf } from "./shelf.js";
import type { JugsWorker } from "./worker.js";

/** As many as stand side by side. */
const MAX_JUGS = 12;
const POUR_MS = 1400;
const STATES_LISTED = 20;

const PRESETS = {
  "Share the oil": {},
  "Tartaglia’s 8, 5, 3": { capacities: "8,5,3", goal: "4,4,0" },
  "Four from 5 and 3": { capacities: "5,3", goal: "4", tap: "yes" },
  "Three heirs": { capacities: "24,13,11,5", goal: "8,8,8,0" },
};

const readAmounts = (text: string): number[] => readList(text).map(readInteger);

function readCapacities(text: string): number[] {
  const capacities = readAmounts(text);
  if (capacities.length <= MAX_JUGS) return capacities;
  throw new RangeError(`at most ${MAX_JUGS} jugs can be drawn, got ${capacities.length}`);
}

function pourBetween(before: number[], after: number[]): Pour {
  const pour: Pour = { amount: 0 };
  for (const [jug, amount] of after.entries()) {
    if (amount === before[jug]) continue;
    pour[amount < before[jug] ? "from" : "to"] = jug;
    pour.amount = Math.abs(amount - before[jug]);
  }
  return pour;
}

function describePour({ from, to, amount }: Pour): string {
  const name = (jug: number | undefined, otherwise: string): string =>
    jug === undefined ? otherwise : `jug ${jug + 1}`;
  return `Pour ${amount} from ${name(from, "the tap")} into ${name(to, "the drain")}`;
}

export const view: View = (inputs, signal) => {
  const capacities = inputs.text("capacities", "Capacities", "10,7,3");
  const start = inputs.text("start", "Start", "", { placeholder: "such as 10,0,0" });
  const goal = inputs.text("goal", "Goal", "5,5,0");
  const tap = inputs.choice("tap", "Tap and drain", { no: "No", yes: "Yes" });
  const fields = [capacities, start, goal, tap];

  const solver = new Remote<JugsWorker>("jugs", signal);
  const counter = new Remote<JugsWorker>("jugs", signal);
  const solving = new Activity(signal, { timed: false });
  const counting = new Activity(signal, { timed: false });
  const shelf = new Shelf();
  const caption = h("p", { className: "caption" });
  const trail = div("trail");
  const player = new Player("Pour", inputs, signal);
  const pours = new Figure("Pours");
  const solutions = new Figure("Solutions in all");
  const pager = new Pager("solution", (by) => attempt(fields, () => showSolution(shown + by)));
  const code = new CodeSample("jugs");
  const card = div("card fill", div("scene", shelf.element, caption, trail), player.element);

  let puzzle: JugPuzzle;
  let shown = 0;
  let count: number | null = null;

  function readPuzzle(): JugPuzzle {
    const wanted = goal.read(readAmounts);
    return {
      capacities: capacities.read(readCapacities),
      start: start.readOptional(readAmounts),
      goal: wanted.length === 1 ? wanted[0] : wanted,
      tap: tap.value === "yes" || undefined,
    };
  }

  function showPager(): void {
    const label = count === 0 ? "None" : shown === 0 ? "The shortest" : `Solution ${showInteger(shown)}`;
    pager.show(label, { hasPrevious: shown > 0, hasNext: count === null || shown < count });
  }

  /** The states around the current one, as buttons. They are reused, so that one with the focus keeps it. */
  function showTrail(stateAt: (step: number) => number[], step: number, last: number): void {
    const first = step - (step % STATES_LISTED);
    const listed = Math.min(STATES_LISTED, last + 1 - first);
    if (trail.children.length !== listed) trail.replaceChildren(...range(listed).map(() => h("button")));
    for (const [index, button] of trail.querySelectorAll("button").entries()) {
      button.textContent = stateAt(first + index).join(" · ");
      button.ariaCurrent = first + index === step ? "step" : null;
      button.onclick = () => player.seek(BigInt(first + index));
    }
  }

  function play(amounts: Int32Array, jugs: number): void {
    const stateAt = (step: number): number[] => [...amounts.subarray(step * jugs, (step + 1) * jugs)];
    const last = amounts.length / jugs - 1;
    pours.show(showInteger(last));
    player.load({
      length: BigInt(last),
      stepMs: POUR_MS,
      show(position, glideMs) {
        const step = Number(position);
        const pour = step > 0 ? pourBetween(stateAt(step - 1), stateAt(step)) : null;
        shelf.show(stateAt(step), pour, glideMs);
        caption.textContent = pour ? describePour(pour) : `The start, ${showCount(last, "pour")} from the goal`;
        showTrail(stateAt, step, last);
      },
    });
  }

  async function showSolution(number: number): Promise<void> {
    player.eject();
    const found = await solving.run(({ signal }) => solver.call("solve", { puzzle, number }, signal));
    shown = number;
    inputs.set("solution", number > 0 ? String(number) : null);
    showPager();
    shelf.setUp(puzzle.capacities);
    card.classList.toggle("unsolved", "reason" in found);
    if ("amounts" in found) return play(found.amounts, puzzle.capacities.length);
    const usualStart = puzzle.capacities.map((capacity, jug) => (jug === 0 && !puzzle.tap ? capacity : 0));
    shelf.show(puzzle.start ?? usualStart, null, 0);
    caption.textContent = `No solution: ${found.reason}`;
  }

  async function solve(number: number): Promise<void> {
    counting.stop();
    count = null;
    for (const figure of [pours, solutions]) figure.show("");
    puzzle = readPuzzle();
    code.show("solveJugs", puzzle);
    await showSolution(number);
    count = await counting.run(({ signal }) => counter.call("count", puzzle, signal));
    solutions.show(count === null ? "Too many" : showInteger(count));
    showPager();
  }

  onChange(fields, () => attempt(fields, () => solve(0)));
  attempt(fields, () => solve(readPage(inputs.get("solution"))));

  return layout({
    title: "Jugs",
    intro: "Measure out an amount with unmarked jugs. A pour ends when one jug is empty or the other is full.",
    stage: [card],
    panel: [
      group("Presets", inputs.presets(PRESETS)),
      group(
        "Puzzle",
        row(capacities.element, start.element),
        row(goal.element, tap.element),
        note("A goal of one number may be met in any jug."),
        solving.element,
      ),
      group("Solution", row(pours.element, solutions.element), pager.element, counting.element),
      code.element,
    ],
  });
};
