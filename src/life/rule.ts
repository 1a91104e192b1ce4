// Rules as people write them, with Golly's suffix for a bounded board.
import { describe } from "../core/checks.js";
import { ParseError } from "../core/errors.js";

/** Bit n of each stands for n live neighbours. */
export interface Rule {
  readonly birth: number;
  readonly survival: number;
  /** Such as "B3/S23". */
  readonly name: string;
}

export type Edges = "dead" | "wrap";

export interface Shape {
  readonly width: number;
  readonly height: number;
  readonly edges: Edges;
}

/** A rule's text, and where it stands. */
export interface RuleText {
  text: string;
  place(): { line: number; column: number };
}

export const CONWAY: Rule = { birth: 1 << 3, survival: (1 << 2) | (1 << 3), name: "B3/S23" };

const SPELLINGS = [
  /^b(?<birth>\d*)(?:[/_]?s(?<survival>\d*)|\/)?$/,
  /^s(?<survival>\d*)(?:[/_]?b(?<birth>\d*)|\/)?$/,
  /^(?<survival>\d*)\/(?<birth>\d*)$/,
];

const OTHER_FAMILIES: [RegExp, string][] = [
  [/^(?:[bs]?\d*\/[bs]?\d*\/[cg]?\d+|g\d+b\d*s\d*|b\d*s\d*[cg]\d+)[hv]?$/, "Generations"],
  [/^[bs\d/]*\d[bs\d/]*h$/, "hexagonal"],
  [/^[bs\d/]*\d[bs\d/]*v$/, "von Neumann"],
  [/^w\d+$/, "Wolfram"],
  [/^r\d+,/, "Larger than Life"],
  [/^map|^(?=.*\d[-aceijknqrtwyz])(?:[bs/]|\d[-aceijknqrtwyz]*)+$/, "non-totalistic"],
];

const OTHER_BOARDS: Record<string, string> = { k: "Klein bottle", c: "cross-surface", s: "sphere" };

/** Longer text is no rule that we know, and is not worth matching. */
const MAX_RULE_LENGTH = 200;

/** What stands before and after the colon. */
function partsOf(text: string): [name: string, suffix?: string] {
  const plain = text.slice(0, MAX_RULE_LENGTH).normalize("NFKC").replace(/\s/g, "").toLowerCase();
  return plain.split(/:(.*)/) as [string, string?];
}

function refusal({ text, place }: RuleText, cause: string): ParseError {
  const { line, column } = place();
  return new ParseError(`rule ${describe(text)} ${cause}`, line, column);
}

/** LifeHistory is Life with five more states, of which the odd ones are alive. */
export function isHistory(text: string): boolean {
  return partsOf(text)[0] === "lifehistory";
}

export function parseRule(source: RuleText): Rule {
  const [name] = partsOf(source.text);
  if (name === "life" || name === "lifehistory") return CONWAY;
  const groups = SPELLINGS.map((spelling) => spelling.exec(name)).find(Boolean)?.groups;
  if (!groups || source.text.length > MAX_RULE_LENGTH) {
    const family = OTHER_FAMILIES.find(([spelling]) => spelling.test(name))?.[1];
    throw refusal(source, family ? `is a ${family} rule; only B/S rules run` : "is unknown; write one such as B3/S23");
  }
  const [birth, survival] = [groups.birth, groups.survival].map((digits = "") => [...new Set(digits)].sort());
  if ([...birth, ...survival].includes("9")) throw refusal(source, "has a neighbour count above 8");
  const maskOf = (digits: string[]): number => digits.reduce((mask, digit) => mask | (1 << Number(digit)), 0);
  return { birth: maskOf(birth), survival: maskOf(survival), name: `B${birth.join("")}/S${survival.join("")}` };
}

/** The board that a rule's suffix names, or null for the infinite plane. */
export function parseShape(source: RuleText): Shape | null {
  const [, suffix] = partsOf(source.text);
  if (!suffix) return null;
  const match = /^([tp])(\d+)(?:,(\d+))?$/.exec(suffix);
  const unsupported = (board: string): ParseError => refusal(source, `has a ${board} board; only :T and :P boards run`);
  if (!match) {
    throw unsupported(OTHER_BOARDS[suffix[0]] ?? (/^t.*\d[+-]\d/.test(suffix) ? "shifted torus" : "strange"));
  }
  const [width, height] = [Number(match[2]), Number(match[3] ?? match[2])];
  if (width === 0 && height === 0) return null;
  if (width === 0 || height === 0) throw refusal(source, "has a half-infinite board; give it both sides");
  return { width, height, edges: match[1] === "t" ? "wrap" : "dead" };
}

export function suffixOf(shape: Shape | null): string {
  return shape ? `:${shape.edges === "wrap" ? "T" : "P"}${shape.width},${shape.height}` : "";
}
