// Cuts an expression into numbers, names and symbols, and remembers where each was typed.
import { ParseError } from "../core/errors.js";

export interface Token {
  readonly kind: "number" | "name" | "symbol" | "end";
  readonly text: string;
  /** An index into the text as it was typed. */
  readonly position: number;
}

/** What word processors and keyboards put in place of ASCII, and NFKC leaves alone. */
const SPELLINGS: Readonly<Record<string, string>> = {
  "−": "-",
  "–": "-",
  "×": "*",
  "·": "*",
  "⋅": "*",
  "÷": "/",
  "≤": "<=",
  "≥": ">=",
  "≠": "!=",
};
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";

/** Any character beyond ASCII may be part of a name; one that is not meant so is reported as an unknown name. */
const TOKEN =
  /\s*(?:((?:\d+(?:_\d+)*(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?)|((?:\w|[^\s -~])+)|(\*\*|[<>=!]=|&&|\|\||\S)|$)/y;

/** The text in plain characters, and where in the original each of them came from. */
export function plainForm(text: string): { plain: string; origins?: number[] } {
  if (/^[ -~]*$/.test(text)) return { plain: text };
  let plain = "";
  const origins: number[] = [];
  let position = 0;
  let wasRaised = false;
  for (const character of text) {
    // NFKC alone would turn x² into x2.
    const raised = SUPERSCRIPTS.includes(character);
    const normal = character.normalize("NFKC");
    plain += (raised && !wasRaised ? "^" : "") + (SPELLINGS[normal] ?? normal);
    while (origins.length < plain.length) origins.push(position);
    position += character.length;
    wasRaised = raised;
  }
  return { plain, origins };
}

/** The last token is always the end. */
export function tokenize(text: string): Token[] {
  const { plain, origins } = plainForm(text);
  const tokens: Token[] = [];
  TOKEN.lastIndex = 0;
  for (;;) {
    const match = TOKEN.exec(plain) as RegExpExecArray;
    const found = match[1] ?? match[2] ?? match[3];
    if (found === undefined) break;
    const start = TOKEN.lastIndex - found.length;
    const kind = match[1] ? "number" : match[2] ? "name" : "symbol";
    tokens.push({ kind, text: found, position: origins ? origins[start] : start });
  }
  tokens.push({ kind: "end", text: "", position: text.length });
  return tokens;
}

export function errorAt(text: string, position: number, problem: string, advice?: string): ParseError {
  const lines = text.slice(0, position).split("\n");
  const column = [...lines[lines.length - 1]].length + 1;
  const place = `${lines.length > 1 ? `line ${lines.length}, ` : ""}column ${column}`;
  return new ParseError(`${problem} at ${place}${advice ? `; ${advice}` : ""}`, lines.length, column);
}
