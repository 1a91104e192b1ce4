// The chessboard: a grid of buttons, of which Tab reaches one and the arrow keys the rest.
import type { Square } from "tightloop/queens";
import { ARROW_KEYS, div, h, svg } from "../parts/dom.js";
import { clamp, range } from "../parts/numbers.js";

const FILES = "abcdefghijklmnopqrstuvwxyz";
const CROWN = "M5 17 3 7.5l5.2 4L12 4.5l3.8 7 5.2-4L19 17zM5 19h14v1.5H5z";

/** a1 is the bottom left. */
export const squareName = ([row, column]: Square, n: number): string => `${FILES[column]}${n - row}`;

const allSquares = (n: number): Square[] => range(n * n).map((index) => [Math.floor(index / n), index % n]);

/** The squares of this board that are among the names. */
export const squaresNamed = (names: ReadonlySet<string>, n: number): Square[] =>
  allSquares(n).filter((square) => names.has(squareName(square, n)));

function attacks([row, column]: Square, [otherRow, otherColumn]: Square): boolean {
  const [down, across] = [Math.abs(row - otherRow), Math.abs(column - otherColumn)];
  return down + across > 0 && (down === 0 || across === 0 || down === across);
}

export interface Position {
  n: number;
  placed: readonly Square[];
  blocked: readonly Square[];
}

/** What stands on a square: the words for a screen reader, which are also its classes. */
function describe(square: Square, { placed, blocked }: Position, solution: readonly number[] | null): string[] {
  const [row, column] = square;
  const isHere = (other: Square): boolean => other[0] === row && other[1] === column;
  const attacked = placed.some((queen) => attacks(queen, square));
  if (placed.some(isHere)) return attacked ? ["queen", "attacked"] : ["queen"];
  if (blocked.some(isHere)) return ["blocked"];
  if (attacked) return ["attacked"];
  return solution?.[row] === column ? ["solution"] : [];
}

export class Board {
  readonly element = h("div", { className: "board", role: "group", ariaLabel: "Board" });
  readonly #onPick: (name: string, otherTool: boolean) => void;
  #buttons: HTMLButtonElement[] = [];

  constructor(onPick: (name: string, otherTool: boolean) => void) {
    this.#onPick = onPick;
  }

  #setUp(n: number): void {
    this.#buttons = allSquares(n).map((square) => this.#makeSquare(square, n));
    this.#buttons[0].tabIndex = 0;
    this.element.style.setProperty("--n", String(n));
    const legend = (className: string, labels: string[]): HTMLElement =>
      h("div", { className, ariaHidden: "true" }, ...labels.map((label) => h("span", {}, label)));
    this.element.replaceChildren(
      legend(
        "ranks",
        range(n).map((row) => String(n - row)),
      ),
      div("squares", ...this.#buttons),
      legend("files", [...FILES.slice(0, n)]),
    );
  }

  #makeSquare([row, column]: Square, n: number): HTMLButtonElement {
    const name = squareName([row, column], n);
    const crown = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: CROWN }));
    const button = h("button", { type: "button", tabIndex: -1 }, crown);
    button.toggleAttribute("data-dark", (row + column + n) % 2 === 1);
    button.onclick = ({ shiftKey }) => this.#onPick(name, shiftKey);
    button.oncontextmenu = (event) => {
      event.preventDefault();
      this.#onPick(name, true);
    };
    button.onfocus = () => {
      for (const other of this.#buttons) other.tabIndex = other === button ? 0 : -1;
    };
    button.onkeydown = (event) => {
      const step = ARROW_KEYS[event.key];
      if (!step) return;
      event.preventDefault();
      this.#buttons[clamp(row + step[1], 0, n - 1) * n + clamp(column + step[0], 0, n - 1)].focus();
    };
    return button;
  }

  show(position: Position, solution: readonly number[] | null): void {
    const { n } = position;
    if (this.#buttons.length !== n * n) this.#setUp(n);
    for (const [index, square] of allSquares(n).entries()) {
      const words = describe(square, position, solution);
      this.#buttons[index].className = words.join(" ");
      this.#buttons[index].ariaLabel = [squareName(square, n), ...words].join(", ");
    }
  }
}
