// Depth-first search for every path to the goal that repeats no state, on a stack of its own.
//
// A state from which the search found nothing stays blocked until the path that cut it off is given up, as in
// Johnson's search for circuits (1975). So dead ends are not walked again and again, and a goal out of reach costs one
// visit to each state.
import { LimitError } from "../core/errors.js";
import { withRoom } from "./int-array.js";
import type { StateSpace } from "./state-space.js";

const FREE = 0;
const BLOCKED = 1;
const GOAL = 2;

const END_OF_EDGES = -1;

export class PathSearch {
  readonly #space: StateSpace;
  readonly #maxSteps: number;
  #steps = 0;

  // By state.
  #status = new Int32Array(16);
  /** Where the state's successors start in `#edges`, or 0 until it is expanded. */
  #firstEdge = new Int32Array(16);
  #knownStates = 0;

  /** Lists of successors. The first leads to the start, from a frame that stands before every path. */
  #edges = Int32Array.of(0, END_OF_EDGES);
  #edgeCount = 2;

  /** The path, and the dead ends found from it, in the order that they were blocked. */
  #blocked = new Int32Array(16);
  #blockedCount = 0;

  // By depth.
  #nextEdge = new Int32Array(16);
  #blockedBefore = new Int32Array(16);
  #depth = 0;
  /** The frames down to this depth have led to a solution. */
  #fruitfulDepth = 0;

  constructor(space: StateSpace, maxSteps: number) {
    this.#space = space;
    this.#maxSteps = maxSteps;
    this.#noteNewStates();
  }

  /** The states of the solution that `advance` found last. */
  get path(): number[] {
    const path = [];
    for (let depth = 0; depth <= this.#depth; depth++) path.push(this.#edges[this.#nextEdge[depth] - 1]);
    return path;
  }

  /** Goes on to the next solution, or returns false. */
  advance(): boolean {
    while (this.#depth >= 0) {
      const edges = this.#edges;
      const status = this.#status;
      const first = this.#nextEdge[this.#depth];
      let edge = first;
      while (edges[edge] !== END_OF_EDGES && status[edges[edge]] === BLOCKED) edge++;
      const state = edges[edge];
      if (state === END_OF_EDGES) {
        this.#leave();
        continue;
      }
      this.#nextEdge[this.#depth] = edge + 1;
      if (++this.#steps > this.#maxSteps) {
        throw new LimitError(`the search has not ended after ${this.#maxSteps} steps; raise maxSteps to go on`);
      }
      if (status[state] === GOAL) {
        this.#fruitfulDepth = this.#depth;
        return true;
      }
      this.#enter(state);
    }
    return false;
  }

  #enter(state: number): void {
    if (this.#firstEdge[state] === 0) this.#expand(state);
    const depth = ++this.#depth;
    this.#nextEdge[depth] = this.#firstEdge[state];
    this.#blockedBefore[depth] = this.#blockedCount;
    this.#blocked[this.#blockedCount++] = state;
    this.#status[state] = BLOCKED;
  }

  #leave(): void {
    const depth = this.#depth--;
    if (depth > this.#fruitfulDepth) return;
    this.#fruitfulDepth = depth - 1;
    while (this.#blockedCount > this.#blockedBefore[depth]) this.#status[this.#blocked[--this.#blockedCount]] = FREE;
  }

  #expand(state: number): void {
    const count = this.#space.expand(state);
    this.#noteNewStates();
    this.#firstEdge[state] = this.#edgeCount;
    this.#edges = withRoom(this.#edges, this.#edgeCount + count + 1);
    for (let i = 0; i < count; i++) this.#edges[this.#edgeCount++] = this.#space.successors[i];
    this.#edges[this.#edgeCount++] = END_OF_EDGES;
  }

  #noteNewStates(): void {
    const { count } = this.#space;
    this.#status = withRoom(this.#status, count);
    this.#firstEdge = withRoom(this.#firstEdge, count);
    this.#blocked = withRoom(this.#blocked, count);
    this.#nextEdge = withRoom(this.#nextEdge, count + 1);
    this.#blockedBefore = withRoom(this.#blockedBefore, count + 1);
    for (; this.#knownStates < count; this.#knownStates++) {
      if (this.#space.isGoal(this.#knownStates)) this.#status[this.#knownStates] = GOAL;
    }
  }
}
