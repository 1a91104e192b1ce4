import { div, h, iconButton } from "./dom.js";

/** Previous and Next, around a caption. */
export class Pager {
  readonly #previous: HTMLButtonElement;
  readonly #next: HTMLButtonElement;
  readonly #caption = h("span", { role: "status" });
  readonly element: HTMLElement;

  constructor(noun: string, turn: (by: -1 | 1) => void) {
    // A button that is truly disabled would drop the keyboard's focus at the last page.
    this.#previous = iconButton("previous", `Previous ${noun}`, () => this.#previous.ariaDisabled || turn(-1));
    this.#next = iconButton("next", `Next ${noun}`, () => this.#next.ariaDisabled || turn(1));
    this.element = div("pager", this.#previous, this.#caption, this.#next);
    this.show("");
  }

  show(caption: string, { hasPrevious = false, hasNext = false } = {}): void {
    this.#caption.textContent = caption;
    this.#previous.ariaDisabled = hasPrevious ? null : "true";
    this.#next.ariaDisabled = hasNext ? null : "true";
  }
}

/** The `number`th item, counting from 1, or null. */
export function nth<Item>(items: Iterable<Item>, number: number): Item | null {
  let seen = 0;
  for (const item of items) if (++seen === number) return item;
  return null;
}

/** The page that the address names, or 0. */
export const readPage = (text: string | null): number => (/^\d{1,15}$/.test(text ?? "") ? Number(text) : 0);
