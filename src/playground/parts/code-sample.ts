// Shows the library call that gives what a view shows.
import { h } from "./dom.js";
import { group } from "./view.js";

/** In characters: what the panel holds, less an indent or two. */
const LINE_WIDTH = 36;

/** On one line if they fit, and otherwise one to a line. */
function enclose(open: string, items: string[], close: string): string {
  const padding = open === "{" ? " " : "";
  const line = `${open}${padding}${items.join(", ")}${padding}${close}`;
  if (line.length <= LINE_WIDTH) return line;
  if (open.endsWith("(") && items.length === 1) return `${open}${items[0]}${close}`;
  return `${open}\n${items.map((item) => `${item.replace(/^/gm, "  ")},\n`).join("")}${close}`;
}

/** A value as JavaScript source. Options that say nothing are left out. */
function literal(value: unknown): string {
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return enclose("[", value.map(literal), "]");
  const given = Object.entries(value).flatMap(([key, item]) => (item === undefined ? [] : `${key}: ${literal(item)}`));
  return given.length > 0 ? enclose("{", given, "}") : "";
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
      `${enclose(`${name}(`, args.map(literal).filter(Boolean), ")")};`,
    );
  }
}
