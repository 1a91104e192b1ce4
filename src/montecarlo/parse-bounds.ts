// Reads bounds as people type them, such as "x=0:1, y=0:2*pi".
import { checkString, describe } from "../core/checks.js";
import { checkDimensions } from "./box.js";
import { evaluateConstant } from "./compile.js";
import { checkLength } from "./parse.js";
import { errorAt, tokenize } from "./tokens.js";

const NAME_AND_EQUALS = /(?:^|[\s,;，；])([^\s,;，；=＝:：]+)\s*[=＝]/g;
const FORM = "write bounds such as x=0:1, x=0:2*pi or x=-inf:inf";

/** Blanks out what comes before, so that an error has its place in the whole text. */
const constantAt = (text: string, start: number, end: number): number =>
  evaluateConstant(text.slice(0, start).replace(/./gu, " ") + text.slice(start, end));

/** The name as an expression reads it. One that no expression can use would only scale the result, unnoticed. */
function readName(text: string, start: number, typed: string): string {
  const [name, next] = tokenize(typed);
  if (name.kind === "name" && next.kind === "end") return name.text;
  throw errorAt(text, start, `expected a name but found ${describe(typed)}`, FORM);
}

function readRange(text: string, start: number, end: number): [from: number, to: number] {
  const ends = text
    .slice(start, end)
    .trimEnd()
    .replace(/[,;，；]$/, "")
    .split(/[:：]/);
  if (ends.length !== 2) throw errorAt(text, start, "expected two ends", FORM);
  const colon = start + ends[0].length;
  return [constantAt(text, start, colon), constantAt(text, colon + 1, colon + 1 + ends[1].length)];
}

/**
 * Reads ranges that are parted by spaces or commas. An end is an expression without variables or conditions.
 * @example parseBounds("x=0:2*pi, y=-inf:inf") // { x: [0, 6.28…], y: [-Infinity, Infinity] }
 * @throws ParseError for unreadable text.
 */
export function parseBounds(text: string): Record<string, [from: number, to: number]> {
  checkLength("bounds", checkString("text", text));
  const names = [...text.matchAll(NAME_AND_EQUALS)];
  if (names.length === 0 || text.slice(0, names[0].index).trim()) throw errorAt(text, 0, "expected a name and =", FORM);
  checkDimensions(names.length);
  const bounds = new Map<string, [number, number]>();
  for (const [i, { 0: whole, 1: typed, index }] of names.entries()) {
    const start = index + whole.indexOf(typed);
    const name = readName(text, start, typed);
    if (bounds.has(name)) throw errorAt(text, start, `${describe(name)} has bounds twice`);
    bounds.set(name, readRange(text, index + whole.length, names[i + 1]?.index ?? text.length));
  }
  return Object.fromEntries(bounds);
}
