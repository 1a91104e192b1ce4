// The states of a puzzle, numbered from 0 (the start) as a search finds them.
// No object or string is made for a state: each is a row of amounts in one typed array.
import { LimitError } from "../core/errors.js";
import { withRoom } from "./int-array.js";
import type { Jugs } from "./puzzle.js";
import { Faces, faceIndex, hashIndex, type StateIndex } from "./state-index.js";

/** The limit on a puzzle's possible states times its jugs. */
const MAX_AMOUNTS = 100_000_000;
/** A puzzle past that limit still gets a short search, as its goal may be near. */
const MAX_AMOUNTS_IN_SHORT_SEARCH = 8_000_000;

/** A search hashes its first states. So many take about as long as setting up the largest table of faces. */
const HASHED_STATES = 2048;

/** Stands for the tap as a source and for the drain as a target. It comes first in the order of moves. */
const OUTSIDE = -1;

export class StateSpace {
  count = 1;
  /** Filled by `expand`. */
  readonly successors: number[] = [];

  readonly #jugs: Jugs;
  readonly #jugCount: number;
  #index: StateIndex;
  /** How many states the index is meant for. */
  #maxStates = HASHED_STATES;
  #amounts: Int32Array<ArrayBuffer>;

  constructor(jugs: Jugs) {
    this.#jugs = jugs;
    this.#jugCount = jugs.capacities.length;
    this.#amounts = new Int32Array(jugs.start);
    this.#index = hashIndex(this.#jugCount, this.#amounts);
  }

  amountsOf(state: number): number[] {
    return this.#jugs.capacities.map((_, jug) => this.#amounts[state * this.#jugCount + jug]);
  }

  isGoal(state: number): boolean {
    const { goal } = this.#jugs;
    const row = state * this.#jugCount;
    if (typeof goal === "number") {
      for (let jug = 0; jug < this.#jugCount; jug++) if (this.#amounts[row + jug] === goal) return true;
      return false;
    }
    for (let jug = 0; jug < this.#jugCount; jug++) if (this.#amounts[row + jug] !== goal[jug]) return false;
    return true;
  }

  /** Puts the states one move away in `successors`, in the order of (from, to), and says how many there are. */
  expand(state: number): number {
    const { capacities, tap } = this.#jugs;
    const jugCount = this.#jugCount;
    if (this.count > this.#maxStates) this.#allowMoreStates();
    this.#amounts = withRoom(this.#amounts, (this.count + jugCount * (jugCount + 1)) * jugCount);
    const amounts = this.#amounts;
    const row = state * jugCount;

    let found = 0;
    for (let from = tap ? OUTSIDE : 0; from < jugCount; from++) {
      if (from !== OUTSIDE && amounts[row + from] === 0) continue;
      for (let to = tap ? OUTSIDE : 0; to < jugCount; to++) {
        if (from === to) continue;
        const room = to === OUTSIDE ? amounts[row + from] : capacities[to] - amounts[row + to];
        const poured = from === OUTSIDE ? room : Math.min(room, amounts[row + from]);
        if (poured === 0) continue;
        // The outcome is written after the last state, and stays only if it is new.
        const next = this.count * jugCount;
        for (let jug = 0; jug < jugCount; jug++) amounts[next + jug] = amounts[row + jug];
        if (from !== OUTSIDE) amounts[next + from] -= poured;
        if (to !== OUTSIDE) amounts[next + to] += poured;
        const successor = this.#index.numberOf(amounts, this.count);
        if (successor === this.count) this.count++;
        this.successors[found++] = successor;
      }
    }
    return found;
  }

  #allowMoreStates(): void {
    const jugCount = this.#jugCount;
    const faces = new Faces(this.#jugs);
    const fits = faces.slotCount * jugCount <= MAX_AMOUNTS;
    if (fits) this.#index = faceIndex(faces, this.#amounts, this.count);
    this.#maxStates = fits ? faces.slotCount : Math.floor(MAX_AMOUNTS_IN_SHORT_SEARCH / jugCount);
    if (this.count <= this.#maxStates) return;
    const limit = Math.floor(MAX_AMOUNTS / jugCount);
    throw new LimitError(`this puzzle is too large: the limit for ${jugCount} jugs is ${limit} possible states`);
  }
}
