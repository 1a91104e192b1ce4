// exp, log and pow on two doubles at once, with no branch.
//
// Each reduces its argument to a short range, where a few terms are exact to the last bit. The series are Chebyshev
// fits to Taylor's, summed in Estrin's order, whose halves do not wait for each other. Where the bounds rule out
// overflow, exp gets by with three terms and a table of the powers of 2 between 1 and 2.
import { add, both, choose, div, line, mul, plusTimes, ROUNDER, signBit, sub } from "./lanes";

/** ln 2 in two parts. The first has 32 bits, so its product with an exponent is exact. */
const LN2_HIGH: f64 = 0.6931471806019545;
const LN2_LOW: f64 = -4.2009150726810846e-11;

const MANTISSA_BITS = 52;
const EXPONENT_BIAS = 1023;
/** Past this, e^x is 0 or infinite. */
const EXP_LIMIT: f64 = 746;

/**
 * e^r / 2 for |r| ≤ ln 2 / 2, as Padé's (even + odd) / (even − odd), refitted to that range.
 * The divider has nothing else to do, and saves half the operations of a polynomial.
 */
function halfExpNearZero(r: v128): v128 {
  const z = mul(r, r);
  const even = plusTimes(both(1008.3365953177346), add(z, both(112.0340597608209)), z);
  const odd = mul(r, plusTimes(both(504.1682976588673), line(z, 14.003005075507081, 0.03331665701835293), z));
  return add(both(0.5), div(odd, sub(even, odd)));
}

/** x − k·ln 2 / `parts`, where `rounded` is `rounder` + k. */
function withoutDoublings(x: v128, rounded: v128, rounder: f64, parts: f64): v128 {
  const k = sub(rounded, both(rounder));
  return sub(sub(x, mul(k, both(LN2_HIGH / parts))), mul(k, both(LN2_LOW / parts)));
}

/** e^(x + tail) for any x and a tiny tail. 2^k comes as two factors, so that it overflows and underflows correctly. */
function expOfSum(x: v128, tail: v128): v128 {
  const clamped = f64x2.pmax(f64x2.pmin(x, both(EXP_LIMIT)), both(-EXP_LIMIT));
  const rounder = ROUNDER + 2 * EXPONENT_BIAS + 1;
  const rounded = line(clamped, rounder, Math.LOG2E);
  const half = i64x2.shr_u(rounded, 1);
  const first = i64x2.shl(half, MANTISSA_BITS);
  // Multiplying by zero is several times as fast as underflowing to it.
  const second = v128.andnot(i64x2.shl(i64x2.sub(rounded, half), MANTISSA_BITS), f64x2.lt(x, clamped));
  return mul(
    mul(inline.always(halfExpNearZero(add(withoutDoublings(clamped, rounded, rounder, 1), tail))), first),
    second,
  );
}

export function exp(x: v128): v128 {
  return inline.always(expOfSum(x, both(0)));
}

/** A doubling is cut into 2^10 parts. Fewer would need a longer series; more would crowd the L1 cache. */
const PART_BITS = 10;
const PARTS: u32 = 1 << PART_BITS;

/** The bits of 2^(j / PARTS), less `asExponent(j)`. Adding `asExponent(k)` to entry k mod PARTS gives 2^(k / PARTS). */
const POWERS = memory.data(<i32>PARTS * sizeof<f64>(), 16);
let hasPowers = false;

function asExponent(parts: v128): v128 {
  return i64x2.shl(parts, MANTISSA_BITS - PART_BITS);
}

function powerAt(part: u32): usize {
  return POWERS + (part % PARTS) * sizeof<f64>();
}

/** Fills the table on first use. `expOfModest` needs it. */
export function preparePowers(): void {
  if (hasPowers) return;
  hasPowers = true;
  for (let j: u32 = 0; j < PARTS; j += 2) {
    const power = exp(mul(f64x2(j, j + 1), both(Math.LN2 / PARTS)));
    v128.store(powerAt(j), i64x2.sub(power, asExponent(i64x2(j, j + 1))));
  }
}

/** e^x = 2^(k / PARTS)·e^r for |x| ≤ 708. The square's coefficient is raised, to stand in for the fourth power. */
export function expOfModest(x: v128): v128 {
  const rounded = line(x, ROUNDER, PARTS * Math.LOG2E);
  const first = v128.load64_zero(powerAt(i32x4.extract_lane(rounded, 0)));
  const entries = v128.load64_lane(powerAt(i32x4.extract_lane(rounded, 2)), first, 1);
  const power = i64x2.add(entries, asExponent(rounded));
  const r = withoutDoublings(x, rounded, ROUNDER, PARTS);
  return plusTimes(power, power, plusTimes(r, line(r, 0.500000003954, 1.0 / 6), mul(r, r)));
}

/** Subnormal numbers are first multiplied by 2 to this power. */
const SUBNORMAL_BOOST = 54;

function isSubnormal(x: v128): v128 {
  return f64x2.lt(x, both(f64.MIN_NORMAL_VALUE));
}

/** The bits of x, offset so that the exponent steps at √2 and not at 2. */
function offsetBits(x: v128): v128 {
  const normal = choose(isSubnormal(x), mul(x, both(<f64>((<u64>1) << SUBNORMAL_BOOST))), x);
  return i64x2.add(normal, i64x2.sub(both(1), both(Math.SQRT1_2)));
}

