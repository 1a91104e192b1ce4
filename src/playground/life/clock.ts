// Steps and draws on each animation frame. At most one step and one picture are under way, so neither piles up.
import { div, h, iconButton, playButton } from "../parts/dom.js";
import type { Inputs } from "../parts/inputs.js";
import { clamp, showCount, showInteger } from "../parts/numbers.js";
import type { Remote } from "../parts/remote.js";
import { Figure } from "../parts/view.js";
import type { Viewport } from "./viewport.js";
import type { LifeWorker } from "./worker.js";

/** A frame takes 2^speed generations. */
const SLOWEST = -4;
const FASTEST = 30;
const USUAL_SPEED = 0;

const RATE_WINDOW_MS = 1000;

function describeSpeed(speed: number): string {
  if (speed < 0) return `1 generation in ${2 ** -speed} frames`;
  return `${speed > 16 ? `2^${speed} generations` : showCount(2 ** speed, "generation")} a frame`;
}

export class Clock {
  readonly #universe: Remote<LifeWorker>;
  readonly #viewport: Viewport;
  readonly #onError: (error: unknown) => void;
  readonly #play = playButton(() => this.toggle());
  readonly #speed = h("input", { type: "range", min: String(SLOWEST), max: String(FASTEST), ariaLabel: "Speed" });
  readonly #speedText = h("span");
  readonly #generation = new Figure("Generation", { announced: false });
  readonly #population = new Figure("Population", { announced: false });
  readonly #rate = new Figure("Frames a second", { announced: false });
  #playing = false;
  #stepping = false;
  #drawing = false;
  #ticks = 0;
  #counted = { since: 0, frames: 0, generation: -1n };

  readonly buttons = [this.#play.element, iconButton("next", "Step", () => this.#stepOnce())];
  readonly speed = div("speed", this.#speed, this.#speedText);
  readonly figures = div("figures", this.#generation.element, this.#population.element, this.#rate.element);

  constructor(universe: Remote<LifeWorker>, viewport: Viewport, inputs: Inputs, onError: (error: unknown) => void) {
    this.#universe = universe;
    this.#viewport = viewport;
    this.#onError = onError;
    const saved = Number(inputs.get("speed") ?? Number.NaN);
    this.#speed.valueAsNumber = Number.isInteger(saved) ? clamp(saved, SLOWEST, FASTEST) : USUAL_SPEED;
    const showSpeed = (): void => {
      const speed = this.#speed.valueAsNumber;
      this.#speedText.textContent = this.#speed.ariaValueText = describeSpeed(speed);
      inputs.set("speed", speed === USUAL_SPEED ? null : String(speed));
    };
    showSpeed();
    this.#speed.oninput = () => {
      showSpeed();
      this.#interrupt();
    };
  }

  /** Ticks until the person leaves. */
  start(visit: AbortSignal): void {
    const tick = (): void => {
      if (visit.aborted) return;
      requestAnimationFrame(tick);
      const isDue = this.#ticks++ % 2 ** Math.max(0, -this.#speed.valueAsNumber) === 0;
      if (this.#playing && isDue && !this.#stepping) this.#step();
      if ((this.#viewport.stale || this.#stepping) && !this.#drawing) this.#draw();
    };
    requestAnimationFrame(tick);
  }

  play(): void {
    this.#playing = true;
    this.#counted.since = performance.now();
    this.#counted.frames = 0;
    this.#play.show(true);
  }

  pause(): void {
    this.#playing = false;
    this.#interrupt();
    this.#play.show(false);
    this.#rate.show("");
  }

  toggle(): void {
    if (this.#playing || this.#stepping) this.pause();
    else this.play();
  }

  #interrupt(): void {
    if (this.#stepping) this.#universe.call("interrupt").catch(this.#onError);
  }

  /** One step can be long too, so Pause is offered while it lasts. */
  async #stepOnce(): Promise<void> {
    if (this.#playing) return this.pause();
    if (this.#stepping) return;
    this.#play.show(true);
    await this.#step();
    this.#play.show(this.#playing);
  }

  async #step(): Promise<void> {
    this.#stepping = true;
    try {
      await this.#universe.call("step", 2 ** Math.max(0, this.#speed.valueAsNumber));
    } catch (error) {
      if ((error as Error).name !== "AbortError") this.pause();
      this.#onError(error);
    }
    this.#stepping = false;
    this.#viewport.stale = true;
  }

  async #draw(): Promise<void> {
    this.#drawing = true;
    this.#viewport.stale = false;
    try {
      const camera = this.#viewport.camera();
      const { pixels, generation, population } = await this.#universe.call("draw", camera);
      this.#viewport.show(pixels, camera);
      this.#generation.show(showInteger(generation));
      this.#population.show(showInteger(population));
      if (this.#playing) this.#countFrame(generation);
    } catch (error) {
      this.#onError(error);
    }
    this.#drawing = false;
  }

  /** Only a picture of a new generation counts as a frame. */
  #countFrame(generation: bigint): void {
    const counted = this.#counted;
    const now = performance.now();
    if (generation !== counted.generation) counted.frames++;
    counted.generation = generation;
    if (now - counted.since < RATE_WINDOW_MS) return;
    this.#rate.show(String(Math.round((1000 * counted.frames) / (now - counted.since))));
    this.#counted = { since: now, frames: 0, generation };
  }
}
