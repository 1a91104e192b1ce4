// Reads a pattern: finds its format by its content, and puts its cells where the file and the options say.
import { checkString } from "../../core/checks.js";
import { ParseError } from "../../core/errors.js";
import { Board } from "../board.js";
import { Life } from "../life.js";
import { MAX_TEXT_LENGTH } from "../limits.js";
import { Plane } from "../plane.js";
import { boundsOfTree, segmentsOfTree } from "../quadtree.js";
import { mapRegion, NOWHERE, type Region } from "../region.js";
import { CONWAY, parseRule, parseShape, type Shape } from "../rule.js";
import { boundsOfSegments } from "../segments.js";
import {
  checkLifeOptions,
  checkRuleText,
  checkShape,
  type LifeOptions,
  type Settings,
  settingsOf,
} from "../settings.js";
import type { Universe } from "../universe.js";
import { readMacrocell } from "./macrocell.js";
import { PICTURE_ROW, readCells, readLife105, readLife106 } from "./plain-text.js";
import { HEADER_START, readRle } from "./rle.js";
import { type Line, type Pattern, Source } from "./source.js";

/** Without a header, text is RLE only if it starts as RLE does, and has a row end or nothing but `b` and `o`. */
const BARE_RLE = /^[\d\s]*[bo.$A]/i;
const RLE_MARK = /^[ \t]*(?:\$|[^#!\s].*[$!])/m;

const NOT_UTF_8 = "this is not UTF-8 text but binary data, UTF-16 or another encoding; save the pattern as UTF-8";

function readPattern(source: Source): Pattern {
  let opening: Line | undefined;
  let first: Line | undefined;
  for (const line of source.lines()) {
    if (line.text === "") continue;
    opening ??= line;
    if (line.text[0] === "#" || line.text[0] === "!") continue;
    first = line;
    break;
  }
  if (opening && /^#Life\s*1\.06/i.test(opening.text)) return readLife106(source);
  if (!opening || !first) throw source.error(0, "there is no pattern in the input");
  if (/^\[M2\]/i.test(first.text)) return readMacrocell(source);
  if (HEADER_START.test(first.text)) return readRle(source, first);
  if (/^#Life\s*1\.05/i.test(opening.text)) return readLife105(source);
  if (opening.text[0] === "!") return readCells(source);
  if (source.pointAt(first.start, first.text)) return readLife106(source);
  const hasRleMarks = RLE_MARK.test(source.text);
  if (PICTURE_ROW.test(first.text) && !hasRleMarks) {
    return /^[ \t]*#P(?![a-z])/im.test(source.text) ? readLife105(source) : readCells(source);
  }
  if (hasRleMarks ? BARE_RLE.test(source.text.slice(first.start)) : /^[\dbo\s]+$/i.test(first.text)) {
    return readRle(source, first);
  }
  throw source.error(first.start, "this is not a pattern format: RLE, .cells, Life 1.05 or 1.06, or Macrocell");
}

/** The file's rule and board, under the options. */
function settingsFor({ rule: text }: Pattern, options: unknown): Settings {
  const given = checkLifeOptions(options);
  if (!text) return settingsOf(options);
  const rule = given.rule === undefined ? parseRule(text) : CONWAY;
  const hasSize = given.width !== undefined && given.height !== undefined;
  const isReplaced = (hasSize && given.edges !== undefined) || String(given.rule).includes(":");
  const shape = isReplaced ? null : parseShape(text);
  try {
    if (shape && !hasSize) checkShape(shape.width, shape.height, shape.edges);
    if (!shape && !isReplaced && given.width === undefined) settingsOf(undefined, rule);
  } catch (error) {
    const { line, column } = text.place();
    throw new ParseError((error as Error).message, line, column);
  }
  return settingsOf(options, rule, shape);
}

function boundsOf({ cells }: Pattern): Region {
  if (typeof cells === "function") return boundsOfSegments(cells());
  return mapRegion(boundsOfTree(cells) ?? NOWHERE, Number);
}

const half = (length: number): number => Math.floor(length / 2);

/** Where on a board the cells' (0, 0) goes, as Golly has it. The file's origin is the board's centre. */
function cornerOn({ width, height }: Shape, { position, size = [0, 0] }: Pattern): [x: number, y: number] {
  if (position) return [position[0] + half(width), position[1] + half(height)];
  const isCentred = size[0] > 0 && size[1] > 0 && size[0] <= width && size[1] <= height;
  return isCentred ? [half(width) - half(size[0]), half(height) - half(size[1])] : [0, 0];
}

/** A board with the cells' (0, 0) at (x, y), or null if they do not fit there. */
function boardWith(pattern: Pattern, settings: Settings, shape: Shape, [x, y]: [number, number]): Universe | null {
  const fits = (bounds: Region): boolean =>
    bounds.width === 0 ||
    ([x, y, bounds.x, bounds.y].every(Number.isSafeInteger) &&
      Math.min(x + bounds.x, y + bounds.y) >= 0 &&
      x + bounds.x + bounds.width <= shape.width &&
      y + bounds.y + bounds.height <= shape.height);
  const { cells } = pattern;
  if (typeof cells !== "function" && !fits(boundsOf(pattern))) return null;
  const board = new Board(settings, shape);
  for (const segments of typeof cells === "function" ? cells() : segmentsOfTree(cells, boundsOf(pattern), false)) {
    if (!fits(boundsOfSegments([segments]))) return null;
    board.addSegments(segments, x, y);
  }
  return board;
}

/** On a board that the file did not choose, a pattern that does not fit in its place goes to the centre. */
function boardFor(pattern: Pattern, settings: Settings, shape: Shape, isOwnBoard: boolean): Universe {
  const inPlace = boardWith(pattern, settings, shape, cornerOn(shape, pattern));
  if (inPlace) return inPlace;
  const { x, y, width, height } = boundsOf(pattern);
  const corner: [number, number] = [half(shape.width) - half(width) - x, half(shape.height) - half(height) - y];
  const centred = !isOwnBoard && boardWith(pattern, settings, shape, corner);
  if (centred) return centred;
  const { line, column } = pattern.rule?.place() ?? { line: 1, column: 1 };
  const where = width <= shape.width && height <= shape.height ? " at its position" : "";
  const cause = `the ${width} × ${height} pattern does not fit the ${shape.width} × ${shape.height} board${where}`;
  throw new ParseError(cause, line, column);
}

function universeFor(pattern: Pattern, options: LifeOptions = {}): Universe {
  const settings = settingsFor(pattern, options);
  if (settings.shape) {
    const isOwnBoard = options.width === undefined && options.height === undefined && !options.rule?.includes(":");
    return boardFor(pattern, settings, settings.shape, isOwnBoard);
  }
  const { cells, position = [0, 0] } = pattern;
  if (typeof cells !== "function") return new Plane(settings, cells);
  const plane = new Plane(settings);
  for (const segments of cells()) plane.addSegments(segments, position[0], position[1]);
  return plane;
}

/**
 * Reads RLE, `.cells`, Life 1.05, Life 1.06 or Macrocell. The options override the file's rule and board.
 * @throws ParseError, whose message names the line and the cause.
 */
export function parseLife(text: string, options?: LifeOptions): Life {
  if (checkString("text", text).length > MAX_TEXT_LENGTH) {
    throw new RangeError(`text must have at most ${MAX_TEXT_LENGTH} characters, got ${text.length}`);
  }
  const { rule } = checkLifeOptions(options);
  if (rule !== undefined) checkRuleText(rule);
  const source = new Source(text);
  try {
    const pattern = readPattern(source);
    const universe = universeFor(pattern, options);
    universe.generation = pattern.generation ?? 0n;
    return new Life(universe);
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const cause = source.isGarbled(error.line) ? NOT_UTF_8 : error.message;
    throw new ParseError(`line ${error.line}: ${cause}`, error.line, error.column);
  }
}
