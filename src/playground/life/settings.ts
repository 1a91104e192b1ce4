// The fields for the rule and the edges. The address holds them where they differ from the pattern's own.
import { h } from "../parts/dom.js";
import { Field, type Inputs, selectOf } from "../parts/inputs.js";
import { readInteger } from "../parts/numbers.js";
import { row } from "../parts/view.js";
import type { Settings } from "./patterns.js";

const RULES = { "B3/S23": "Life", "B36/S23": "HighLife", "B3678/S34678": "Day and Night", "B2/S": "Seeds" };
const EDGES = { none: "None", dead: "Dead", wrap: "Wrapped" };
const USUAL_SHAPE = { width: 120, height: 72, edges: "none" };

function textsOf({ rule, shape }: Settings): Record<string, string> {
  const { width, height, edges } = shape ?? USUAL_SHAPE;
  return { rule, edges, size: `${width}x${height}` };
}

function readSize(text: string): { width: number; height: number } {
  // Normalising first would turn 10² into 102.
  const sides = text.split(/[x×ｘ]/i);
  // "10,100" may be two sides or one.
  const isAmbiguous = sides.length === 1 && sides[0].normalize("NFKC").includes(",");
  if (sides.length > 2 || sides.includes("") || isAmbiguous)
    throw new RangeError("size must be a width and a height, such as 120x72");
  const [width, height = width] = sides.map(readInteger);
  return { width, height };
}

export class SettingsForm {
  readonly #inputs: Inputs;
  readonly #rule = new Field("rule", "Rule", h("input", { type: "text", spellcheck: false }));
  readonly #edges = new Field("edges", "Edges", selectOf(EDGES));
  readonly #size = new Field("size", "Size", h("input", { type: "text" }), { aliases: ["width", "height"] });
  #own: Record<string, string> = {};

  readonly fields = [this.#rule, this.#edges, this.#size];
  readonly elements = [
    this.#rule.element,
    h("datalist", { id: "rules" }, ...Object.entries(RULES).map(([value, label]) => h("option", { value, label }))),
    row(this.#edges.element, this.#size.element),
  ];

  constructor(inputs: Inputs) {
    this.#inputs = inputs;
    this.#rule.control.setAttribute("list", "rules");
  }

  /** Takes a new pattern's settings, under those in the address if they are `kept`. */
  adopt(own: Settings, { kept = false } = {}): void {
    this.#own = textsOf(own);
    for (const field of this.fields) {
      if (!kept) this.#inputs.set(field.name, null);
      field.value = this.#inputs.get(field.name) ?? this.#own[field.name];
    }
  }

  read(): Settings {
    const edges = this.#edges.value;
    const isBounded = edges === "dead" || edges === "wrap";
    this.#size.control.disabled = !isBounded;
    return { rule: this.#rule.value, shape: isBounded ? { ...this.#size.read(readSize), edges } : undefined };
  }

  /** Shows the settings as the library understood them. */
  show(settings: Settings): void {
    const texts = textsOf(settings);
    this.#size.control.disabled = !settings.shape;
    for (const field of this.fields) {
      field.value = texts[field.name];
      this.#inputs.set(field.name, field.value === this.#own[field.name] ? null : field.value);
    }
  }
}
