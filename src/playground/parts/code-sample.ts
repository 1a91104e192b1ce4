// Shows the library call that gives what a view shows.
import { h } from "./dom.js";
import { group } from "./view.js";

/** The characters that the panel holds in a line. */
const LINE_WIDTH = 43;

/** On one line if they fit, and otherwise one to a line. */
function enclose(open: string, items: string[], close: string, room: number): string {
  const padding = open === "{" ? " " : "";
  const line = `${open}${padding}${items.join(", ")}${padding}${close}`;
  if (line.length <= room) return line;
  return `${open}\n${items.map((item) => `${item.replace(/^/gm, "  ")},\n`).join("")}${close}`;
}

/** A value as JavaScript source. Options that say nothing are left out. */
function literal(value: unknown, room: number): string {
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return String(value);
  const inner = (item: unknown): string => literal(item, LINE_WIDTH - 5);
  if (Array.isArray(value)) return enclose("[", value.map(inner), "]", room);
  const given = Object.entries(value).flatMap(([key, item]) => (item === undefined ? [] : `${key}: ${inner(item)}`));
  return given.length > 0 ? enclose("{", given, "}", room) : "";
}

function callOf(name: string, args: unknown[]): string {
  if (args.length === 1) return `${name}(${literal(args[0], LINE_WIDTH - `${name}();`.length)});`;
  return enclose(`${name}(`, args.map((arg) => literal(arg, LINE_WIDTH - 3)).filter(Boolean), ");", LINE_WIDTH);
}

export class CodeSample {
  readonly #code = h("code");
  readonly #subpath: string;
  readonly element = group("In code", h("pre", {}, this.#code));

  constructor(subpath: string) {
    this.#subpath = subpath;
  }

  show(name: string, ...args: unknown[]): void {
    this.#code.replaceChildren(
      h("span", { className: "import" }, `import { ${name} }\n  from "tightloop/${this.#subpath}";\n\n`),
      callOf(name, args),
    );
  }
}
