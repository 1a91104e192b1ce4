// A segmented sieve of Eratosthenes on a wheel: a byte holds the eight numbers in thirty that 2, 3 and 5 do not divide.
// Multiples of 7 to 17 are copied in from a pattern. Each larger prime crosses out eight multiples, a whole turn of
// the wheel, at a time. Its last turn spills past the segment, so there is no tail loop.
import { bytesFor, wordsFor } from "./buffers";

const PATTERN_BYTES = 7 * 11 * 13 * 17;
/** About the size of an L1 cache. Being whole patterns, every segment starts from the same bytes. */
const SEGMENT_BYTES = 2 * PATTERN_BYTES;
const FIRST_SIEVING_PRIME = 19;

const SPOKES: i32[] = [1, 7, 11, 13, 17, 19, 23, 29];
const PRIMES_IN_FIRST_BYTE: i32[] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29];

// A sieving prime's record: the prime, the byte where its next turn starts, and the turn's eight marks.
// A mark is its offset in bytes, shifted left by 8, and its bit.
const PRIME = 0;
const NEXT_TURN = 1;
const MARKS = 2;
const RECORD_LENGTH = 10;

const clearBitsIn = new Uint8Array(256);
/** The segment and its spill. A set bit is crossed out. */
let sieve = new Uint8Array(0);
let pattern = new Uint8Array(0);
let composite = new Uint8Array(0);
let records = new Int32Array(0);

function markOf(prime: i32, spoke: i32): i32 {
  const multiple = prime * SPOKES[spoke];
  return (((multiple / 30) | 0) << 8) | (1 << SPOKES.indexOf(multiple % 30));
}

function buildTables(): void {
  for (let byte = 254; byte >= 0; byte--) clearBitsIn[byte] = clearBitsIn[byte | (byte + 1)] + 1;
  pattern = new Uint8Array(PATTERN_BYTES);
  for (let i = 3; PRIMES_IN_FIRST_BYTE[i] < FIRST_SIEVING_PRIME; i++) {
    const prime = PRIMES_IN_FIRST_BYTE[i];
    for (let spoke = 0; spoke < 8; spoke++) {
      const mark = markOf(prime, spoke);
      for (let at = mark >> 8; at < PATTERN_BYTES; at += prime) pattern[at] |= mark as u8;
    }
  }
}

/** Writes a record for each sieving prime up to `root`, and gives the end of the last. */
function listSievingPrimes(root: i32): i32 {
  composite = bytesFor(composite, root + 1);
  records = wordsFor(records, ((root >> 2) + 1) * RECORD_LENGTH);
  let end = 0;
  composite.fill(0, 0, root + 1);
  for (let prime = 3; prime <= root; prime += 2) {
    if (composite[prime] !== 0) continue;
    for (let multiple = 3 * prime; multiple <= root; multiple += 2 * prime) composite[multiple] = 1;
    if (prime < FIRST_SIEVING_PRIME) continue;
    records[end + PRIME] = prime;
    records[end + NEXT_TURN] = prime * ((prime / 30) | 0);
    for (let spoke = 0; spoke < 8; spoke++) records[end + MARKS + spoke] = markOf(prime, spoke);
    end += RECORD_LENGTH;
  }
  return end;
}

function crossOut(bytes: Uint8Array, length: i32, primes: Int32Array, record: i32): void {
  const prime = primes[record + PRIME];
  const marks = record + MARKS;
  const mark0 = primes[marks];
  const mark1 = primes[marks + 1];
  const mark2 = primes[marks + 2];
  const mark3 = primes[marks + 3];
  const mark4 = primes[marks + 4];
  const mark5 = primes[marks + 5];
  const mark6 = primes[marks + 6];
  const mark7 = primes[marks + 7];
  let turn = primes[record + NEXT_TURN];
  for (; turn < length; turn = (turn + prime) | 0) {
    bytes[(turn + (mark0 >> 8)) | 0] |= mark0 as u8;
    bytes[(turn + (mark1 >> 8)) | 0] |= mark1 as u8;
    bytes[(turn + (mark2 >> 8)) | 0] |= mark2 as u8;
    bytes[(turn + (mark3 >> 8)) | 0] |= mark3 as u8;
    bytes[(turn + (mark4 >> 8)) | 0] |= mark4 as u8;
    bytes[(turn + (mark5 >> 8)) | 0] |= mark5 as u8;
    bytes[(turn + (mark6 >> 8)) | 0] |= mark6 as u8;
    bytes[(turn + (mark7 >> 8)) | 0] |= mark7 as u8;
  }
  primes[record + NEXT_TURN] = turn - length;
}

function countSurvivors(bytes: Uint8Array, length: i32, clearBits: Uint8Array): i32 {
  let count = 0;
  for (let at = 0; at < length; at++) count = (count + clearBits[bytes[at]]) | 0;
  return count;
}

/** Counts the primes up to `limit`, whose bytes an i32 must be able to number: it is at most 6e10. */
export function countPrimes(limit: f64): f64 {
  let count: f64 = 0;
  for (let i = 0; i < PRIMES_IN_FIRST_BYTE.length; i++) if (PRIMES_IN_FIRST_BYTE[i] <= limit) count++;
  if (limit < 30) return count;
  if (pattern.length === 0) buildTables();

  const root = (Math.sqrt(limit) as i32) | 0;
  const recordsEnd = listSievingPrimes(root);
  // A turn is as many bytes long as its prime. The spill is whole patterns too.
  const spillBytes = (((root / PATTERN_BYTES) | 0) + 1) * PATTERN_BYTES;
  const endOfSpill = SEGMENT_BYTES + spillBytes;
  sieve = bytesFor(sieve, endOfSpill);
  for (let at = 0; at < endOfSpill; at += PATTERN_BYTES) sieve.set(pattern, at);
  sieve[0] = 0xff;

  let bytesLeft = (((limit / 30) as i32) | 0) + 1;
  for (; bytesLeft > SEGMENT_BYTES; bytesLeft -= SEGMENT_BYTES) {
    count += sieveSegment(SEGMENT_BYTES, recordsEnd);
    sieve.copyWithin(0, SEGMENT_BYTES, endOfSpill);
    for (let at = spillBytes; at < endOfSpill; at += PATTERN_BYTES) sieve.set(pattern, at);
  }
  let pastLimit = 0;
  for (let spoke = 0; spoke < 8; spoke++) if (SPOKES[spoke] > limit % 30) pastLimit |= 1 << spoke;
  sieve[bytesLeft - 1] |= pastLimit as u8;
  return count + sieveSegment(bytesLeft, recordsEnd);
}

function sieveSegment(length: i32, recordsEnd: i32): i32 {
  for (let record = 0; record < recordsEnd; record += RECORD_LENGTH) crossOut(sieve, length, records, record);
  return countSurvivors(sieve, length, clearBitsIn);
}
