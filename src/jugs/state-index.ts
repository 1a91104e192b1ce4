// Two ways to tell whether a state has been seen: a hash table, which costs nothing to set up, and a slot for every
// possible state, which is quicker in a long search.
import { commonDivisor, usableCapacities } from "./invariants.js";
import type { Jugs } from "./puzzle.js";

export interface StateIndex {
  /**
   * The number of the state that `amounts` holds in row `candidate`: that of an earlier row with the same amounts,
   * or else `candidate`. Row 0, the start, is known from the outset.
   */
  numberOf(amounts: Int32Array, candidate: number): number;
}

/**
 * Every move leaves some jug full or empty, so the states lie on the faces of a box, two for each jug. On a face the
 * other amounts are the digits of a slot's number. Nearby states get nearby slots, which is twice as fast as hashing.
 */
export class Faces {
  readonly capacities: readonly number[];
  readonly divisor: number;
  /** By jug: its empty face's first slot, and the slots in each of its two faces. */
  readonly firstSlots: number[] = [];
  readonly sizes: number[] = [];
  /** By jug and other jug: what one unit in the other adds to the slot's number. */
  readonly strides: number[] = [];
  /** Slot 0 is for a start that lies on no face. */
  readonly slotCount: number = 1;

  constructor(jugs: Jugs) {
    this.capacities = usableCapacities(jugs);
    this.divisor = commonDivisor(jugs);
    for (const jug of this.capacities.keys()) {
      const others = this.capacities.with(jug, -1);
      // Without a tap the total fixes one more amount, and the largest is the best to leave out.
      const implied = jugs.tap ? jug : others.indexOf(Math.max(...others));
      let size = 1;
      for (const [other, capacity] of this.capacities.entries()) {
        const isDigit = other !== jug && other !== implied;
        this.strides.push(isDigit ? size : 0);
        if (isDigit) size *= capacity / this.divisor + 1;
      }
      this.firstSlots.push(this.slotCount);
      this.sizes.push(size);
      this.slotCount += 2 * size;
    }
  }

  slotOf(amounts: Int32Array, state: number): number {
    const { capacities, strides } = this;
    const jugCount = capacities.length;
    const row = state * jugCount;
    for (let jug = 0; jug < jugCount; jug++) {
      const amount = amounts[row + jug];
      if (amount !== 0 && amount !== capacities[jug]) continue;
      let digits = 0;
      for (let other = 0; other < jugCount; other++) digits += strides[jug * jugCount + other] * amounts[row + other];
      return this.firstSlots[jug] + (amount === 0 ? 0 : this.sizes[jug]) + digits / this.divisor;
    }
    return 0;
  }
}

/** A slot holds its state's number plus one, so that 0 is free. */
const FREE = 0;

/** Takes over a search that has found `count` states. */
export function faceIndex(faces: Faces, found: Int32Array, count: number): StateIndex {
  const slots = new Int32Array(faces.slotCount);
  for (let state = 0; state < count; state++) slots[faces.slotOf(found, state)] = state + 1;
  return {
    numberOf(amounts: Int32Array, candidate: number): number {
      const slot = faces.slotOf(amounts, candidate);
      if (slots[slot] === FREE) slots[slot] = candidate + 1;
      return slots[slot] - 1;
    },
  };
}

const GOLDEN_RATIO = 0x9e3779b1;

/** Open addressing, at most half full. */
export function hashIndex(jugCount: number, start: Int32Array): StateIndex {
  let slots = new Int32Array(16);

  function sameRows(amounts: Int32Array, a: number, b: number): boolean {
    for (let jug = 0; jug < jugCount; jug++)
      if (amounts[a * jugCount + jug] !== amounts[b * jugCount + jug]) return false;
    return true;
  }

  function findOrAdd(amounts: Int32Array, state: number): number {
    let hash = 0;
    for (let jug = 0; jug < jugCount; jug++)
      hash = Math.imul((hash ^ (hash >>> 15)) + amounts[state * jugCount + jug], GOLDEN_RATIO);
    for (let slot = hash >>> (Math.clz32(slots.length) + 1); ; slot = (slot + 1) & (slots.length - 1)) {
      if (slots[slot] === FREE) slots[slot] = state + 1;
      if (sameRows(amounts, slots[slot] - 1, state)) return slots[slot] - 1;
    }
  }

  findOrAdd(start, 0);
  return {
    numberOf(amounts: Int32Array, candidate: number): number {
      if (2 * candidate >= slots.length) {
        slots = new Int32Array(4 * slots.length);
        for (let state = 0; state < candidate; state++) findOrAdd(amounts, state);
      }
      return findOrAdd(amounts, candidate);
    },
  };
}
