// What a view is, and the frame that they all share.
import { type Child, div, h } from "./dom.js";
import type { Inputs } from "./inputs.js";

/** Builds a view's elements and starts it. `signal` aborts when the person leaves, and must end all its work. */
export type View = (inputs: Inputs, signal: AbortSignal) => Node[];

interface Parts {
  title: string;
  intro: string;
  stage: Child[];
  panel: Child[];
}

export function layout({ title, intro, stage, panel }: Parts): Node[] {
  return [div("heading", h("h1", {}, title), h("p", {}, intro)), div("stage", ...stage), div("panel", ...panel)];
}

export const group = (title: string, ...children: Child[]): HTMLElement =>
  h("section", { className: "group" }, h("h2", {}, title), ...children);

export const row = (...children: Child[]): HTMLElement => div("row", ...children);

export const note = (text: string): HTMLElement => h("p", { className: "note" }, text);

const LONGEST_LARGE_TEXT = 22;

/** A result, in large type under its name. */
export class Figure {
  readonly #value: HTMLOutputElement;
  readonly element: HTMLElement;

  /** A figure that changes with every frame is not `announced` to screen readers. */
  constructor(name: string, { announced = true } = {}) {
    this.#value = h("output", { ariaLive: announced ? "polite" : "off" });
    this.element = h("label", { className: "figure" }, h("span", {}, name), this.#value);
  }

  show(text: string): void {
    if (this.#value.value === text) return;
    this.#value.value = text;
    this.#value.classList.toggle("long", text.length > LONGEST_LARGE_TEXT);
  }
}
