// A view's inputs, kept in the address, and the fields that edit them.
import { div, h } from "./dom.js";

/** Browsers refuse a page that rewrites its address many times a second. */
const WRITE_INTERVAL_MS = 350;

interface FieldOptions {
  /** Keeps the value in the address, unless it is the initial one. */
  store?: { inputs: Inputs; initial: string };
  /** Other words by which the library's messages name this field. */
  aliases?: readonly string[];
}

type TextOptions = Pick<FieldOptions, "aliases"> & { placeholder?: string };

/** `options` maps each value to its label. */
export const selectOf = (options: Record<string, string>): HTMLSelectElement =>
  h("select", {}, ...Object.entries(options).map(([value, text]) => h("option", { value }, text)));

export class Inputs {
  readonly #view: string;
  readonly #values: URLSearchParams;
  readonly #onWrite: (hash: string) => void;
  #presets: HTMLAnchorElement[] = [];
  #timer: number | undefined;
  #writtenAt = -WRITE_INTERVAL_MS;

  constructor(view: string, query: string, signal: AbortSignal, onWrite: (hash: string) => void) {
    this.#view = view;
    this.#values = new URLSearchParams(query);
    this.#onWrite = onWrite;
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  get hash(): string {
    return this.#hashOf(this.#values);
  }

  #hashOf(values: URLSearchParams): string {
    // These marks mean nothing in a fragment, and an address reads better with them as they are.
    const query = String(values).replace(/%(?:2C|2F|3A|28|29|5E|24|21)/g, decodeURIComponent);
    return `#${this.#view}${query && "?"}${query}`;
  }

  get(name: string): string | null {
    return this.#values.get(name);
  }

  set(name: string, value: string | null): void {
    if (value === this.get(name)) return;
    if (value === null) this.#values.delete(name);
    else this.#values.set(name, value);
    this.#onWrite(this.hash);
    this.#markPreset();
    this.#writeSoon();
  }

  #writeSoon(): void {
    const shown = location.hash;
    const write = (): void => {
      this.#writtenAt = performance.now();
      // Otherwise the person has just followed a link.
      if (location.hash === shown) history.replaceState(null, "", this.hash);
    };
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(write, this.#writtenAt + WRITE_INTERVAL_MS - performance.now());
  }

  #markPreset(): void {
    for (const link of this.#presets) link.ariaCurrent = link.getAttribute("href") === this.hash ? "true" : null;
  }

  /** Links to this view with other inputs. */
  presets(presets: Record<string, Record<string, string>>): HTMLElement {
    this.#presets = Object.entries(presets).map(([label, values]) =>
      h("a", { href: this.#hashOf(new URLSearchParams(values)) }, label),
    );
    this.#markPreset();
    return div("presets", ...this.#presets);
  }

  text(name: string, label: string, initial: string, { placeholder = "", aliases }: TextOptions = {}): Field {
    const input = h("input", { type: "text", placeholder, spellcheck: false, autocomplete: "off" });
    input.setAttribute("autocapitalize", "off");
    return new Field(name, label, input, { store: { inputs: this, initial }, aliases });
  }

  choice(name: string, label: string, options: Record<string, string>, initial = Object.keys(options)[0]): Field {
    if (!Object.hasOwn(options, this.get(name) ?? initial)) this.set(name, null);
    return new Field(name, label, selectOf(options), { store: { inputs: this, initial } });
  }
}

/** An error that belongs beside one field. */
class FieldError extends Error {
  constructor(
    readonly field: Field,
    cause: unknown,
  ) {
    super(messageOf(cause), { cause });
  }
}

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** A labelled control, with room for a message. */
export class Field {
  readonly #message: HTMLElement;
  readonly #store: FieldOptions["store"];
  readonly words: readonly string[];
  readonly element: HTMLElement;

  /** `name` is the field's key in the address, and the word by which the library's messages name it. */
  constructor(
    readonly name: string,
    label: string,
    readonly control: Control,
    { store, aliases = [] }: FieldOptions = {},
  ) {
    this.words = [name, ...aliases];
    this.#store = store;
    this.#message = h("p", { id: `${name}-message`, className: "message", role: "alert" });
    this.element = div("field", h("label", { htmlFor: `${name}-field` }, label), control, this.#message);
    control.id = `${name}-field`;
    control.setAttribute("aria-describedby", this.#message.id);
    if (store) control.value = store.inputs.get(name) ?? store.initial;
    control.addEventListener("change", () => this.#remember());
  }

  get value(): string {
    return this.control.value;
  }

  set value(text: string) {
    this.control.value = text;
    this.#remember();
  }

  #remember(): void {
    this.#store?.inputs.set(this.name, this.value === this.#store.initial ? null : this.value);
  }

  read<Value>(parse: (text: string) => Value): Value {
    try {
      return parse(this.value);
    } catch (error) {
      throw new FieldError(this, error);
    }
  }

  /** As `read`, but an empty field gives undefined. */
  readOptional<Value>(parse: (text: string) => Value): Value | undefined {
    return this.value.trim() === "" ? undefined : this.read(parse);
  }

  showMessage(message: string): void {
    this.#message.textContent = message;
    this.control.ariaInvalid = message ? "true" : null;
  }
}

export function onChange(fields: readonly Field[], listener: () => void): void {
  for (const { control } of fields) control.addEventListener("change", () => listener());
}

/** The library's messages begin with the argument's name. */
function fieldAtFault(error: unknown, fields: readonly Field[]): Field {
  if (error instanceof FieldError) return error.field;
  const [firstWord] = messageOf(error).split(/\W/, 1);
  return fields.find(({ words }) => words.includes(firstWord)) ?? fields[0];
}

/** Shows an error beside the field at fault, or else the first. Cancelled work is no fault. */
export function showError(fields: readonly Field[], error: unknown): void {
  if (!(error instanceof DOMException && error.name === "AbortError"))
    fieldAtFault(error, fields).showMessage(messageOf(error));
}

/** Clears the fields' messages, runs `work`, and shows what it throws. */
export async function attempt(fields: readonly Field[], work: () => unknown): Promise<void> {
  for (const field of fields) field.showMessage("");
  try {
    await work();
  } catch (error) {
    showError(fields, error);
  }
}
