// Writes scratch segments, which come row by row, as the cell data of an RLE file: `3o2b$` is three live cells, two
// dead ones and the end of a row.
import { SCRATCH_BYTES, Segment, scratch } from "./scratch";

/** Golly keeps its lines within this. */
const LINE_LENGTH = 70;
/** The most that one segment adds to the text: its cells, three long counts and the ends of lines. */
const MAX_SEGMENT_CHARACTERS = 96;

const NEWLINE = 0x0a;
const ZERO = 0x30;
const DEAD_TAG = 0x62;
const ALIVE_TAG = 0x6f;
const ROW_END_TAG = 0x24;
const END_TAG = 0x21;

/** Where the text goes: after the segments. */
const text: usize = scratch + SCRATCH_BYTES / 2;

let left: i64 = 0;
let maxRun: i64 = 0;
/** The next cell to be described. */
let nextX: i64 = 0;
let nextY: i64 = 0;
/** The live cells before it that are not written yet, since the next segment may continue them. */
let waiting: i64 = 0;
/** The address at which the current line is full. */
let lineEnd: usize = 0;

/** Starts at a pattern's top-left corner. Returns the address of the text that `writeRle` makes. */
export function startRle(x: f64, y: f64, longestRun: i32): usize {
  left = <i64>x;
  maxRun = longestRun;
  nextX = left;
  nextY = <i64>y;
  waiting = 0;
  lineEnd = text + LINE_LENGTH;
  return text;
}

/** For a long count, or the end of a line. */
function putAwkwardTag(at: usize, count: i64, tag: i32): usize {
  let digits: usize = 0;
  if (count > 1) for (let rest = count; rest > 0; rest /= 10) digits++;
  if (at + digits >= lineEnd) {
    store<u8>(at++, NEWLINE);
    lineEnd = at + LINE_LENGTH;
  }
  for (let place = at + digits; place > at; count /= 10) store<u8>(--place, ZERO + <i32>(count % 10));
  store<u8>(at + digits, tag);
  return at + digits + 1;
}

class Tag {
  /** Puts a tag and its count at an address, and returns the address after them. */
  @inline static put(at: usize, count: i64, tag: i32): usize {
    if (count > 9 || at + 2 > lineEnd) return putAwkwardTag(at, count, tag);
    // The tag overwrites a count of 1, which saves an unpredictable branch.
    store<u8>(at, ZERO + <i32>count);
    const tagAt = at + usize(count > 1);
    store<u8>(tagAt, tag);
    return tagAt + 1;
  }
}

/** Describes so many more segments, and ends the data if they are the last. Returns the length of this text. */
export function writeRle(count: i32, areLast: bool): i32 {
  assert(count * MAX_SEGMENT_CHARACTERS < SCRATCH_BYTES / 2);
  let at = text;
  let x = nextX;
  let alive = waiting;
  for (let i = 0; i < count; i++) {
    const segment = Segment.at(i);
    const first = <i64>segment.x;
    const y = <i64>segment.y;
    if (y !== nextY) {
      if (alive > 0) at = Tag.put(at, alive, ALIVE_TAG);
      at = Tag.put(at, y - nextY, ROW_END_TAG);
      alive = 0;
      x = left;
      nextY = y;
    }
    for (let cells = <i32>segment.cells; cells !== 0; ) {
      const start = first + ctz(cells);
      if (start !== x) {
        if (alive > 0) at = Tag.put(at, alive, ALIVE_TAG);
        at = Tag.put(at, start - x, DEAD_TAG);
        alive = 0;
      }
      // Adding its lowest bit clears a run, and sets the bit after it.
      const carried = cells + (cells & -cells);
      cells &= carried;
      x = first + ctz(carried);
      alive += x - start;
      if (alive <= maxRun) continue;
      at = putAwkwardTag(at, maxRun, ALIVE_TAG);
      alive -= maxRun;
    }
  }
  if (areLast) {
    if (alive > 0) at = putAwkwardTag(at, alive, ALIVE_TAG);
    at = putAwkwardTag(at, 1, END_TAG);
    store<u8>(at++, NEWLINE);
  }
  nextX = x;
  waiting = alive;
  // The next text goes on with this line.
  lineEnd -= at - text;
  return <i32>(at - text);
}
