// Writes the cell data of an RLE file. rle.ts describes it.
import { lowestBit } from "../../core/bits.js";
import { MAX_RUN } from "../limits.js";
import type { Region } from "../region.js";
import type { Segments } from "../segments.js";
import { NEWLINE, type TextBuilder } from "./text-builder.js";

/** Golly keeps its lines within this. */
const LINE_LENGTH = 70;

const ZERO = 0x30;
const DEAD_TAG = 0x62;
const ALIVE_TAG = 0x6f;
const ROW_END_TAG = 0x24;
const END_TAG = 0x21;

/** Adds a tag and its count to a line that has `column` characters, or to the next. Returns the new column. */
function putTag(text: TextBuilder, column: number, count: number, tag: number): number {
  const digits = count < 10 ? +(count > 1) : String(count).length;
  const isFull = column + digits >= LINE_LENGTH;
  if (isFull) text.put(NEWLINE);
  // Whether a count is 1, and so left out, is unpredictable.
  if (count < 10) text.put(ZERO + count, digits as 0 | 1);
  else text.putInteger(count);
  text.put(tag);
  return (isFull ? 0 : column) + digits + 1;
}

/** For segments that come row by row. */
export function writeRleData(text: TextBuilder, batches: Iterable<Segments>, bounds: Region): void {
  let { x, y } = bounds;
  let column = 0;
  /** The live cells before x that are not written yet, since the next segment may continue them. */
  let alive = 0;
  for (const segments of batches) {
    for (let i = 0; i < segments.length; i += 3) {
      const row = segments[i + 1];
      for (let cells = segments[i + 2]; cells !== 0; ) {
        // Adding its lowest bit clears a run, and sets the bit after it.
        const carried = cells + (cells & -cells);
        const start = segments[i] + lowestBit(cells);
        if (alive > 0 && (start !== x || row !== y)) {
          column = putTag(text, column, alive, ALIVE_TAG);
          alive = 0;
        }
        if (row !== y) {
          column = putTag(text, column, row - y, ROW_END_TAG);
          x = bounds.x;
          y = row;
        }
        if (start !== x) column = putTag(text, column, start - x, DEAD_TAG);
        x = segments[i] + lowestBit(carried);
        alive += x - start;
        if (alive > MAX_RUN) {
          column = putTag(text, column, MAX_RUN, ALIVE_TAG);
          alive -= MAX_RUN;
        }
        cells &= carried;
      }
    }
  }
  if (alive > 0) column = putTag(text, column, alive, ALIVE_TAG);
  putTag(text, column, 1, END_TAG);
  text.put(NEWLINE);
}
