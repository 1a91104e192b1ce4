// Draws the jugs, and the stream from one to another.
import { svg } from "../parts/dom.js";

const WIDTH = 720;
const HEIGHT = 390;
const FLOOR = 310;
const TALLEST = 220;
/** The glass above the highest level. */
const RIM = 12;

/** Jugs count from 0. Without `from` it is the tap that pours, and without `to` the drain that takes. */
export interface Pour {
  from?: number;
  to?: number;
  amount: number;
}

interface Jug {
  middle: number;
  top: number;
  liquid: SVGElement;
  label: SVGElement;
  whole: SVGElement;
}

export class Shelf {
  readonly element = svg("svg", { class: "picture", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img" });
  readonly #stream = svg("path", { class: "stream", pathLength: 1 });
  #jugs: Jug[] = [];
  #capacities: readonly number[] = [];
  #width = 0;

  setUp(capacities: readonly number[]): void {
    const spacing = Math.min(200, (WIDTH - 40) / capacities.length);
    const scale = TALLEST / Math.max(...capacities);
    this.#capacities = capacities;
    this.#width = spacing * 0.62;
    this.#jugs = capacities.map((capacity, index) =>
      this.#drawJug(index, WIDTH / 2 + (index - (capacities.length - 1) / 2) * spacing, scale * capacity),
    );
    this.element.replaceChildren(this.#stream, ...this.#jugs.map(({ whole }) => whole));
  }

  #drawJug(index: number, middle: number, height: number): Jug {
    const capacity = this.#capacities[index];
    const width = this.#width;
    const [left, top] = [middle - width / 2, FLOOR - height - RIM];
    const liquid = svg("rect", {
      class: "liquid",
      x: left + 5,
      y: FLOOR - 5 - height,
      width: width - 10,
      height,
      rx: 4,
    });
    const label = svg("tspan", { class: "amount" });
    const outline = `M${left - 6} ${top - 8}l6 8V${FLOOR - 9}q0 9 9 9h${width - 18}q9 0 9-9V${top}l6-8`;
    const whole = svg(
      "g",
      {},
      liquid,
      svg("path", { class: "glass", d: outline }),
      svg("text", { x: middle, y: FLOOR + 44 }, label, ` / ${capacity}`),
      svg("text", { class: "name", x: middle, y: FLOOR + 72 }, `Jug ${index + 1}`),
    );
    // Long numbers shrink to fit under their jug.
    whole.style.fontSize = `min(var(--label-size), ${(0.8 * width) / (String(capacity).length + 0.5)}px)`;
    return { middle, top, liquid, label, whole };
  }

  show(amounts: readonly number[], pour: Pour | null, glideMs: number): void {
    for (const [index, { liquid, label }] of this.#jugs.entries()) {
      liquid.style.transition = `transform ${glideMs * 0.55}ms ease-in-out ${glideMs * 0.15}ms`;
      liquid.style.transform = `scaleY(${amounts[index] / this.#capacities[index]})`;
      label.textContent = String(amounts[index]);
    }
    this.element.ariaLabel = `The jugs hold ${amounts.join(", ")}`;
    for (const animation of this.#stream.getAnimations()) animation.cancel();
    if (!pour || glideMs === 0) return;
    this.#stream.setAttribute("d", this.#course(pour));
    // The dash runs in, holds while the levels change, and runs out.
    this.#stream.animate({ strokeDashoffset: [1, 0, 0, -1], offset: [0, 0.2, 0.6, 1] }, glideMs * 0.85);
  }

  #course({ from, to }: Pour): string {
    const [source, target] = [this.#jugs[from ?? -1], this.#jugs[to ?? -1]];
    const bottom = FLOOR - 9;
    if (!source) return `M${target.middle} 0V${bottom}`;
    if (!target) return `M${source.middle + this.#width / 2} ${bottom}q22 0 22 40V${HEIGHT}`;
    const lip = source.middle + (Math.sign(target.middle - source.middle) * this.#width) / 3;
    const crest = Math.min(...this.#jugs.map(({ top }) => top)) - 60;
    return `M${lip} ${source.top}C${lip} ${crest} ${target.middle} ${crest} ${target.middle} ${target.top}V${bottom}`;
  }
}
