// Rules as people write them, with Golly's suffix for a bounded board.
import { lowestBit } from "../core/bits.js";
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
  /** What stands before and after the colon, in lower case and without spaces. */
  name: string;
  suffix: string;
  place(): { line: number; column: number };
}

export const CONWAY: Rule = { birth: 1 << 3, survival: (1 << 2) | (1 << 3), name: "B3/S23" };

/** Each captures two lists of neighbour counts. */
const BIRTH_FIRST = /^b(\d*)(?:[/_]?s(\d*)|\/)?$/;
const SURVIVAL_FIRST = /^s(\d*)(?:[/_]?b(\d*)|\/)?$/;
const UNLETTERED = /^(\d*)\/(\d*)$/;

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

export function ruleTextOf(text: string, place: RuleText["place"]): RuleText {
  const plain = text.slice(0, MAX_RULE_LENGTH).normalize("NFKC").replace(/\s/g, "").toLowerCase();
  const colon = plain.includes(":") ? plain.indexOf(":") : plain.length;
  return { text, name: plain.slice(0, colon), suffix: plain.slice(colon + 1), place };
}

function maskOf(digits = ""): number {
  let mask = 0;
  for (let i = 0; i < digits.length; i++) mask |= 1 << Number(digits[i]);
  return mask;
}

function digitsOf(mask: number): string {
  let digits = "";
  for (let rest = mask; rest !== 0; rest &= rest - 1) digits += lowestBit(rest);
  return digits;
}

function refusal({ text, place }: RuleText, cause: string): ParseError {
  const { line, column } = place();
  return new ParseError(`rule ${describe(text)} ${cause}`, line, column);
}

/** LifeHistory is Life with five more states, of which the odd ones are alive. */
export function isHistory(rule: RuleText | undefined): boolean {
  return rule?.name === "lifehistory";
}

export function parseRule(source: RuleText): Rule {
  const { name } = source;
  if (name === "life" || name === "lifehistory") return CONWAY;
  const birthFirst = BIRTH_FIRST.exec(name);
  const lists = birthFirst ?? SURVIVAL_FIRST.exec(name) ?? UNLETTERED.exec(name);
  if (!lists || source.text.length > MAX_RULE_LENGTH) {
    const family = OTHER_FAMILIES.find(([spelling]) => spelling.test(name))?.[1];
    throw refusal(source, family ? `is a ${family} rule; only B/S rules run` : "is unknown; write one such as B3/S23");
  }
  const birth = maskOf(lists[birthFirst ? 1 : 2]);
  const survival = maskOf(lists[birthFirst ? 2 : 1]);
  if ((birth | survival) >> 9) throw refusal(source, "has a neighbour count above 8");
  return { birth, survival, name: `B${digitsOf(birth)}/S${digitsOf(survival)}` };
}

/** The board that a rule's suffix names, or null for the infinite plane. */
export function parseShape(source: RuleText): Shape | null {
  const { suffix } = source;
  if (!suffix) return null;
  const match = /^([tp])(\d+)(?:,(\d+))?$/.exec(suffix);
  if (!match) {
    const board = OTHER_BOARDS[suffix[0]] ?? (/^t.*\d[+-]\d/.test(suffix) ? "shifted torus" : "strange");
    throw refusal(source, `has a ${board} board; only :T and :P boards run`);
  }
  const width = Number(match[2]);
  const height = Number(match[3] ?? match[2]);
  if (width === 0 && height === 0) return null;
  if (width === 0 || height === 0) throw refusal(source, "has a half-infinite board; give it both sides");
  return { width, height, edges: match[1] === "t" ? "wrap" : "dead" };
}

export function suffixOf(shape: Shape | null): string {
  return shape ? `:${shape.edges === "wrap" ? "T" : "P"}${shape.width},${shape.height}` : "";
}
