// Garbage collection: mark what can be reached, and slide it together, which keeps related records close.
// The hash table is rebuilt afterwards, so meanwhile its memory holds each record's mark and then its new address.

import { allocate } from "../shared/arena";
import {
  capacity,
  EMPTY,
  indexOf,
  kinds,
  layOutRecords,
  MAX_LEVEL,
  Node,
  RECORD_BYTES,
  recordCount,
  records,
  recordsEnd,
  table,
  truncateRecords,
  UNKNOWN,
} from "./nodes";

/** An interrupted leap pins this many nodes a level. */
const PINS_PER_LEVEL = 9;

const pins: usize = allocate(MAX_LEVEL * PINS_PER_LEVEL * 4);
export let pinCount = 0;

/** Keeps a node and its future through the next collection, so that an interrupted leap loses nothing. */
export function pin(node: usize): void {
  assert(pinCount < MAX_LEVEL * PINS_PER_LEVEL);
  store<usize>(pins + pinCount++ * 4, node);
}

export function unpinFrom(index: i32): void {
  pinCount = index;
}

function noteOf(record: usize): usize {
  return table + indexOf(record) * 4;
}

function markFrom(record: usize, withFutures: bool): void {
  if (record <= UNKNOWN || load<usize>(noteOf(record)) !== 0) return;
  store<usize>(noteOf(record), 1);
  if (load<bool>(kinds + indexOf(record))) return;
  for (let quadrant = 0; quadrant < 4; quadrant++) markFrom(Node.child(record, quadrant), withFutures);
  if (!withFutures) return;
  markFrom(Node.at(record).future, true);
  markFrom(Node.at(record).nearFuture, true);
}

/** A record's new address, or UNKNOWN if it is gone. */
function moved(record: usize): usize {
  if (record <= UNKNOWN) return record;
  const address = load<usize>(noteOf(record));
  return address === EMPTY ? UNKNOWN : address;
}

/** Keeps the tree of `root` and, if `withFutures`, all that is known of it and of the pins. Returns the new root. */
export function collect(root: usize, withFutures: bool): usize {
  memory.fill(table, 0, recordCount() * 4);
  markFrom(root, withFutures);
  if (withFutures) for (let i = 0; i < pinCount; i++) markFrom(load<usize>(pins + i * 4), true);
  unpinFrom(0);

  let end = records;
  for (let record = records; record < recordsEnd; record += RECORD_BYTES) {
    if (load<usize>(noteOf(record)) === 0) continue;
    store<usize>(noteOf(record), end);
    end += RECORD_BYTES;
  }
  for (let record = records; record < recordsEnd; record += RECORD_BYTES) {
    const to = load<usize>(noteOf(record));
    if (to === 0) continue;
    const isLeaf = load<bool>(kinds + indexOf(record));
    store<bool>(kinds + indexOf(to), isLeaf);
    v128.store(to, v128.load(record));
    v128.store(to, v128.load(record, 16), 16);
    if (isLeaf) continue;
    for (let link = to; link < to + offsetof<Node>("nearExponent"); link += 4)
      store<usize>(link, moved(load<usize>(link)));
  }
  const newRoot = moved(root);
  truncateRecords(end);
  layOutRecords(capacity);
  return newRoot;
}
