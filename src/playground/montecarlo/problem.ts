// The problem as it is typed: an expression, and bounds such as "x=0:1, y=0:2*pi".
import { integrate } from "tightloop/montecarlo";

export type Bounds = Record<string, [from: number, to: number]>;

export interface Problem {
  kind: "estimateArea" | "integrate";
  expression: string;
  bounds: Bounds;
}

const NAME_AND_EQUALS = /[\s,;]*([^\s,;=:]+)\s*=/;
const INFINITY = /^([+-]?)\s*(?:inf|infinity|∞)$/i;

/** A constant such as 2*pi is its own integral over a unit of length. */
function readConstant(text: string): number {
  const infinite = INFINITY.exec(text.trim());
  if (infinite) return Number(`${infinite[1]}Infinity`);
  try {
    return integrate(text, { _: [0, 1] }, { samples: 1, seed: 0 }).value;
  } catch (cause) {
    // The library's message would speak of the stand-in variable.
    throw new SyntaxError(`cannot read "${text.trim()}" as a bound such as 1.5, 2*pi or -inf`, { cause });
  }
}

export function readBounds(text: string): Bounds {
  const [before, ...pieces] = text.normalize("NFKC").replaceAll("−", "-").split(NAME_AND_EQUALS);
  const unreadable = new SyntaxError("bounds must be ranges such as x=0:1, y=0:2*pi or x=-inf:inf");
  if (before.trim() !== "" || pieces.length === 0) throw unreadable;
  const bounds = new Map<string, [number, number]>();
  for (let i = 0; i < pieces.length; i += 2) {
    const [name, ends] = [pieces[i], pieces[i + 1].replace(/[\s,;]+$/, "").split(":")];
    if (ends.length !== 2) throw unreadable;
    if (bounds.has(name)) throw new SyntaxError(`${name} has bounds twice`);
    bounds.set(name, [readConstant(ends[0]), readConstant(ends[1])]);
  }
  return Object.fromEntries(bounds);
}
