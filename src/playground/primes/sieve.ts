// The sieve of Eratosthenes as a film: each step rings a prime or crosses out one of its multiples.
import { primeArray } from "tightloop/primes";
import { div, h } from "../parts/dom.js";
import { range, showCount } from "../parts/numbers.js";
import type { Film } from "../parts/player.js";

/** A sieve of any size takes about this long. */
const FILM_MS = 24_000;
const SLOWEST_STEP_MS = 400;
const HUES = 4;

interface Step {
  number: number;
  prime: number;
  /** The prime's place among the primes, which picks its colour. */
  rank: number;
}

/** A number's first step decides how it looks. Crossing out a multiple again would show nothing, so it is left out. */
function stepsUpTo(limit: number): Step[] {
  const steps = new Map<number, Step>();
  for (const [rank, prime] of primeArray(Math.floor(Math.sqrt(limit))).entries()) {
    steps.set(prime, { number: prime, prime, rank });
    for (let number = prime * prime; number <= limit; number += prime) {
      if (!steps.has(number)) steps.set(number, { number, prime, rank });
    }
  }
  return [...steps.values()];
}

export class Sieve {
  readonly #grid = h("div", { className: "sieve", role: "img", ariaLabel: "The sieve’s numbers" });
  readonly #caption = h("p", { className: "caption" });
  readonly element = div("scene", this.#grid, this.#caption);

  filmUpTo(limit: number): Film {
    const steps = stepsUpTo(limit);
    const cells = range(limit).map((index) => h("span", {}, String(index + 1)));
    const stepAt = new Map(steps.map(({ number }, index) => [number, index]));
    this.#grid.replaceChildren(...cells);
    this.#grid.style.setProperty("--count", String(limit));
    this.#grid.style.setProperty("--digits", String(String(limit - 1).length));

    /** At the end, whatever is left is prime. */
    function lookOf(number: number, taken: number): string {
      const index = stepAt.get(number) ?? Number.POSITIVE_INFINITY;
      if (number === 1) return "unit";
      if (index >= taken) return taken > steps.length ? "prime" : "";
      const { prime, rank } = steps[index];
      if (number === prime && taken > steps.length) return "prime";
      return `${number === prime ? "prime" : "crossed"} hue-${rank % HUES}${index === taken - 1 ? " latest" : ""}`;
    }

    function captionOf(taken: number): string {
      if (taken === 0) return `The numbers up to ${limit}`;
      if (taken > steps.length) return `What is left is prime: ${showCount(primeArray(limit).length, "number")}`;
      const { number, prime } = steps[taken - 1];
      return number === prime ? `${prime} is prime` : `Cross out ${number} = ${prime} × ${number / prime}`;
    }

    return {
      length: BigInt(steps.length + 1),
      stepMs: Math.min(SLOWEST_STEP_MS, FILM_MS / steps.length),
      show: (position) => {
        for (const [index, cell] of cells.entries()) {
          const look = lookOf(index + 1, Number(position));
          if (cell.className !== look) cell.className = look;
        }
        this.#caption.textContent = captionOf(Number(position));
      },
    };
  }
}
