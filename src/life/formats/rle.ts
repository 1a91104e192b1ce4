// Reads run-length encoding: `3o2b$` is three live cells, two dead ones and the end of a row.
import { describe } from "../../core/checks.js";
import { MAX_LISTED_CELLS, MAX_RUN } from "../limits.js";
import { isHistory } from "../rule.js";
import { addRun, BATCH_LENGTH, type Segments } from "../segments.js";
import type { Line, Pattern, Source } from "./source.js";

/** Spaces may stand beside a rule's punctuation or before its S. After any other space, the cells begin. */
const RULE = /\S*(?:(?:(?<=[/:,])[ \t]+|[ \t]+(?=[/:,]|s\d+(?:[\s:]|$)))\S+){0,8}/.source;
const HEADER = new RegExp(
  `x\\s*=\\s*(-?\\d+)[\\s,]+y\\s*=\\s*(-?\\d+)(?:[\\s,]+rule\\s*=[ \\t]*(${RULE})|[ \\t]*,)?`,
  "iy",
);
export const HEADER_START = /^x\s*=/i;

/** What a character of the data means. */
const STRAY = 0;
const DIGIT = 1;
const DEAD = 2;
const ALIVE = 3;
/** Alive, unless a capital follows: the two would name a high state. */
const PREFIX = 4;
const ROW_END = 5;
const SPACE = 6;
const COMMENT = 7;
const END = 8;

const ZERO = 0x30;
const ONE = 0x31;
const LOWER_B = 0x62;
const LOWER_O = 0x6f;

const TOO_FAR = "a count takes the pattern past 2^53 - 1";

function meaningsOf(dead: string, alive: string): Uint8Array {
  const meanings = new Uint8Array(128);
  function give(meaning: number, characters: string): void {
    for (const character of characters) meanings[character.charCodeAt(0)] = meaning;
  }
  give(DIGIT, "0123456789");
  give(DEAD, dead);
  give(ALIVE, alive);
  give(PREFIX, "pqrstuvwxy");
  give(ROW_END, "$");
  give(SPACE, " \t\n\f\v");
  give(COMMENT, "#");
  give(END, "!");
  return meanings;
}

let lifeMeanings: Uint8Array | undefined;

class DataReader {
  readonly #source: Source;
  readonly #hasHistory: boolean;
  readonly #meanings: Uint8Array;
  /** How far the cells can go across and down, and keep exact coordinates. */
  readonly #maxX: number;
  readonly #maxY: number;
  #offset: number;
  #x = 0;
  #y = 0;
  #population = 0;

  constructor(source: Source, start: number, { rule, position = [0, 0] }: Pattern) {
    const hasHistory = isHistory(rule);
    this.#maxX = Number.MAX_SAFE_INTEGER - Math.max(position[0], 0);
    this.#maxY = Number.MAX_SAFE_INTEGER - Math.max(position[1], 0);
    this.#source = source;
    this.#offset = start;
    this.#hasHistory = hasHistory;
    lifeMeanings ??= meaningsOf("b.B", "oOA");
    this.#meanings = hasHistory ? meaningsOf("b.BD", "oOACE") : lifeMeanings;
  }

  *batches(): Generator<Segments> {
    while (this.#offset < this.#source.text.length) yield this.#readBatch();
  }

  #readBatch(): Segments {
    const { text } = this.#source;
    const meanings = this.#meanings;
    const batch: number[] = [];
    const maxX = this.#maxX;
    const maxY = this.#maxY;
    let x = this.#x;
    let y = this.#y;
    let population = this.#population;
    /** -1 until a digit comes. */
    let count = -1;
    let at = this.#offset;
    for (; at < text.length && batch.length < BATCH_LENGTH; at++) {
      let repeats = 1;
      if (count < 0 && at + 1 < text.length) {
        // Whether a tag has a count is unpredictable, so the usual count, one digit before b or o, takes no branch.
        const more = text.charCodeAt(at) - ONE;
        const next = text.charCodeAt(at + 1);
        const isUsual = +(more >>> 0 < 9) & (+(next === LOWER_B) | +(next === LOWER_O));
        repeats += more & -isUsual;
        at += isUsual;
      }
      const code = text.charCodeAt(at);
      const meaning = code < 128 ? meanings[code] : STRAY;
      if (meaning === DIGIT) {
        count = (count < 0 ? 0 : count * 10) + (code - ZERO);
        continue;
      }
      if (meaning === SPACE) continue;
      if (meaning === END) break;
      if (meaning === COMMENT || meaning === STRAY) {
        at = this.#skipComment(at);
        continue;
      }
      if (count === 0) throw this.#source.error(at, "a count is 0");
      if (count > 0) repeats = count;
      count = -1;
      if (meaning === ROW_END) {
        x = 0;
        y += repeats;
        if (y > maxY) throw this.#source.error(at, TOO_FAR);
        continue;
      }
      if (meaning !== DEAD) {
        population += repeats;
        if (meaning === PREFIX || repeats > MAX_RUN || population > MAX_LISTED_CELLS) {
          this.#checkLiveRun(at, repeats, population);
        }
        addRun(batch, x, y, repeats);
      }
      // The run's last cell, since the place after it may be rounded down.
      if (x + (repeats - 1) > maxX) throw this.#source.error(at, TOO_FAR);
      x += repeats;
    }
    if (count >= 0) throw this.#source.error(at, "a count has no cell after it; the file may be cut short");
    this.#offset = batch.length < BATCH_LENGTH ? text.length : at;
    this.#x = x;
    this.#y = y;
    this.#population = population;
    return batch;
  }

