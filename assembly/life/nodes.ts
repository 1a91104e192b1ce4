// HashLife's memory (Gosper, "Exploiting Regularities in Large Cellular Spaces", 1984): a quadtree in which equal
// squares are one and the same node. A square of level n has 2^n cells a side.
//
// A leaf is 16 × 16 cells, and is as large as a node: half a cache line. Both live in one array of records, and are
// found by their content through a hash table. Empty space, at every level, is address 0: it is never hashed, and
// reads as a node whose children and future are empty.
//
// HashLife spends most of its time waiting for memory, and the table is built to wait less:
// - A node's first bucket lies in the page of the table that goes with its newest child. Nodes made at about the same
//   time are used at about the same time, so that page is often in the cache. Only if the bucket is full does the
//   search go to a place that the hash alone picks.
// - A slot keeps more of the hash in every bit that the address leaves free, so a search seldom touches a wrong record.
// - A bucket's four slots are searched at once, as a vector.

export const LEAF_LEVEL = 4;
/** A step of 2^4096 generations needs a few levels more than 4096. */
export const MAX_LEVEL = 4200;

export const RECORD_BYTES: u32 = 32;
/** Two slots a record, so the table is at most half full. */
const TABLE_BYTES_PER_RECORD: u32 = 8;
/** A record, its kind and its slots. */
export const BYTES_PER_RECORD: u32 = RECORD_BYTES + 1 + TABLE_BYTES_PER_RECORD;
const BUCKET_BYTES: u32 = 16;
/** A smaller page would overflow more often, and a larger one would take more of the cache and the TLB. */
const PAGE_BYTES: u32 = 4096;
/** A capacity is a multiple of this. */
export const RECORDS_PER_PAGE: u32 = PAGE_BYTES / TABLE_BYTES_PER_RECORD;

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
export let table: usize = 0;
let bucketCount: u32 = 0;
/** The bits that are 0 in every record's address. */
let tagMask: u32 = 0;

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
  assert(newCapacity >= recordCount() && newCapacity % RECORDS_PER_PAGE === 0);
  const newKinds = records + newCapacity * RECORD_BYTES;
  memory.copy(newKinds, kinds, recordCount());
  capacity = newCapacity;
  kinds = newKinds;
  table = newKinds + newCapacity;
  bucketCount = (newCapacity * TABLE_BYTES_PER_RECORD) / BUCKET_BYTES;
  tagMask = ~(u32.MAX_VALUE >> clz(<u32>newKinds)) | (RECORD_BYTES - 1);
  memory.fill(table, 0, bucketCount * BUCKET_BYTES);
  for (let record = records; record < recordsEnd; record += RECORD_BYTES) enter(record);
}

/** Puts a record in the table. Exported so that it stays a function, which V8 can optimise during a long loop. */
export function enter(record: usize): void {
  const isLeaf = load<bool>(kinds + indexOf(record));
  const first = v128.load(record);
  const hash = isLeaf ? Table.hashLeaf(first, v128.load(record, 16)) : Table.hash(first);
  let bucket = isLeaf ? Table.farBucket(hash) : Table.nearBucket(first, hash);
  for (let further = hash; Table.freeSlots(v128.load(bucket)) === 0; bucket = Table.farBucket(further)) {
    further = Table.rehash(further);
  }
  store<u32>(bucket + ctz(Table.freeSlots(v128.load(bucket))) * 4, <u32>record | Table.tag(hash, isLeaf));
}

class Table {
  @inline static hash(key: v128): u64 {
    const north = <u64>i64x2.extract_lane(key, 0) * 0x9e3779b97f4a7c15;
    return (rotl<u64>(north, 29) ^ <u64>i64x2.extract_lane(key, 1)) * 0xd6e8feb86659fd93;
  }

  @inline static hashLeaf(first: v128, second: v128): u64 {
    const hash = Table.hash(first);
    const mixed = (hash ^ (hash >> 32)) + Table.hash(second);
    return (mixed ^ (mixed >> 32)) * 0xbf58476d1ce4e5b9;
  }

  @inline static nearBucket(children: v128, hash: u64): usize {
    const pairs = i32x4.max_u(children, i32x4.shuffle(children, children, 2, 3, 0, 1));
    const newest = <usize>i32x4.extract_lane(i32x4.max_u(pairs, i32x4.shuffle(pairs, pairs, 1, 0, 3, 2)), 0);
    const page = (indexOf(newest) / RECORDS_PER_PAGE) * PAGE_BYTES;
    return table + page + (<u32>(hash >> 52) & (PAGE_BYTES - BUCKET_BYTES));
  }

  @inline static farBucket(hash: u64): usize {
    return table + <usize>(((hash >> 32) * bucketCount) >> 32) * BUCKET_BYTES;
  }

  /** Each further bucket is far from the last, since whole pages can be full. */
  @inline static rehash(hash: u64): u64 {
    return hash * 0x5851f42d4c957f2d + 1;
  }

  /** Its two lowest bits tell a node, a leaf and a free slot apart. */
  @inline static tag(hash: u64, isLeaf: bool): u32 {
    return (<u32>(hash >> 10) & tagMask & ~3) | (isLeaf ? 2 : 1);
  }

  @inline static freeSlots(slots: v128): i32 {
    return i32x4.bitmask(i32x4.eq(slots, i32x4.splat(0)));
  }

  /** The one record with this content, which is made if need be. For a node, `second` is only its first state. */
  @inline static find(hash: u64, isLeaf: bool, first: v128, second: v128): usize {
    const tag = Table.tag(hash, isLeaf);
    let bucket = isLeaf ? Table.farBucket(hash) : Table.nearBucket(first, hash);
    let free = 0;
    while (true) {
      const slots = v128.load(bucket);
      let matches = i32x4.bitmask(i32x4.eq(v128.and(slots, i32x4.splat(tagMask)), i32x4.splat(tag)));
      for (; matches !== 0; matches &= matches - 1) {
        const candidate = <usize>(load<u32>(bucket + ctz(matches) * 4) ^ tag);
        let difference = v128.xor(v128.load(candidate), first);
        if (isLeaf) difference = v128.or(difference, v128.xor(v128.load(candidate, 16), second));
        if (!v128.any_true(difference)) return candidate;
      }
      free = Table.freeSlots(slots);
      if (free !== 0) break;
      hash = Table.rehash(hash);
      bucket = Table.farBucket(hash);
    }
    assert(recordCount() < capacity);
    const record = recordsEnd;
    recordsEnd = record + RECORD_BYTES;
    v128.store(record, first);
    v128.store(record, second, 16);
    store<bool>(kinds + indexOf(record), isLeaf);
    store<u32>(bucket + ctz(free) * 4, <u32>record | tag);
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
