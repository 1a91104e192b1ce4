// Tests a list of halves, the probes, against the block whose tables stand in block.ts.
//
// The halves of a block share most of their key, so most probes clash with all of them on the key alone. Those are
// turned away wholesale: first sections, which share the key's high bits, then groups, which share all of it.
// Each probe that is left costs four lookups.
import { allocate } from "../shared/arena";
import { VECTOR_BYTES } from "../shared/lanes";
import {
  bitsInMask,
  HIGH_KEY_TABLE,
  LOW_KEY_TABLE,
  lowKeyBits,
  MASK_BYTES,
  OUTER_TABLES,
  TABLE_BYTES,
  tiedHalvesMask,
} from "./block";
import { Halves } from "./halves";
import { ADDRESS_BYTES, grayCode } from "./lists";
import { keyBits, SIGNATURE_BYTES } from "./signature";

/** Matches wait in a buffer until there are this many. More would crowd the tables out of the L1 cache. */
const MATCH_BATCH = 128;
/** A longer run of probes with one key makes several groups, which bounds that buffer. */
const MAX_GROUP_PROBES = 512;
const MATCHES = memory.data((MATCH_BATCH + MAX_GROUP_PROBES) * MASK_BYTES, 64);

@unmanaged
class Group {
  start: usize;
  end: usize;
  lowKeyEntry: usize;
  highKeyEntry: usize;
}
const GROUP_BYTES = <i32>offsetof<Group>();

/** Of untied probes. As many sections of tied ones follow them. */
let sectionCount = 0;
/** The address of each section's first group, and then the end of the last. */
let sectionStarts: usize = 0;
/** Room for the addresses of the groups that fit a block. */
let shortlist: usize = 0;

function highKeyEntryOf(section: i32): usize {
  return (grayCode(section) & (sectionCount - 1)) * MASK_BYTES;
}

function formGroups(probes: Halves, keyEnds: usize): void {
  const keysPerSection = 1 << lowKeyBits();
  const maxGroups = (2 << keyBits) + probes.count / MAX_GROUP_PROBES;
  sectionCount = 1 << (keyBits - lowKeyBits());
  sectionStarts = allocate((2 * sectionCount + 1) * ADDRESS_BYTES);
  shortlist = allocate(maxGroups * ADDRESS_BYTES);
  let next = allocate(maxGroups * GROUP_BYTES);
  let start = probes.start;
  store<usize>(sectionStarts, next);
  for (let section = 0; section < 2 * sectionCount; section++) {
    const highKeyEntry = highKeyEntryOf(section);
    for (let place = section * keysPerSection; place < (section + 1) * keysPerSection; place++) {
      const key = grayCode(place);
      const end = load<usize>(keyEnds + key * ADDRESS_BYTES);
      do {
        const group = changetype<Group>(next);
        const bytes = min(end - start, MAX_GROUP_PROBES * SIGNATURE_BYTES);
        group.start = start;
        start += bytes;
        group.end = start;
        group.lowKeyEntry = (key & (keysPerSection - 1)) * MASK_BYTES;
        group.highKeyEntry = highKeyEntry;
        next += <usize>(bytes !== 0) * GROUP_BYTES;
      } while (start < end);
    }
    store<usize>(sectionStarts + (section + 1) * ADDRESS_BYTES, next);
  }
}

/** Groups the sorted halves, and rewrites each as the four 16-bit offsets of its entries in the outer tables. */
export function prepareProbes(probes: Halves, keyEnds: usize): void {
  formGroups(probes, keyEnds);
  for (let at = probes.start, end = probes.end; at < end; at += VECTOR_BYTES) {
    const two = v128.load(at);
    const outerBytes = i16x8.extend_low_i8x16_u(v128.shuffle<u32>(two, two, 0, 2, 0, 2));
    v128.store(at, i16x8.shl(outerBytes, ctz(MASK_BYTES)));
  }
}

