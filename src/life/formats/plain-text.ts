// The formats that spell out each cell: `.cells` and Life 1.05 draw pictures, and Life 1.06 lists coordinates.
import { describe } from "../../core/checks.js";
import type { Region } from "../region.js";
import { BATCH_LENGTH, type Runs } from "../runs.js";
import type { Line, Pattern, Source } from "./source.js";

export const PICTURE_ROW = /^[.Oo*]+$/;

const DOT = ".".charCodeAt(0);

function runsOfPictureRow(source: Source, { text, start }: Line, x: number, y: number): Runs {
  const stray = text.search(/[^.Oo*]/);
  if (stray >= 0 && /\d/.test(text[stray])) {
    throw source.error(start + stray, "a picture row has a count, as in David Bell's format, which is not read");
  }
  if (stray >= 0) throw source.unexpected(start + stray, "a picture");
  if (!Number.isSafeInteger(x + text.length) || !Number.isSafeInteger(y))
    throw source.error(start, "a row lies past 2^53 - 1");
  const runs: number[] = [];
  for (let i = 0; i < text.length; i++) {
    if (text.charCodeAt(i) === DOT) continue;
    const first = i;
    while (i < text.length && text.charCodeAt(i) !== DOT) i++;
    runs.push(x + first, y, i - first);
  }
  return runs;
}

/** The rule in the last `#R` line. */
function ruleInComments(source: Source): Pattern["rule"] {
  let rule: Pattern["rule"];
  for (const { 1: text, index } of source.text.matchAll(/^[ \t]*#R(?![a-z]{2})[ \t]*(\S.*)/gim)) {
    if (!source.pointAt(index, text.trim())) rule = source.ruleAt(index, text.trim());
  }
  return rule;
}

/** The rows of a `.cells` picture. An empty line within it is a dead row. */
function* rowsOfCells(source: Source): Generator<Line> {
  let hasBegun = false;
  for (const line of source.lines()) {
    if (line.text[0] === "!" || line.text[0] === "#") continue;
    hasBegun ||= line.text !== "";
    if (hasBegun) yield line;
  }
}

export function readCells(source: Source): Pattern {
  let [width, height, rows] = [0, 0, 0];
  for (const { text } of rowsOfCells(source)) {
    width = Math.max(width, text.length);
    rows++;
    if (text !== "") height = rows;
  }
  function* cells(): Generator<Runs> {
    let y = -1;
    for (const row of rowsOfCells(source)) {
      y++;
      if (row.text !== "") yield runsOfPictureRow(source, row, 0, y);
    }
  }
  return { rule: ruleInComments(source), size: [width, height], cells };
}

export function readLife105(source: Source): Pattern {
  function* cells(): Generator<Runs> {
    let [x, y] = [0, 0];
    for (const line of source.lines()) {
      if (/^#P(?![a-z])/i.test(line.text)) {
        const place = line.text.slice(2).trim();
        const point = source.pointAt(line.start, place || "0 0");
        if (!point) throw source.error(line.start, `#P needs two integers, got ${describe(place)}`);
        [x, y] = point;
      } else if (line.text !== "" && line.text[0] !== "#") {
        yield runsOfPictureRow(source, line, x, y++);
      }
    }
  }
  return { rule: ruleInComments(source), position: [0, 0], cells };
}

export function readLife106(source: Source): Pattern {
  function* cells(): Generator<Runs> {
    const runs: number[] = [];
    for (const { text, start } of source.lines()) {
      if (text === "" || text[0] === "#") continue;
      const point = source.pointAt(start, text);
      if (!point) throw source.error(start, `a line needs two integers, got ${describe(text)}`);
      if (runs.push(point[0], point[1], 1) === BATCH_LENGTH) yield runs.splice(0);
    }
    yield runs;
  }
  return { rule: ruleInComments(source), position: [0, 0], cells };
}

/** The rows of a `.cells` picture, for runs that come row by row. */
export function* writePicture(batches: Iterable<Runs>, bounds: Region): Generator<string> {
  let { y } = bounds;
  let row = "";
  for (const runs of batches) {
    for (let i = 0; i < runs.length; i += 3) {
      for (; y < runs[i + 1]; y++, row = "") yield row.padEnd(bounds.width, ".");
      row += ".".repeat(runs[i] - bounds.x - row.length) + "O".repeat(runs[i + 2]);
    }
  }
  yield row.padEnd(Math.max(1, bounds.width), ".");
}

export function* writeCoordinates(batches: Iterable<Runs>): Generator<string> {
  for (const runs of batches) {
    for (let i = 0; i < runs.length; i += 3) {
      for (let along = 0; along < runs[i + 2]; along++) yield `${runs[i] + along} ${runs[i + 1]}`;
    }
  }
}
