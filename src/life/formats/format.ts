// Writes a pattern so that Golly reads the same cells, place, rule and generation, as far as the format has them.
import { checkChoice } from "../../core/checks.js";
import { type Life, universeOf } from "../life.js";
import { MAX_LEVELS, MAX_LISTED_CELLS, MAX_TEXT_LENGTH } from "../limits.js";
import { Plane } from "../plane.js";
import { NOWHERE, type Region } from "../region.js";
import { CONWAY, suffixOf } from "../rule.js";
import { settingsOf } from "../settings.js";
import type { Universe } from "../universe.js";
import { writeSquares } from "./macrocell.js";
import { writeCoordinates, writePicture } from "./plain-text.js";
import { writeRleData } from "./rle.js";

const FORMATS = ["rle", "cells", "life106", "macrocell"] as const;

export type LifeFormat = (typeof FORMATS)[number];

/** The shortest line of Life 1.06. */
const COORDINATES_LENGTH = "0 0\n".length;

function tooLarge(format: LifeFormat): RangeError {
  const advice = format === "macrocell" ? "" : "; macrocell (.mc) holds far more";
  return new RangeError(`the pattern is too large for the ${format} format${advice}`);
}

/** Throws unless a format can say what rule and board a universe has. */
export function checkFormatHolds(life: Life, format: LifeFormat): void {
  if (format === "rle" || format === "macrocell") return;
  const lost = life.width ? "a bounded board" : life.rule !== CONWAY.name ? `the rule ${life.rule}` : null;
  if (lost) throw new RangeError(`the ${format} format cannot hold ${lost}; rle and macrocell (.mc) can`);
}

function ruleOf({ settings }: Universe): string {
  return settings.rule.name + suffixOf(settings.shape);
}

/** What takes our coordinates to a file's, whose origin is a board's centre. */
function shiftOf({ settings: { shape } }: Universe): [dx: number, dy: number] {
  return shape ? [-Math.floor(shape.width / 2), -Math.floor(shape.height / 2)] : [0, 0];
}

/** The bounds of a pattern whose cells can be listed. */
function listedBounds(life: Life, format: LifeFormat): Region {
  const { population, bounds } = life.exact;
  if (bounds === null) return NOWHERE;
  const reach = [bounds.x, bounds.y, bounds.x + bounds.width, bounds.y + bounds.height, bounds.width + bounds.height];
  const [x, y, width, height] = [bounds.x, bounds.y, bounds.width, bounds.height].map(Number);
  const leastLength =
    format === "cells" ? width * height : format === "life106" ? Number(population) * COORDINATES_LENGTH : 0;
  const isNear = reach.map(Number).every(Number.isSafeInteger);
  if (!isNear || population > MAX_LISTED_CELLS || leastLength > MAX_TEXT_LENGTH) throw tooLarge(format);
  return { x, y, width, height };
}

function* macrocellLines(life: Life): Generator<string> {
  const { universe } = life;
  const plane = universe instanceof Plane ? universe : new Plane(settingsOf(undefined));
  if (plane !== universe) plane.addRuns(universe.runs(life.bounds ?? NOWHERE, false), ...shiftOf(universe));
  const tree = plane.tree();
  if (tree.level > MAX_LEVELS) throw tooLarge("macrocell");
  yield `[M2] (tightloop)\n#R ${ruleOf(universe)}`;
  if (universe.generation > 0n) yield `#G ${universe.generation}`;
  yield* writeSquares(tree);
}

function* listedLines(life: Life, format: LifeFormat): Generator<string> {
  const { universe } = life;
  const bounds = listedBounds(life, format);
  const runs = universe.runs(bounds, true);
  if (format === "cells") {
    yield `!Generation ${universe.generation}`;
    yield* writePicture(runs, bounds);
  } else if (format === "life106") {
    yield "#Life 1.06";
    yield* writeCoordinates(runs);
  } else {
    const [dx, dy] = shiftOf(universe);
    const generation = universe.generation > 0n ? ` Gen=${universe.generation}` : "";
    if (bounds.x || bounds.y || generation || life.width)
      yield `#CXRLE Pos=${bounds.x + dx},${bounds.y + dy}${generation}`;
    yield `x = ${bounds.width}, y = ${bounds.height}, rule = ${ruleOf(universe)}`;
    yield* writeRleData(runs, bounds);
  }
}

/** Lines are joined so many at a time, which frees the small strings that they are made of. */
const LINES_PER_CHUNK = 1024;

/**
 * A pattern file's text. "cells" and "life106" hold only B3/S23 on the infinite plane, and no generation.
 * @throws RangeError if the format cannot hold the rule, the board or so large a pattern.
 */
export function formatLife(life: Life, format: LifeFormat = "rle"): string {
  universeOf(life);
  checkFormatHolds(life, checkChoice("format", format, FORMATS));
  let text = "";
  let length = 0;
  const chunk: string[] = [];
  for (const line of format === "macrocell" ? macrocellLines(life) : listedLines(life, format)) {
    length += line.length + 1;
    if (length > MAX_TEXT_LENGTH) throw tooLarge(format);
    if (chunk.push(line, "\n") >= LINES_PER_CHUNK) text += chunk.splice(0).join("");
  }
  return text + chunk.join("");
}