/** The k of x = 2^k·m, with m from √½ to √2. */
function exponentOf(x: v128, bits: v128): v128 {
  const biased = v128.or(i64x2.shr_u(bits, MANTISSA_BITS), both(ROUNDER));
  return sub(sub(biased, both(ROUNDER + EXPONENT_BIAS)), v128.and(isSubnormal(x), both(SUBNORMAL_BOOST)));
}

/** m − 1, which is exact. */
function fractionOf(bits: v128): v128 {
  const mantissa = v128.and(bits, i64x2.splat(((<i64>1) << MANTISSA_BITS) - 1));
  return sub(i64x2.add(mantissa, both(Math.SQRT1_2)), both(1));
}

/** Puts right the logarithm of what is not a positive finite number. */
function withLogLimits(x: v128, logarithm: v128): v128 {
  const ordinary = v128.and(f64x2.gt(x, both(0)), f64x2.lt(x, both(Infinity)));
  // 0 gives −∞, and ∞ itself. All ones are a NaN.
  const limit = v128.or(choose(f64x2.eq(x, both(0)), both(-Infinity), x), f64x2.lt(x, both(0)));
  return choose(ordinary, logarithm, limit);
}

/** log(1 + f) = 2·atanh(s) = f − s·(f − ⅔s² − …), with s = f / (2 + f). */
export function log(x: v128): v128 {
  const bits = offsetBits(x);
  const k = exponentOf(x, bits);
  const f = fractionOf(bits);
  const s = div(f, add(f, both(2)));
  const z = mul(s, s);
  const z2 = mul(z, z);
  const low = plusTimes(
    line(z, 0.666666666666667, 0.3999999999989945),
    line(z, 0.28571428626001427, 0.22222211130560726),
    z2,
  );
  const high = plusTimes(line(z, 0.18182889433757515, 0.15331711346672997), both(0.14616576421644387), z2);
  const series = mul(z, plusTimes(low, high, mul(z2, z2)));
  const small = sub(mul(k, both(LN2_LOW)), mul(s, sub(f, series)));
  return withLogLimits(x, plusTimes(add(f, small), k, both(LN2_HIGH)));
}

/** The first `bits` bits of x. Products of such heads are exact, which stands in for a wider type. */
function head(x: v128, bits: i32): v128 {
  return v128.and(x, i64x2.splat((<i64>-1) << (MANTISSA_BITS + 1 - bits)));
}

/** e^(y·log x) for x ≥ 0. The product can reach 709, so log x needs ten more bits than a double has. */
function powOfPositive(x: v128, y: v128): v128 {
  const bits = offsetBits(x);
  const k = exponentOf(x, bits);
  const f = fractionOf(bits);

  // log(1 + f) = 2·atanh(s) + 2·atanh(d), where s is short enough for an exact cube, and d makes up for that.
  const s = head(div(f, add(f, both(2))), 17);
  const twiceS = add(s, s);
  const fHead = head(f, 26);
  const missed = sub(sub(sub(f, twiceS), mul(s, fHead)), mul(s, sub(f, fHead)));
  const d = div(missed, sub(add(f, both(2)), mul(s, f)));

  // 2·atanh(s) = 2s + ⅔s³ + s⁵·(⅖ + …)
  const z = mul(s, s);
  const twiceCube = mul(twiceS, z);
  const cubic = head(mul(twiceCube, both(1.0 / 3)), 26);
  const cubicTail = mul(sub(twiceCube, mul(cubic, both(3))), both(1.0 / 3));
  const z2 = mul(z, z);
  const low = plusTimes(line(z, 0.4, 0.28571428571429364), line(z, 0.22222222221655907, 0.181818183353876), z2);
  const high = plusTimes(
    line(z, 0.15384594963074136, 0.13334804663624336),
    line(z, 0.11706237148816372, 0.11723170160799075),
    z2,
  );
  const series = mul(mul(s, z2), plusTimes(low, high, mul(z2, z2)));
  const small = add(plusTimes(cubicTail, k, both(LN2_LOW)), plusTimes(series, d, line(mul(d, d), 2, 2.0 / 3)));

  const large = mul(k, both(LN2_HIGH));
  const logHead = head(add(add(large, twiceS), add(cubic, small)), 26);
  const logTail = add(add(add(sub(large, logHead), twiceS), cubic), small);

  const yHead = head(y, 26);
  const exact = mul(yHead, logHead);
  const rest = plusTimes(mul(sub(y, yHead), logHead), y, logTail);
  const product = mul(y, withLogLimits(x, add(logHead, logTail)));
  const inRange = f64x2.lt(f64x2.abs(product), both(EXP_LIMIT));
  return inline.always(expOfSum(product, v128.and(inRange, add(sub(exact, product), rest))));
}

/** As JavaScript's `**`. */
export function pow(x: v128, y: v128): v128 {
  const size = inline.always(powOfPositive(f64x2.abs(x), y));
  const whole = f64x2.eq(y, f64x2.floor(y));
  const half = mul(y, both(0.5));
  const odd = v128.and(whole, f64x2.ne(half, f64x2.floor(half)));
  const complex = v128.andnot(v128.and(f64x2.lt(x, both(0)), f64x2.gt(x, both(-Infinity))), whole);
  const signed = v128.or(v128.or(size, v128.and(odd, signBit(x))), complex);
  return choose(f64x2.eq(y, both(0)), both(1), signed);
}