  #checkLiveRun(at: number, repeats: number, population: number): void {
    const source = this.#source;
    if (repeats > MAX_RUN) throw source.error(at, `a run of ${repeats} live cells is past the limit of ${MAX_RUN}`);
    if (population > MAX_LISTED_CELLS) throw source.tooManyCells(at);
    const tag = source.text.slice(at, at + 2);
    if (/[A-X]$/.test(tag)) throw source.error(at, `cell state ${describe(tag)} is not in this rule`);
  }

  /** Returns the last character of a comment line, and refuses anything else. */
  #skipComment(at: number): number {
    const source = this.#source;
    const character = source.text[at];
    const before = source.text.slice(source.text.lastIndexOf("\n", at) + 1, at);
    if (character === "#" && before.trim() === "") return source.endOfLine(at) - 1;
    if (!/[A-X]/.test(character)) throw source.unexpected(at, "the cell data");
    if (!this.#hasHistory) throw source.error(at, `cell state "${character}" is above 1, in a two-state rule`);
    const cause = character === "F" ? "(6, a boundary) has no two-state meaning" : "is not in LifeHistory";
    throw source.error(at, `cell state "${character}" ${cause}`);
  }
}

function readComment(source: Source, { text, start }: Line, pattern: Pattern): void {
  const rest = text.slice(2).trim();
  if (/^#CXRLE\b/i.test(text)) {
    const position = /\bPos\s*=\s*(\S*(?:\s*,\s*[+-]?\d+|(?<=,)\s+\S+)?)/i.exec(text)?.[1];
    const generation = /\bGen\s*=\s*(\S*)/i.exec(text)?.[1];
    if (generation !== undefined) pattern.generation = source.generationAt(start, generation);
    if (position === undefined) return;
    const point = source.pointAt(start, position);
    if (!point) throw source.error(start, `Pos must be two integers, got ${describe(position)}`);
    pattern.position = point;
  } else if (/^#[PR]/.test(text)) {
    pattern.position = source.pointAt(start, rest) ?? pattern.position;
    if (/^#R\s+[bs]?\d*\/[bs]?\d*$/i.test(text)) pattern.rule = source.ruleAt(start, rest);
  } else if (/^#r(?![a-z]{2})/.test(text)) {
    pattern.rule = source.ruleAt(start, rest);
  }
}

/** `first` is the first line that is not a comment. */
export function readRle(source: Source, first: Line): Pattern {
  let start = first.start;
  const pattern: Pattern = { cells: () => new DataReader(source, start, pattern).batches() };
  for (const line of source.lines()) {
    if (line.start >= first.start) break;
    readComment(source, line, pattern);
  }
  if (HEADER_START.test(first.text)) {
    HEADER.lastIndex = start;
    const match = HEADER.exec(source.text);
    if (!match) throw source.error(start, "the header should read like x = 3, y = 3, rule = B3/S23");
    start = HEADER.lastIndex;
    pattern.size = [Number(match[1]), Number(match[2])];
    if (match[3]) pattern.rule = source.ruleAt(start - match[3].length, match[3].replace(/,$/, ""));
    if (!/^[ \t]*[^#\s]/m.test(source.text.slice(start))) {
      throw source.error(start, "no cells follow the header; the file may be cut short");
    }
  }
  return pattern;
}
