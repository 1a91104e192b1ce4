// The formats that spell out each cell: `.cells` and Life 1.05 draw pictures, and Life 1.06 lists coordinates.
import { describe } from "../../core/checks.js";
import type { Region } from "../region.js";
import { addRun, BATCH_LENGTH, CellIterator, type Segments } from "../segments.js";
import type { Line, Pattern, Source } from "./source.js";
import { DOT, NEWLINE, SPACE, type TextBuilder } from "./text-builder.js";

export const PICTURE_ROW = /^[.Oo*]+$/;

const CAPITAL_O = 0x4f;

function segmentsOfPictureRow(source: Source, { text, start }: Line, x: number, y: number): Segments {
  const stray = text.search(/[^.Oo*]/);
  if (stray >= 0 && /\d/.test(text[stray])) {
    throw source.error(start + stray, "a picture row has a count, as in David Bell's format, which is not read");
  }
  if (stray >= 0) throw source.unexpected(start + stray, "a picture");
  if (!Number.isSafeInteger(x + text.length) || !Number.isSafeInteger(y))
    throw source.error(start, "a row lies past 2^53 - 1");
  const segments: number[] = [];
  for (let i = 0; i < text.length; i++) {
    if (text.charCodeAt(i) === DOT) continue;
    const first = i;
    while (i < text.length && text.charCodeAt(i) !== DOT) i++;
    addRun(segments, x + first, y, i - first);
  }
  return segments;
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
  function* cells(): Generator<Segments> {
    let y = -1;
    for (const row of rowsOfCells(source)) {
      y++;
      if (row.text !== "") yield segmentsOfPictureRow(source, row, 0, y);
    }
  }
  return { rule: ruleInComments(source), size: [width, height], cells };
}

export function readLife105(source: Source): Pattern {
  function* cells(): Generator<Segments> {
    let [x, y] = [0, 0];
    for (const line of source.lines()) {
      if (/^#P(?![a-z])/i.test(line.text)) {
        const place = line.text.slice(2).trim();
        const point = source.pointAt(line.start, place || "0 0");
        if (!point) throw source.error(line.start, `#P needs two integers, got ${describe(place)}`);
        [x, y] = point;
      } else if (line.text !== "" && line.text[0] !== "#") {
        yield segmentsOfPictureRow(source, line, x, y++);
      }
    }
  }
  return { rule: ruleInComments(source), position: [0, 0], cells };
}

export function readLife106(source: Source): Pattern {
  function* cells(): Generator<Segments> {
    const segments: number[] = [];
    for (const { text, start } of source.lines()) {
      if (text === "" || text[0] === "#") continue;
      const point = source.pointAt(start, text);
      if (!point) throw source.error(start, `a line needs two integers, got ${describe(text)}`);
      if (segments.push(point[0], point[1], 1) === BATCH_LENGTH) yield segments.splice(0);
    }
    yield segments;
  }
  return { rule: ruleInComments(source), position: [0, 0], cells };
}

/** The rows of a `.cells` picture, for segments that come row by row. */
export function writePicture(text: TextBuilder, batches: Iterable<Segments>, bounds: Region): void {
  const right = bounds.x + Math.max(1, bounds.width);
  let { x, y } = bounds;
  for (const cell of new CellIterator(batches)) {
    for (; y < cell[1]; y++, x = bounds.x) endRow(text, right - x);
    text.repeat(DOT, cell[0] - x);
    text.put(CAPITAL_O);
    x = cell[0] + 1;
  }
  endRow(text, right - x);
}

function endRow(text: TextBuilder, deadCells: number): void {
  text.repeat(DOT, deadCells);
  text.put(NEWLINE);
}

export function writeCoordinates(text: TextBuilder, batches: Iterable<Segments>): void {
  for (const cell of new CellIterator(batches)) {
    text.putInteger(cell[0]);
    text.put(SPACE);
    text.putInteger(cell[1]);
    text.put(NEWLINE);
  }
}
