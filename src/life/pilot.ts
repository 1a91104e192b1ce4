// Chooses the infinite plane's engine as the pattern runs. Both give the same cells, so only time is at stake.
//
// What tiles cost is known: so much for each tile that is awake. What HashLife costs shows only by trying, and falls as
// it learns. So HashLife is given a stake, a small part of what the tiles have cost or would cost. It leaps twice as
// far each time, pays for its work and earns what the tiles would have taken. If it goes broke, the tiles carry on, and
// must run for several times the loss before the next trial, unless the pattern calms down.
// Costs are estimates in nanoseconds, from counts of work.
import { LEAP, type LifeExports } from "./kernel.js";

/** One generation of one tile. */
const TILE_NS = 80;
/** One future that HashLife has to compute. */
const FUTURE_NS = 200;
/** A leap that finds all it needs. */
const LEAP_NS = 600;
/** Turning one tile into a square of the tree, or back. */
const CONVERSION_NS = 2000;
/** What HashLife needs to get to know a pattern at all: so much, and so much a tile. */
const ENTRY_NS = 50_000;
const ENTRY_NS_PER_TILE = 10_000;
const SLICE_NS = 5e6;

/** The part of the tiles' time that may be lost on trials. */
const STAKE_SHARE = 1 / 16;
/** When the tiles' cost falls to this part of what it was at the last trial, the chaos may be over. */
const CALM_SHARE = 0.6;
/** The most that is staked on the tiles' time to come, which may be endless. */
const MAX_ADVANCE_NS = 30e6;
/** A pattern of long period pays off only after it, so on a long run HashLife goes on unless it is this much slower. */
const LONG_RUN_ALLOWANCE = 3;
const LONG_RUN_NS = 1e9;

/** The first leap is 2^3 generations, the reach of the smallest node. */
const FIRST_EXPONENT = 3;
/** The tiles' cost is known after a few generations. */
const FIRST_STRIDE = 8;
const MAX_STRIDE = 1 << 20;
const ANY_NUMBER = 2 ** 30;

/** At the memory cap, the pace of a step is judged after so many collections: enough for chaos to calm down. */
const COLLECTIONS_JUDGED = 512;
/** At that pace, the rest of the step may take this many times as long again. */
const MAX_STRETCHES_LEFT = 1024n;

const trailingZeros = (count: bigint): number => (count & -count).toString(2).length - 1;

export class Pilot {
  readonly #mayLeap: boolean;
  #isOnTiles: boolean;
  /** The time on this engine since it was chosen. */
  #spent = 0;
  /** What a generation last cost on each engine. */
  #tileRate = TILE_NS;
  #leapRate = Number.POSITIVE_INFINITY;

  #stride = FIRST_STRIDE;
  #awakeShare = 1;
  #nextTrialAt = 0;
  #calmRate = 0;

  #stake = ENTRY_NS;
  #credit = ENTRY_NS;
  #maxExponent = FIRST_EXPONENT;
  /** The cost so far of the leap that is under way. */
  #leapCost = 0;
  #wasCramped = false;

  /** The collections in this stretch of the step, and the generations that were left at the first. */
  #collections = 0;
  #leftBefore = 0n;

  constructor(method: "auto" | "direct", kernel: LifeExports) {
    this.#mayLeap = method === "auto";
    this.#isOnTiles = !this.#mayLeap || kernel.holdsTiles() === 1;
  }

  /** Steps for a few milliseconds at most. Returns the generations done, or null if the memory is too small. */
  advance(kernel: LifeExports, generations: bigint): bigint | null {
    const done = this.#isOnTiles ? this.#stepTiles(kernel, generations) : this.#leap(kernel, generations);
    if (done === generations) this.#collections = 0;
    return done;
  }

