// The loops that cross out multiples. In a plane, the multiples of a prime p are every p-th bit.
// Bits are named by their address in all of memory, eight times their byte's, which saves an addition for each.
import { Table } from "./table";

/** Bit addresses have 32 bits, so planes must lie below this byte. */
export const MAX_PLANE_ADDRESS: usize = 7 << 26;

/** A byte with its lowest bit clear, four times over, so that any rotation leaves the right mask in the low byte. */
const ALL_BUT_FIRST_BIT: u32 = 0xfefe_fefe;

function mask(byte: usize, kept: u32): void {
  store<u8>(byte, load<u8>(byte) & kept);
}

export function crossOut(bit: u32): void {
  inline.always(mask(bit >> 3, rotl(ALL_BUT_FIRST_BIT, bit)));
}

/** Steps back from a multiple to the nearest that is the first bit of its byte, where a turn starts. */
export function turnStart(bit: u32, prime: u32): u32 {
  // An odd number is its own inverse modulo 8.
  return bit - ((bit * prime) & 7) * prime;
}

/** Only a literal can become an instruction's own offset. All but one of these lines compile to nothing. */
function crossStep(at: usize, remainder: u32, step: u32): void {
  const kept = ~(1 << ((step * remainder) & 7));
  const carry = (step * remainder) >> 3;
  if (carry === 0) store<u8>(at, load<u8>(at, 0) & kept, 0);
  if (carry === 1) store<u8>(at, load<u8>(at, 1) & kept, 1);
  if (carry === 2) store<u8>(at, load<u8>(at, 2) & kept, 2);
  if (carry === 3) store<u8>(at, load<u8>(at, 3) & kept, 3);
  if (carry === 4) store<u8>(at, load<u8>(at, 4) & kept, 4);
  if (carry === 5) store<u8>(at, load<u8>(at, 5) & kept, 5);
  if (carry === 6) store<u8>(at, load<u8>(at, 6) & kept, 6);
}

/** `remainder` is the prime modulo 8, and a constant, so that the masks and the carries between bytes are too. */
function crossTurns(turn: usize, end: usize, prime: u32, remainder: u32): usize {
  const stride = prime >> 3;
  const twoStrides = 2 * stride;
  for (; turn < end; turn += prime) {
    const second = turn + twoStrides;
    const fourth = second + twoStrides;
    const sixth = fourth + twoStrides;
    inline.always(crossStep(turn, remainder, 0));
    inline.always(crossStep(turn + stride, remainder, 1));
    inline.always(crossStep(second, remainder, 2));
    inline.always(crossStep(second + stride, remainder, 3));
    inline.always(crossStep(fourth, remainder, 4));
    inline.always(crossStep(fourth + stride, remainder, 5));
    inline.always(crossStep(sixth, remainder, 6));
    inline.always(crossStep(sixth + stride, remainder, 7));
  }
  return turn;
}

/**
 * For primes with many multiples in a piece. A turn of 8 multiples spans p bytes and always meets the same masks.
 * Turns are never cut short: the last runs up to p bytes past `end`, which saves a loop for the tail.
 */
export function crossOutByTurns(primes: Table<u32>, cursors: Table<u32>, count: u32, end: usize): void {
  for (let i: u32 = 0; i < count; i++) {
    const prime = primes[i];
    let turn: usize = cursors[i] >> 3;
    if (prime & 4) {
      turn =
        prime & 2 ? inline.always(crossTurns(turn, end, prime, 7)) : inline.always(crossTurns(turn, end, prime, 5));
    } else {
      turn =
        prime & 2 ? inline.always(crossTurns(turn, end, prime, 3)) : inline.always(crossTurns(turn, end, prime, 1));
    }
    cursors[i] = (<u32>turn) << 3;
  }
}

/** Takes the multiples that miss. Spreading them out keeps each from waiting for the one before. */
const BIN_BITS: u32 = 2048;
const BIN = memory.data(BIN_BITS / 8);

/**
 * Crosses out the multiple that may or may not be before `endBit`, without a branch. After a piece, one that is not
 * does no harm, and the cursor stays on it. After a whole plane it could be anywhere, and the cursor is of no more use.
 */
function crossOutDoubtful(cursor: usize, bit: u32, prime: u32, endBit: u32, isPiece: bool): void {
  inline.always(crossOut(isPiece ? bit : select(bit, 8 * <u32>BIN + (bit & (BIN_BITS - 1)), bit < endBit)));
  if (isPiece) store<u32>(cursor, select(bit + prime, bit, bit < endBit));
}

/**
 * For primes with few multiples in the bytes from `start` to `end`, two at a time. A prime has ⌊bits / p⌋ of them, or
 * one more. Neighbouring primes share that count and the doubtful one takes no branch, so the loops are predictable.
 */
function crossOutSingly(primes: usize, cursors: usize, count: u32, start: usize, end: usize, isPiece: bool): void {
  assert(count % 2 === 0);
  const bits = <u32>(end - start) * 8;
  const endBit = <u32>end * 8;
  const toCursor = cursors - primes;
  for (let at = primes, last = primes + count * 4; at < last; ) {
    const sureHits = bits / load<u32>(at, 4);
    const largest = sureHits === 0 ? u32.MAX_VALUE : bits / sureHits;
    do {
      const p = load<u32>(at);
      const q = load<u32>(at, 4);
      let a = load<u32>(at + toCursor);
      let b = load<u32>(at + toCursor, 4);
      for (let hits = sureHits; hits !== 0; hits--, a += p, b += q) {
        inline.always(crossOut(a));
        inline.always(crossOut(b));
      }
      for (; a + p < endBit; a += p) inline.always(crossOut(a));
      inline.always(crossOutDoubtful(at + toCursor, a, p, endBit, isPiece));
      inline.always(crossOutDoubtful(at + toCursor + 4, b, q, endBit, isPiece));
      at += 8;
    } while (at < last && load<u32>(at, 4) <= largest);
  }
}

/** Runs up to p bits past `end`. */
export function crossOutInPiece(primes: usize, cursors: usize, count: u32, start: usize, end: usize): void {
  inline.always(crossOutSingly(primes, cursors, count, start, end, true));
}

export function crossOutInPlane(primes: usize, cursors: usize, count: u32, start: usize, end: usize): void {
  inline.always(crossOutSingly(primes, cursors, count, start, end, false));
}
