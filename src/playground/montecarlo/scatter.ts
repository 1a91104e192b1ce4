// One method's points, as they fall.
import { svg } from "../parts/dom.js";
import { clamp } from "../parts/numbers.js";
import type { Problem } from "./problem.js";
import { type Extent, extentOf, scale } from "./scale.js";
import type { Dot } from "./worker.js";

const WIDTH = 400;
const HEIGHT = 300;
const MARGIN = 5;
/** Where a range is infinite, or a curve has a spike, this share of the points falls outside the picture. */
const OUTLIERS = 0.03;

/** Both methods are drawn to the scale that `all` their dots give. */
function extentsOf({ bounds }: Problem, all: readonly Dot[]): Record<keyof Dot, Extent> {
  const [xBounds, yBounds] = Object.values(bounds);
  const spread = (key: keyof Dot, share = OUTLIERS): Extent =>
    extentOf(
      all.map((dot) => dot[key]),
      share,
    );
  const axis = (key: keyof Dot, ends: Extent): Extent => (ends.every(Number.isFinite) ? extentOf(ends) : spread(key));
  const value = extentOf([0, ...spread("value", OUTLIERS / 10)]);
  return { x: axis("x", xBounds), y: yBounds ? axis("y", yBounds) : value, value };
}

export class Scatter {
  readonly element = svg("svg", { class: "scatter", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img" });
  #marks: SVGElement[] = [];

  constructor(label: string) {
    this.element.ariaLabel = label;
  }

  clear(): void {
    this.#marks = [];
    this.element.replaceChildren();
  }

  setUp(problem: Problem, dots: readonly Dot[], all: readonly Dot[]): void {
    const extents = extentsOf(problem, all);
    const isCurve = Object.keys(problem.bounds).length === 1;
    // A region keeps its proportions, unless they would leave only a strip.
    const aspect = (extents.x[1] - extents.x[0]) / (extents.y[1] - extents.y[0]);
    const shown = isCurve ? WIDTH / HEIGHT : clamp(aspect || 1, 1 / 2, 2);
    const [width, height] = [Math.min(WIDTH, HEIGHT * shown), Math.min(HEIGHT, WIDTH / shown)];
    const toX = scale(extents.x, [(WIDTH - width) / 2 + MARGIN, (WIDTH + width) / 2 - MARGIN]);
    const toY = scale(extents.y, [(HEIGHT + height) / 2 - MARGIN, (HEIGHT - height) / 2 + MARGIN]);
    const toStrength = scale(extents.value, [0, 1]);
    this.clear();
    this.#marks = dots.map(({ x, y, value }) => {
      if (isCurve) return svg("path", { d: `M${toX(x)} ${toY(0)}V${clamp(toY(y || 0), 0, HEIGHT)}` });
      const mark = svg("circle", { cx: toX(x), cy: toY(y), r: 2.3 });
      mark.style.setProperty("--strength", `${100 * clamp((value && toStrength(value)) || 0, 0, 1)}%`);
      return mark;
    });
  }

  /** Shows this share of the points. */
  reveal(share: number): void {
    this.element.append(...this.#marks.slice(this.element.children.length, Math.round(share * this.#marks.length)));
  }
}
