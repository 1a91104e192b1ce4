// Writes a pattern so that Golly reads the same cells, place, rule and generation, as far as the format has them.
import { checkChoice } from "../../core/checks.js";
import { type Life, universeOf } from "../life.js";
import { MAX_LEVELS, MAX_LISTED_CELLS, MAX_TEXT_LENGTH } from "../limits.js";
import { Plane } from "../plane.js";
import { mapRegion, NOWHERE, type Region } from "../region.js";
import { CONWAY, suffixOf } from "../rule.js";
import { settingsOf } from "../settings.js";
import type { Universe } from "../universe.js";
import { writeSquares } from "./macrocell.js";
import { writeCoordinates, writePicture } from "./plain-text.js";
import { writeRleData } from "./rle-writer.js";
import { TextBuilder } from "./text-builder.js";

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

/** What takes one of our coordinates to a file's, whose origin is a board's centre. */
const shiftAlong = (side = 0): number => -(side >> 1);

/** The bounds of a pattern whose cells can be listed. */
function listedBounds(universe: Universe, format: LifeFormat): Region {
  const measured = universe.bounds();
  if (measured === null) return NOWHERE;
  const bounds = mapRegion(measured, Number);
  const { x, y, width, height } = bounds;
  const reach = Math.max(-x, -y, x + (width - 1), y + (height - 1), width + height);
  // Far enough out, the sides are infinite and their sum is NaN.
  if (!Number.isSafeInteger(reach)) throw tooLarge(format);
  if (format === "cells" && width * height > MAX_TEXT_LENGTH) throw tooLarge(format);
  const mostCells = format === "life106" ? MAX_TEXT_LENGTH / COORDINATES_LENGTH : MAX_LISTED_CELLS;
  if (width * height > mostCells && universe.population() > mostCells) throw tooLarge(format);
  return bounds;
}

function planeOf(life: Life): Plane {
  const { universe, width, height } = life;
  if (universe instanceof Plane) return universe;
  const plane = new Plane(settingsOf(undefined));
  for (const segments of universe.segments(life.bounds ?? NOWHERE, false)) {
    plane.addSegments(segments, shiftAlong(width), shiftAlong(height));
  }
  return plane;
}

function writeMacrocell(text: TextBuilder, life: Life): void {
  const { universe } = life;
  const tree = planeOf(life).tree();
  if (tree.level > MAX_LEVELS) throw tooLarge("macrocell");
  text.putText(`[M2] (tightloop)\n#R ${ruleOf(universe)}\n`);
  if (universe.generation > 0n) text.putText(`#G ${universe.generation}\n`);
  writeSquares(text, tree);
}

function rleHeader(life: Life, { x, y, width, height }: Region): string {
  const { universe } = life;
  const header = `x = ${width}, y = ${height}, rule = ${ruleOf(universe)}\n`;
  const generation = universe.generation > 0n ? ` Gen=${universe.generation}` : "";
  if (!x && !y && !generation && !life.width) return header;
  return `#CXRLE Pos=${x + shiftAlong(life.width)},${y + shiftAlong(life.height)}${generation}\n${header}`;
}

function writeListed(text: TextBuilder, life: Life, format: LifeFormat): void {
  const { universe } = life;
  const bounds = listedBounds(universe, format);
  const batches = universe.segments(bounds, true);
  if (format === "cells") {
    text.putText(`!Generation ${universe.generation}\n`);
    writePicture(text, batches, bounds);
  } else if (format === "life106") {
    text.putText("#Life 1.06\n");
    writeCoordinates(text, batches);
  } else {
    text.putText(rleHeader(life, bounds));
    writeRleData(text, batches, bounds);
  }
}

/**
 * A pattern file's text. "cells" and "life106" hold only B3/S23 on the infinite plane, and no generation.
 * @throws RangeError if the format cannot hold the rule, the board or so large a pattern.
 */
export function formatLife(life: Life, format: LifeFormat = "rle"): string {
  universeOf(life);
  checkFormatHolds(life, checkChoice("format", format, FORMATS));
  const text = new TextBuilder(() => tooLarge(format));
  if (format === "macrocell") writeMacrocell(text, life);
  else writeListed(text, life, format);
  return text.finish();
}