/** Lists the groups whose key fits some half of the block, with no branch on any group. Gives the list's end. */
function shortlistGroups(firstSection: i32): usize {
  let listEnd = shortlist;
  for (let section = firstSection; section < firstSection + sectionCount; section++) {
    const front = v128.load(highKeyEntryOf(section), HIGH_KEY_TABLE);
    const back = v128.load(highKeyEntryOf(section), HIGH_KEY_TABLE + 16);
    if (!v128.any_true(v128.or(front, back))) continue;
    const bounds = sectionStarts + section * ADDRESS_BYTES;
    for (let at = load<usize>(bounds), end = load<usize>(bounds, ADDRESS_BYTES); at < end; at += GROUP_BYTES) {
      const entry = changetype<Group>(at).lowKeyEntry;
      const frontFits = v128.and(front, v128.load(entry, LOW_KEY_TABLE));
      const backFits = v128.and(back, v128.load(entry, LOW_KEY_TABLE + 16));
      store<usize>(listEnd, at);
      listEnd = select(listEnd + ADDRESS_BYTES, listEnd, v128.any_true(v128.or(frontFits, backFits)));
    }
  }
  return listEnd;
}

/** Scores the buffered matches: 2 for each pair, or 1 if either of its halves is tied. */
function tally(matchBytes: usize, probesAreTied: bool): i32 {
  const frontTied = v128.load(tiedHalvesMask());
  const backTied = v128.load(tiedHalvesMask(), 16);
  let pairs = 0;
  let pairsWithTiedHalf = 0;
  for (let match = MATCHES; match < MATCHES + matchBytes; match += MASK_BYTES) {
    pairs += inline.always(bitsInMask(match));
    const front = v128.and(v128.load(match), frontTied);
    const back = v128.and(v128.load(match, 16), backTied);
    if (!v128.any_true(v128.or(front, back))) continue;
    v128.store(match, front);
    v128.store(match, back, 16);
    pairsWithTiedHalf += inline.always(bitsInMask(match));
  }
  return probesAreTied ? pairs : 2 * pairs - pairsWithTiedHalf;
}

/** Twice the solutions that the block makes with the tied probes, or with the others. */
export function probeBlock(tied: bool): u64 {
  const listEnd = shortlistGroups(tied ? sectionCount : 0);
  let score: u64 = 0;
  let matchBytes: usize = 0;
  for (let listed = shortlist; listed < listEnd; listed += ADDRESS_BYTES) {
    const group = load<Group>(listed);
    const lowKey = group.lowKeyEntry;
    const highKey = group.highKeyEntry;
    const frontFitsKey = v128.and(v128.load(lowKey, LOW_KEY_TABLE), v128.load(highKey, HIGH_KEY_TABLE));
    const backFitsKey = v128.and(v128.load(lowKey, LOW_KEY_TABLE + 16), v128.load(highKey, HIGH_KEY_TABLE + 16));
    const end = group.end;
    let probe = group.start;
    do {
      const a = <usize>load<u16>(probe);
      const b = <usize>load<u16>(probe, 2);
      const c = <usize>load<u16>(probe, 4);
      const d = <usize>load<u16>(probe, 6);
      let front = v128.and(frontFitsKey, v128.load(a, OUTER_TABLES));
      let back = v128.and(backFitsKey, v128.load(a, OUTER_TABLES + 16));
      front = v128.and(front, v128.load(b, OUTER_TABLES + TABLE_BYTES));
      back = v128.and(back, v128.load(b, OUTER_TABLES + TABLE_BYTES + 16));
      front = v128.and(front, v128.load(c, OUTER_TABLES + 2 * TABLE_BYTES));
      back = v128.and(back, v128.load(c, OUTER_TABLES + 2 * TABLE_BYTES + 16));
      front = v128.and(front, v128.load(d, OUTER_TABLES + 3 * TABLE_BYTES));
      back = v128.and(back, v128.load(d, OUTER_TABLES + 3 * TABLE_BYTES + 16));
      // Most masks are empty, and the next one overwrites them.
      v128.store(matchBytes, front, MATCHES);
      v128.store(matchBytes, back, MATCHES + 16);
      matchBytes = select(matchBytes + MASK_BYTES, matchBytes, v128.any_true(v128.or(front, back)));
      probe += SIGNATURE_BYTES;
    } while (probe < end);
    if (<i32>matchBytes < MATCH_BATCH * MASK_BYTES) continue;
    score += tally(matchBytes, tied);
    matchBytes = 0;
  }
  return score + tally(matchBytes, tied);
}