  #stepTiles(kernel: LifeExports, generations: bigint): bigint | null {
    const wanted = Number(generations);
    const done = kernel.stepTiles(Math.min(wanted, this.#stride), SLICE_NS / TILE_NS);
    if (done === 0) {
      if (!this.#mayLeap) return null;
      this.#startTrial(Number.POSITIVE_INFINITY);
      return 0n;
    }
    if (done === this.#stride) this.#stride = Math.min(2 * done, MAX_STRIDE);
    if (!this.#mayLeap) return BigInt(done);

    const tiles = kernel.countTiles(ANY_NUMBER);
    const awake = kernel.awakeTiles() + 1;
    this.#spent += kernel.lastWork() * TILE_NS;
    this.#tileRate = awake * TILE_NS;
    this.#awakeShare = awake / (Math.max(tiles, awake) + 1);
    const entry = ENTRY_NS + tiles * ENTRY_NS_PER_TILE;
    const past = this.#spent * STAKE_SHARE;
    const coming = (wanted - done) * this.#tileRate * STAKE_SHARE;
    const hasCalmed = this.#tileRate < this.#calmRate;
    if (past + coming >= entry && (this.#spent >= this.#nextTrialAt || hasCalmed || this.#tileRate > this.#leapRate)) {
      this.#calmRate = this.#tileRate * CALM_SHARE;
      this.#startTrial(Math.max(entry, past + Math.min(coming, MAX_ADVANCE_NS)));
    }
    return BigInt(done);
  }

  #startTrial(stake: number): void {
    this.#isOnTiles = false;
    this.#spent = 0;
    this.#stake = stake;
    this.#credit = stake;
    this.#maxExponent = FIRST_EXPONENT;
    this.#leapCost = 0;
  }

  #leap(kernel: LifeExports, generations: bigint): bigint | null {
    const exponent = Math.min(this.#maxExponent, trailingZeros(generations));
    const allowance = Number(generations) * this.#tileRate > LONG_RUN_NS ? LONG_RUN_ALLOWANCE : 1;
    const prize = 2 ** exponent * this.#tileRate * allowance;
    const outcome = kernel.leap(exponent, Math.max(0, Math.min(SLICE_NS, this.#credit + prize)) / FUTURE_NS);
    if (outcome === LEAP.full || (outcome === LEAP.cramped && exponent === 0 && this.#wasCramped)) return null;
    const hasCollected = outcome === LEAP.collected || outcome === LEAP.cramped;
    if (hasCollected && this.#isThrashing(generations, exponent)) return null;
    if (outcome === LEAP.collected) return 0n;
    if (outcome === LEAP.cramped) {
      // A shorter leap needs less memory.
      this.#wasCramped = exponent === 0;
      this.#maxExponent = Math.max(0, exponent - 2);
      return 0n;
    }

    const cost = LEAP_NS + kernel.lastWork() * FUTURE_NS;
    this.#spent += cost;
    this.#credit -= cost;
    this.#leapCost += cost;
    this.#leapRate = this.#leapCost / 2 ** exponent;
    const isDone = outcome === LEAP.done;
    const isBroke = this.#credit + prize < 0;
    if (isDone) {
      this.#credit = Math.min(this.#stake, this.#credit + prize);
      this.#leapCost = 0;
      this.#wasCramped = false;
      if (exponent === this.#maxExponent) this.#maxExponent++;
    }
    if (isBroke) this.#reconsider(kernel, allowance);
    return isDone ? 1n << BigInt(exponent) : 0n;
  }

  /** Counts a collection. Whether HashLife forgets so much that the step would all but never end. */
  #isThrashing(left: bigint, exponent: number): boolean {
    // More is left only in a new step, after one that was abandoned.
    if (left > this.#leftBefore) this.#collections = 0;
    if (this.#collections++ === 0) this.#leftBefore = left;
    if (this.#collections < COLLECTIONS_JUDGED) return false;
    this.#collections = 0;
    const gained = this.#leftBefore - left + (1n << BigInt(exponent));
    return left > gained * MAX_STRETCHES_LEFT;
  }

  /** HashLife is broke. But the pattern may have grown since the tiles last had it, or be too large to hand over. */
  #reconsider(kernel: LifeExports, allowance: number): void {
    const affordable = Math.min(ANY_NUMBER, Math.ceil(this.#spent / CONVERSION_NS));
    const tiles = kernel.countTiles(affordable);
    this.#tileRate = Math.max(this.#tileRate, (tiles < 0 ? affordable : tiles) * this.#awakeShare * TILE_NS);
    if (tiles < 0 || this.#tileRate * allowance > this.#leapRate) {
      if (tiles < 0) this.#stake = Math.max(this.#stake, this.#spent);
      this.#credit = this.#stake;
      return;
    }
    this.#isOnTiles = true;
    this.#spent = 0;
    this.#nextTrialAt = this.#stake / STAKE_SHARE;
    this.#stride = FIRST_STRIDE;
  }
}
