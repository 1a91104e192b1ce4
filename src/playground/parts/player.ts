// Plays and scrubs anything with numbered steps. They are bigints, since a tower has 2^64 of them.
import { parseInteger } from "tightloop";
import { div, h, iconButton, playButton, prefersStillness } from "./dom.js";
import { attempt, Field, type Inputs, onChange } from "./inputs.js";
import { showInteger } from "./numbers.js";

export interface Film {
  length: bigint;
  /** How long a step takes at the usual speed. */
  stepMs: number;
  /** Draws the state after so many steps. If `glideMs` is above 0, the last of them should be seen to happen. */
  show(position: bigint, glideMs: number): void;
}

const SPEEDS = [0.25, 1, 4, 16, 64];
const SLIDER_STOPS = 10_000n;
/** The first picture stays this long before the film starts. */
const LEAD_IN_MS = 600;
/** A movement shorter than this is only a flicker. */
const SHORTEST_GLIDE_MS = 60;

export class Player {
  readonly #inputs: Inputs;
  readonly #field: Field;
  readonly #total = h("span", { className: "total" });
  readonly #slider = h("input", { type: "range", min: "0", ariaLabel: "Scrub" });
  readonly #play = playButton(() => (this.#frame ? this.seek(this.#position) : this.#start(0)));
  readonly #speed = h(
    "select",
    { ariaLabel: "Speed" },
    ...SPEEDS.map((speed) => h("option", { value: String(speed), selected: speed === 1 }, `${speed}×`)),
  );
  #film: Film | null = null;
  #position = 0n;
  #frame = 0;
  readonly element: HTMLElement;

  /** `label` names a step. In lower case, it is the position's key in the address. */
  constructor(label: string, inputs: Inputs, visit: AbortSignal) {
    this.#inputs = inputs;
    this.#field = new Field(label.toLowerCase(), label, h("input", { type: "text", autocomplete: "off" }));
    this.element = div(
      "bar player",
      div(
        "buttons",
        iconButton("first", "To the start", () => this.seek(0n)),
        iconButton("previous", "Step back", () => this.seek(this.#position - 1n)),
        this.#play.element,
        iconButton("next", "Step forward", () => this.seek(this.#position + 1n)),
        iconButton("last", "To the end", () => this.seek(this.#film?.length ?? 0n)),
        this.#speed,
      ),
      this.#slider,
      div("position", this.#field.element, this.#total),
    );
    this.#slider.oninput = () => this.#scrub();
    this.#field.control.onfocus = () => this.#pause();
    onChange([this.#field], () => this.#seekTyped());
    visit.addEventListener("abort", () => this.#pause());
  }

  /** Forgets the film and the position, when the inputs have changed. */
  eject(): void {
    if (this.#film) this.#inputs.set(this.#field.name, null);
    this.#film = null;
    this.#pause();
  }

  /** Goes to the position in the address. Without one it plays, unless the person prefers stillness. */
  load(film: Film): void {
    this.eject();
    this.#film = film;
    this.#slider.max = String(film.length < SLIDER_STOPS ? film.length : SLIDER_STOPS);
    this.#total.textContent = `of ${showInteger(film.length)}`;
    this.#field.control.style.width = `${showInteger(film.length).length + 3}ch`;
    this.#field.showMessage("");
    this.#show(0n, 0);
    const saved = this.#inputs.get(this.#field.name);
    if (saved !== null) {
      this.#field.value = saved;
      this.#seekTyped();
    } else if (!prefersStillness()) {
      this.#start(LEAD_IN_MS);
    }
  }

  seek(position: bigint): void {
    this.#pause();
    if (!this.#film || position < 0n || position > this.#film.length) return;
    this.#field.showMessage("");
    this.#show(position, this.#stepMs(this.#film));
    this.#inputs.set(this.#field.name, String(position));
  }

  #seekTyped(): void {
    attempt([this.#field], () => {
      const position = this.#field.read(parseInteger);
      const last = this.#film?.length ?? 0n;
      if (position < 0n || position > last) throw new RangeError(`the ${this.#field.name}s run from 0 to ${last}`);
      this.seek(position);
    });
  }

  #scrub(): void {
    if (this.#film) this.seek((this.#film.length * BigInt(this.#slider.value)) / BigInt(this.#slider.max));
  }

  #stepMs(film: Film): number {
    return film.stepMs / Number(this.#speed.value);
  }

  #show(position: bigint, stepMs: number): void {
    if (!this.#film) return;
    const glides = position === this.#position + 1n && stepMs >= SHORTEST_GLIDE_MS && !prefersStillness();
    this.#position = position;
    this.#film.show(position, glides ? stepMs : 0);
    this.#field.value = this.#slider.ariaValueText = showInteger(position);
    this.#slider.value = String((position * BigInt(this.#slider.max)) / (this.#film.length || 1n));
  }

  #start(delayMs: number): void {
    const film = this.#film;
    if (!film) return;
    if (this.#position === film.length) this.#show(0n, 0);
    let due = performance.now() + delayMs;
    const tick = (now: number): void => {
      if (now >= due) {
        const stepMs = this.#stepMs(film);
        // A fast film skips steps. One that was in a hidden tab does not catch up.
        const steps = 1 + Math.floor(Math.min(now - due, SHORTEST_GLIDE_MS) / stepMs);
        const next = this.#position + BigInt(steps);
        this.#show(next < film.length ? next : film.length, stepMs);
        due = Math.max(due + steps * stepMs, now + stepMs - SHORTEST_GLIDE_MS / 2);
      }
      if (this.#position === film.length) this.#pause();
      else this.#frame = requestAnimationFrame(tick);
    };
    this.#frame = requestAnimationFrame(tick);
    this.#play.show(true);
  }

  #pause(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#play.show(false);
  }
}
