// Draws the pegs, and carries a disk from one to another.
import type { HanoiDisk, HanoiState } from "tightloop/hanoi";
import { svg } from "../parts/dom.js";

const WIDTH = 720;
const HEIGHT = 400;
const FLOOR = 350;
const TALLEST_STACK = 270;
const THICKEST_DISK = 38;

interface Place {
  peg: string;
  x: number;
  y: number;
}

const keyOf = ({ size, color }: HanoiDisk): string => `${size}/${color}`;
const at = (x: number, y: number): string => `translate(${x}px, ${y}px)`;

export class Towers {
  readonly element = svg("svg", { class: "picture", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img" });
  readonly #disks = new Map<string, { shape: SVGElement; place?: Place }>();
  #pegSpacing = 0;
  #thickness = 0;
  #pegTop = 0;

  /** `start` has every disk on peg A. */
  setUp(start: HanoiState, colors: number): void {
    const pegs = Object.keys(start);
    const sizes = start.A.length / colors;
    this.#pegSpacing = (WIDTH - 20) / pegs.length;
    this.#thickness = Math.min(THICKEST_DISK, TALLEST_STACK / start.A.length);
    this.#pegTop = FLOOR - Math.max(start.A.length * this.#thickness + 20, 200);

    this.#disks.clear();
    for (const disk of start.A) {
      const width = this.#pegSpacing * (0.16 + (0.78 * disk.size) / sizes);
      const height = this.#thickness * 0.92;
      const shape = svg("rect", {
        class: `disk color-${disk.color}`,
        x: -width / 2,
        width,
        height,
        rx: Math.min(height, width) / 2.6,
      });
      // One colour is shaded by size instead.
      if (colors === 1) shape.style.setProperty("--shade", `${100 - (100 * disk.size) / sizes}%`);
      this.#disks.set(keyOf(disk), { shape });
    }
    this.element.replaceChildren(
      ...pegs.flatMap((name, index) => [
        svg("path", { class: "peg", d: `M${this.#pegX(index)} ${this.#pegTop}V${FLOOR}` }),
        svg("text", { x: this.#pegX(index), y: FLOOR + 36 }, name),
      ]),
      svg("path", { class: "peg", d: `M14 ${FLOOR + 3}H${WIDTH - 14}` }),
      ...Array.from(this.#disks.values(), ({ shape }) => shape),
    );
  }

  #pegX(index: number): number {
    return 10 + (index + 0.5) * this.#pegSpacing;
  }

  show(state: HanoiState, glideMs: number): void {
    for (const [index, [peg, disks]] of Object.entries(state).entries()) {
      for (const [level, disk] of disks.entries()) {
        this.#put(disk, { peg, x: this.#pegX(index), y: FLOOR - (level + 1) * this.#thickness }, glideMs);
      }
    }
    this.element.ariaLabel = Object.entries(state)
      .map(([peg, disks]) => `${peg}: ${disks.map(({ size }) => size).join(" ") || "empty"}`)
      .join("; ");
  }

  #put(disk: HanoiDisk, to: Place, glideMs: number): void {
    const drawn = this.#disks.get(keyOf(disk));
    if (!drawn) return;
    const { shape, place: from } = drawn;
    drawn.place = to;
    for (const animation of shape.getAnimations()) animation.cancel();
    shape.style.transform = at(to.x, to.y);
    if (!from || from.peg === to.peg || glideMs === 0) return;
    const above = this.#pegTop - this.#thickness - 10;
    const path = [at(from.x, from.y), at(from.x, above), at(to.x, above), at(to.x, to.y)];
    shape.animate({ transform: path }, { duration: glideMs * 0.9, easing: "ease-in-out" });
  }
}
