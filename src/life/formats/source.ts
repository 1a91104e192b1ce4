// What the readers share: a pattern's text, line by line, and what they make of it.
import { describe } from "../../core/checks.js";
import { ParseError } from "../../core/errors.js";
import { MAX_LISTED_CELLS } from "../limits.js";
import type { Quadtree } from "../quadtree.js";
import { type RuleText, ruleTextOf } from "../rule.js";
import type { Segments } from "../segments.js";

export interface Line {
  /** Without the spaces around it. */
  text: string;
  /** Where that starts in the source. */
  start: number;
}

/** A file, read. */
export interface Pattern {
  /** A tree, or segments that are read afresh whenever they are asked for. */
  cells: Quadtree | (() => Iterable<Segments>);
  rule?: RuleText;
  generation?: bigint;
  /** Where the cells' (0, 0) lies, if the file says. */
  position?: readonly [x: number, y: number];
  /** The size that the file claims. */
  size?: readonly [width: number, height: number];
}

/** A byte-order mark, and the spaces that come with text copied from a page. */
const ODD_SPACES = /[\ufeff\u00a0\u2000-\u200b\u3000]/g;

export class Source {
  readonly text: string;

  constructor(text: string) {
    this.text = text.replace(/\r\n?/g, "\n").replace(ODD_SPACES, " ");
  }

  endOfLine(offset: number): number {
    const end = this.text.indexOf("\n", offset);
    return end < 0 ? this.text.length : end;
  }

  *lines(): Generator<Line> {
    for (let start = 0; start < this.text.length; ) {
      const end = this.endOfLine(start);
      const text = this.text.slice(start, end).trimStart();
      yield { text: text.trimEnd(), start: end - text.length };
      start = end + 1;
    }
  }

  placeOf(offset: number): { line: number; column: number } {
    let line = 1;
    let start = 0;
    for (let end = this.endOfLine(0); end < Math.min(offset, this.text.length); end = this.endOfLine(start)) {
      line++;
      start = end + 1;
    }
    return { line, column: offset - start + 1 };
  }

  /** Whether a line, counted from 1, has what decoding leaves of bytes that are not UTF-8 text. */
  isGarbled(line: number): boolean {
    let start = 0;
    for (let i = 1; i < line; i++) start = this.endOfLine(start) + 1;
    const text = this.text.slice(start, this.endOfLine(start));
    return text.includes("\0") || text.includes("\ufffd");
  }

  error(offset: number, cause: string): ParseError {
    const { line, column } = this.placeOf(offset);
    return new ParseError(cause, line, column);
  }

  unexpected(offset: number, where: string): ParseError {
    const character = String.fromCodePoint(this.text.codePointAt(offset) as number);
    return this.error(offset, `unexpected character ${describe(character)} in ${where}`);
  }

  tooManyCells(offset: number): ParseError {
    return this.error(offset, `the pattern has more than ${MAX_LISTED_CELLS} live cells; only Macrocell holds so many`);
  }

  /** A rule whose place is found only if it is needed, since a file may name one on every line. */
  ruleAt(offset: number, text: string): RuleText {
    return ruleTextOf(text, () => this.placeOf(offset));
  }

  /** Two integers, as in "3 -4" or "3,-4", or null for other text. */
  pointAt(offset: number, text: string): [x: number, y: number] | null {
    const match = /^([+-]?\d+)(?:\s*,\s*|\s+)([+-]?\d+)$/.exec(text);
    if (!match) return null;
    const point: [number, number] = [Number(match[1]), Number(match[2])];
    if (!point.every(Number.isSafeInteger)) throw this.error(offset, "a coordinate is past 2^53 - 1");
    return point;
  }

  generationAt(offset: number, text: string): bigint {
    if (/^\d+$|^\d{1,3}(?:,\d{3})+$/.test(text)) return BigInt(text.replaceAll(",", ""));
    throw this.error(offset, `the generation must be a whole number, got ${describe(text)}`);
  }
}
