// Queens: every change to the board starts a new count on the pool, and ends the one before.
import { Activity } from "../parts/activity.js";
import { CodeSample } from "../parts/code-sample.js";
import { button, div, tools } from "../parts/dom.js";
import { attempt, onChange } from "../parts/inputs.js";
import { readIntegerWithin, readList, showInteger } from "../parts/numbers.js";
import { Pager, readPage } from "../parts/pager.js";
import { pool } from "../parts/pool.js";
import { Remote } from "../parts/remote.js";
import { Figure, group, layout, note, row, type View } from "../parts/view.js";
import { Board, type Position, squareName, squaresNamed } from "./board.js";
import type { QueensWorker } from "./worker.js";

/** The largest that the library counts. */
const MAX_SIZE = 25;

const PRESETS = {
  "Eight queens": { solution: "1" },
  "Nauck’s puzzle": { placed: "d5,b4" },
  "No corners": { blocked: "a8,h8,a1,h1" },
  "A large board": { n: "18", solution: "1" },
};

export const view: View = (inputs, signal) => {
  const size = inputs.text("n", "Size", "8");
  const unique = inputs.choice("unique", "Turns and mirrors", { no: "Count apart", yes: "Count as one" });
  const fields = [size, unique];
  const namesIn = (key: string): Set<string> => new Set(readList(inputs.get(key)?.toLowerCase() ?? ""));
  const marks = { Place: namesIn("placed"), Block: namesIn("blocked") };

  const lister = new Remote<QueensWorker>("queens", signal);
  const counting = new Activity(signal);
  const listing = new Activity(signal, { timed: false });
  const tool = tools("Place", "Block");
  const board = new Board(pick);
  const completions = new Figure("Ways to complete the board");
  const pager = new Pager("solution", (by) => attempt(fields, () => showSolution(shown + by)));
  const code = new CodeSample("queens");

  let position: Position;
  let shown = 0;
  let count: number | null = null;

  function options() {
    const { placed, blocked } = position;
    return {
      placed: placed.length > 0 ? placed : undefined,
      blocked: blocked.length > 0 ? blocked : undefined,
      unique: unique.value === "yes" || undefined,
    };
  }

  function showPager(): void {
    const label = `Solution ${showInteger(shown)}${count === null ? "" : ` of ${showInteger(count)}`}`;
    const invitation = count === 0 ? "No solutions" : "Show a solution";
    pager.show(shown > 0 ? label : invitation, { hasPrevious: shown > 0, hasNext: count === null || shown < count });
  }

  /** Solution 0 is the board as the person left it. */
  async function showSolution(number: number): Promise<void> {
    const question = { n: position.n, options: options(), number };
    listing.stop();
    const solution = number > 0 ? await listing.run(({ signal }) => lister.call("solution", question, signal)) : null;
    shown = solution ? number : 0;
    inputs.set("solution", solution && String(number));
    board.show(position, solution);
    showPager();
  }

  async function countCompletions(): Promise<void> {
    count = await counting.run((controls) => pool.countQueens(position.n, { ...options(), ...controls }));
    completions.show(showInteger(count));
    showPager();
  }

  function update(solutionNumber = 0): void {
    attempt(fields, () => {
      counting.stop();
      count = null;
      completions.show("");
      const n = size.read(readIntegerWithin("n", 1, MAX_SIZE));
      position = { n, placed: squaresNamed(marks.Place, n), blocked: squaresNamed(marks.Block, n) };
      for (const key of ["placed", "blocked"] as const) {
        inputs.set(key, position[key].map((square) => squareName(square, n)).join() || null);
      }
      board.show(position, null);
      code.show("countQueens", n, options());
      return Promise.all([countCompletions(), showSolution(solutionNumber)]);
    });
  }

  function pick(name: string, otherTool: boolean): void {
    const placing = (tool.chosen() === "Place") !== otherTool;
    const [chosen, other] = placing ? [marks.Place, marks.Block] : [marks.Block, marks.Place];
    other.delete(name);
    if (!chosen.delete(name)) chosen.add(name);
    update();
  }

  function clear(): void {
    marks.Place.clear();
    marks.Block.clear();
    update();
  }

  onChange([size], clear);
  onChange([unique], update);
  update(readPage(inputs.get("solution")));

  return layout({
    title: "Queens",
    intro: "Put n queens on an n × n board so that no two share a row, a column or a diagonal.",
    stage: [
      div(
        "card fill",
        div("scene", board.element),
        div("bar", div("buttons", tool.element, button("Clear", clear)), pager.element),
      ),
    ],
    panel: [
      group("Presets", inputs.presets(PRESETS)),
      group(
        "Board",
        row(size.element, unique.element),
        note("Click a square to place a queen. Shift or the right button blocks it instead."),
      ),
      group(
        "Count",
        completions.element,
        counting.element,
        listing.element,
        row(button("Count again", () => update(shown))),
      ),
      code.element,
    ],
  });
};
