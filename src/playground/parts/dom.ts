// Makes elements. A string always becomes a text node, so nothing that a person gives is read as markup.

export type Child = Node | string;

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], "innerHTML" | "outerHTML">> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | number> = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export const div = (className: string, ...children: Child[]): HTMLDivElement => h("div", { className }, ...children);

export const button = (label: string, onclick: () => void, className = ""): HTMLButtonElement =>
  h("button", { type: "button", className, onclick }, label);

/** Outlines on a grid of 24. */
const ICONS = {
  play: "M8 5.5v13l11-6.5z",
  pause: "M8.5 5.5v13M15.5 5.5v13",
  first: "M6 6v12M18 6l-7 6 7 6",
  previous: "M15 6l-7 6 7 6",
  next: "M9 6l7 6-7 6",
  last: "M18 6v12M6 6l7 6-7 6",
  restart: "M5 4v5h5M5.5 9a7.5 7.5 0 1 1-.5 5.5",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
};

export function setIcon(target: HTMLButtonElement, icon: keyof typeof ICONS, label: string): void {
  target.title = target.ariaLabel = label;
  target.replaceChildren(svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[icon] })));
}

export function iconButton(icon: keyof typeof ICONS, label: string, onclick: () => void): HTMLButtonElement {
  const made = button("", onclick, "icon");
  setIcon(made, icon, label);
  return made;
}

/** A button that shows Pause while something plays, and Play otherwise. */
export function playButton(onclick: () => void): { element: HTMLButtonElement; show(playing: boolean): void } {
  const element = iconButton("play", "Play", onclick);
  element.classList.add("primary");
  return { element, show: (playing) => setIcon(element, playing ? "pause" : "play", playing ? "Pause" : "Play") };
}

/** A row of radio buttons, the first of them chosen. */
export function tools<Tool extends string>(...names: Tool[]): { element: HTMLElement; chosen(): Tool } {
  const radios = names.map((_, i) => h("input", { type: "radio", name: "tool", checked: i === 0 }));
  const labels = radios.map((radio, i) => h("label", {}, radio, names[i]));
  return {
    element: h("div", { className: "tools", role: "radiogroup", ariaLabel: "Tool" }, ...labels),
    chosen: () => names[radios.findIndex(({ checked }) => checked)],
  };
}

/** Steps right and down. */
export const ARROW_KEYS: Record<string, [x: number, y: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function saveFile(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href));
}
