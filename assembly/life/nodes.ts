// HashLife's memory (Gosper, "Exploiting Regularities in Large Cellular Spaces", 1984): a quadtree in which equal
// squares are one and the same node. A square of level n has 2^n cells a side.
//
// A leaf is 16 × 16 cells, and is as large as a node: half a cache line. Both live in one array of records, found by
// their content through an open-addressed table. A slot keeps five more bits of the hash in the address's spare low
// bits, so a search seldom touches a record that is not the one it wants. Empty space, at every level, is address 0:
// it is never hashed, and reads as a node whose children and future are empty.

export const LEAF_LEVEL = 4;
/** A step of 2^4096 generations needs a few levels more than 4096. */
export const MAX_LEVEL = 4200;

export const RECORD_BYTES: u32 = 32;
const TAG_MASK: u32 = 31;
/** The table is at most half full. */
const SLOTS_PER_RECORD: u32 = 2;
/** A record, its kind and its slots. */
export const BYTES_PER_RECORD: u32 = RECORD_BYTES + 1 + SLOTS_PER_RECORD * 4;

export const EMPTY: usize = 0;
/** In place of a future that has not been computed. */
export const UNKNOWN: usize = 1;

@unmanaged
export class Node {
  nw: usize;
  ne: usize;
  sw: usize;
  se: usize;
  /** The central square, 2^(level − 2) generations on. */
  future: usize;
  /** The central square after a shorter time, 2^nearExponent generations. */
  nearFuture: usize;
  nearExponent: i32;
  /** 0 until it has been counted. */
  population: u32;

  @inline static at(address: usize): Node {
    return changetype<Node>(address);
  }

  /** Quadrants are numbered nw, ne, sw, se. */
  @inline static child(node: usize, quadrant: i32): usize {
    return load<usize>(node + quadrant * 4);
  }
}

/** The address of a leaf's row. Rows r and r + 8 lie side by side, which is how `stepLeaves` wants them. */
export function leafRow(leaf: usize, row: i32): usize {
  return leaf + (row & 7) * 4 + (row >> 3) * 2;
}

export let records: usize = 0;
export let recordsEnd: usize = 0;
export let capacity: u32 = 0;
/** One byte for each record: whether it is a leaf. */
export let kinds: usize = 0;
export let slots: usize = 0;
let slotCount: u32 = 0;

export function recordCount(): u32 {
  return <u32>((recordsEnd - records) / RECORD_BYTES);
}

export function indexOf(record: usize): usize {
  return (record - records) / RECORD_BYTES;
}

/** Forgets all records. `layOutRecords` comes next. */
export function resetRecords(start: usize): void {
  records = start;
  recordsEnd = start;
}

export function truncateRecords(end: usize): void {
  recordsEnd = end;
}

/** Takes `BYTES_PER_RECORD` times `newCapacity` bytes from `records` on, and builds the table afresh. */
export function layOutRecords(newCapacity: u32): void {
  assert(newCapacity >= recordCount() && newCapacity % 64 === 0);
  const newKinds = records + newCapacity * RECORD_BYTES;
  memory.copy(newKinds, kinds, recordCount());
  capacity = newCapacity;
  kinds = newKinds;
  slots = newKinds + newCapacity;
  slotCount = newCapacity * SLOTS_PER_RECORD;
  memory.fill(slots, 0, slotCount * 4);
  for (let record = records, kind = kinds; record < recordsEnd; record += RECORD_BYTES, kind++) {
    const hash = load<bool>(kind)
      ? Table.hashLeaf(v128.load(record), v128.load(record, 16))
      : Table.hash(v128.load(record));
    let slot = Table.home(hash);
    while (load<u32>(slot) !== 0) slot = Table.next(slot);
    store<u32>(slot, <u32>record | Table.tag(hash, load<bool>(kind)));
  }
}

export class Table {
  @inline static hash(key: v128): u64 {
    const north = <u64>i64x2.extract_lane(key, 0) * 0x9e3779b97f4a7c15;
    return (rotl<u64>(north, 29) ^ <u64>i64x2.extract_lane(key, 1)) * 0xd6e8feb86659fd93;
  }

  @inline static hashLeaf(first: v128, second: v128): u64 {
    const hash = Table.hash(first);
    const mixed = (hash ^ (hash >> 32)) + Table.hash(second);
    return (mixed ^ (mixed >> 32)) * 0xbf58476d1ce4e5b9;
  }

  @inline static home(hash: u64): usize {
    return slots + <usize>(((hash >> 32) * slotCount) >> 32) * 4;
  }

  @inline static next(slot: usize): usize {
    return slot + 4 === slots + slotCount * 4 ? slots : slot + 4;
  }

  /** Its lowest bit keeps leaves and nodes apart. */
  @inline static tag(hash: u64, isLeaf: bool): u32 {
    return (<u32>(hash >> 28) & (TAG_MASK - 1)) | u32(isLeaf);
  }

  /** The one record with this content, which is made if need be. For a node, `second` is only its first state. */
  @inline static find(hash: u64, isLeaf: bool, first: v128, second: v128): usize {
    const tag = Table.tag(hash, isLeaf);
    let slot = Table.home(hash);
    for (let entry = load<u32>(slot); entry !== 0; entry = load<u32>(slot)) {
      if ((entry & TAG_MASK) === tag) {
        const candidate = <usize>(entry ^ tag);
        let difference = v128.xor(v128.load(candidate), first);
        if (isLeaf) difference = v128.or(difference, v128.xor(v128.load(candidate, 16), second));
        if (!v128.any_true(difference)) return candidate;
      }
      slot = Table.next(slot);
    }
    assert(recordCount() < capacity);
    const record = recordsEnd;
    recordsEnd = record + RECORD_BYTES;
    v128.store(record, first);
    v128.store(record, second, 16);
    store<bool>(kinds + indexOf(record), isLeaf);
    store<u32>(slot, <u32>record | tag);
    return record;
  }
}

/** The node with these four children. The caller has made sure of room for it. */
export function join(children: v128): usize {
  if (!v128.any_true(children)) return EMPTY;
  return Table.find(Table.hash(children), false, children, i32x4(<i32>UNKNOWN, <i32>UNKNOWN, -1, 0));
}

export function joinFour(nw: usize, ne: usize, sw: usize, se: usize): usize {
  return join(i32x4(<i32>nw, <i32>ne, <i32>sw, <i32>se));
}

/** The leaf with these 32 bytes. The caller has made sure of room for it. */
export function leafOf(first: v128, second: v128): usize {
  if (!v128.any_true(v128.or(first, second))) return EMPTY;
  return Table.find(Table.hashLeaf(first, second), true, first, second);
}
