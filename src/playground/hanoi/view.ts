// Hanoi: every picture comes from `hanoiState`, so move 2^63 is as near as move 1.
import { countHanoiMoves, type HanoiPuzzle, type HanoiState, type HanoiStrategy, hanoiState } from "tightloop/hanoi";
import { CodeSample } from "../parts/code-sample.js";
import { div, h } from "../parts/dom.js";
import { attempt, onChange } from "../parts/inputs.js";
import { readInteger, readIntegerWithin, showInteger } from "../parts/numbers.js";
import { Player } from "../parts/player.js";
import { Figure, group, layout, row, type View } from "../parts/view.js";
import { Towers } from "./towers.js";

/** More would be thinner than a line. */
const MAX_DISKS = 128;
const MOVE_MS = 700;

const PRESETS = {
  "Two colours": {},
  "Three colours": { disks: "9", colors: "3" },
  "Plain tower": { disks: "8", colors: "1" },
  "Four pegs": { disks: "12", colors: "1", pegs: "4" },
  "The monks’ 64": { disks: "64", colors: "1", move: "12345678901234567890" },
};

function describeMove(before: HanoiState, after: HanoiState): string {
  const pegs = Object.keys(after);
  const from = pegs.find((peg) => after[peg].length < before[peg].length);
  const to = pegs.find((peg) => after[peg].length > before[peg].length) as string;
  return `Disk ${after[to].at(-1)?.size} from ${from} to ${to}`;
}

export const view: View = (inputs, signal) => {
  const disks = inputs.text("disks", "Disks", "6");
  const colors = inputs.choice("colors", "Colours", { 1: "One", 2: "Two", 3: "Three" }, "2");
  const pegs = inputs.text("pegs", "Pegs", "3");
  const goal = inputs.text("goal", "Goal pegs", "", { placeholder: "such as CB" });
  const strategy = inputs.choice("strategy", "Strategy", {
    "": "Classic, if there is one",
    shortest: "Shortest known",
  });
  const fields = [disks, colors, pegs, goal, strategy];

  const towers = new Towers();
  const caption = h("p", { className: "caption" });
  const player = new Player("Move", inputs, signal);
  const moves = new Figure("Moves in all");
  const code = new CodeSample("hanoi");

  function solve(): void {
    moves.show("");
    const puzzle = {
      disks: disks.read(readIntegerWithin("disks", 0, MAX_DISKS)),
      colors: colors.read(readInteger),
      pegs: pegs.read(readInteger),
      goal: goal.readOptional((text) => text.trim()),
      strategy: strategy.readOptional((text) => text as HanoiStrategy),
    } satisfies HanoiPuzzle;
    const length = countHanoiMoves(puzzle);
    moves.show(showInteger(length));
    code.show("hanoiMoves", puzzle);
    towers.setUp(hanoiState(puzzle, 0), puzzle.colors);
    player.load({
      length,
      stepMs: MOVE_MS,
      show(position, glideMs) {
        const state = hanoiState(puzzle, position);
        towers.show(state, glideMs);
        caption.textContent = position > 0n ? describeMove(hanoiState(puzzle, position - 1n), state) : "The start";
      },
    });
  }

  onChange(fields, () => attempt(fields, solve));
  attempt(fields, solve);

  return layout({
    title: "Towers of Hanoi",
    intro: "Give each colour its own peg. No disk may lie on a smaller one.",
    stage: [div("card fill", div("scene", towers.element, caption), player.element)],
    panel: [
      group("Presets", inputs.presets(PRESETS)),
      group("Puzzle", row(disks.element, colors.element), row(pegs.element, goal.element), strategy.element),
      group("Solution", moves.element),
      code.element,
    ],
  });
};
