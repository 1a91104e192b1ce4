// exp, log and pow on two doubles at once, with no branch and no table.
//
// Each reduces its argument to a short range, where a polynomial (a Chebyshev fit to the rest of the Taylor series)
// is exact to the last bit. The polynomials are summed in Estrin's order, whose halves do not wait for each other.
import { add, both, choose, div, line, mul, plusTimes, ROUNDER, signBit, sub } from "./lanes";

/** ln 2 in two parts. The first has 32 bits, so its product with an exponent is exact. */
const LN2_HIGH: f64 = 0.6931471806019545;
const LN2_LOW: f64 = -4.2009150726810846e-11;

const MANTISSA_BITS = 52;
/** Past this, e^x is 0 or infinite. */
const EXP_LIMIT: f64 = 750;
/** Within this, e^x is a normal number. */
export const EXP_NORMAL_LIMIT: f64 = 708;

/** e^r for |r| ≤ ln 2 / 2. */
function expNearZero(r: v128): v128 {
  const r2 = mul(r, r);
  const r4 = mul(r2, r2);
  const low = plusTimes(
    line(r, 0.5000000000000001, 0.16666666666666669),
    line(r, 0.04166666666662404, 0.008333333333330055),
    r2,
  );
  const middle = plusTimes(
    line(r, 0.0013888888917258759, 0.00019841269863088255),
    line(r, 2.4801521225986432e-5, 2.7557268406190795e-6),
    r2,
  );
  const high = line(r, 2.7620121717381933e-7, 2.5100411082014903e-8);
  return add(both(1), plusTimes(r, plusTimes(low, plusTimes(middle, high, r4), r4), r2));
}

/** ROUNDER + k, for the k that brings x − k·ln 2 nearest to 0. */
function doublingsIn(x: v128): v128 {
  return line(x, ROUNDER, Math.LOG2E);
}

function withoutDoublings(x: v128, doublings: v128): v128 {
  const k = sub(doublings, both(ROUNDER));
  return sub(sub(x, mul(k, both(LN2_HIGH))), mul(k, both(LN2_LOW)));
}

/** e^x for |x| ≤ EXP_NORMAL_LIMIT, where k can simply be added to the exponent. */
export function expOfModest(x: v128): v128 {
  const doublings = doublingsIn(x);
  return i64x2.add(inline.always(expNearZero(withoutDoublings(x, doublings))), i64x2.shl(doublings, MANTISSA_BITS));
}

/** e^(x + tail) for any x and a tiny tail. 2^k comes as two factors, so that it overflows and underflows correctly. */
function expOfSum(x: v128, tail: v128): v128 {
  const clamped = f64x2.pmax(f64x2.pmin(x, both(EXP_LIMIT)), both(-EXP_LIMIT));
  const doublings = doublingsIn(clamped);
  const half = i64x2.shr_u(doublings, 1);
  const first = i64x2.add(both(1), i64x2.shl(half, MANTISSA_BITS));
  const second = i64x2.add(both(1), i64x2.shl(i64x2.sub(doublings, half), MANTISSA_BITS));
  return mul(mul(inline.always(expNearZero(add(withoutDoublings(clamped, doublings), tail))), first), second);
}

export function exp(x: v128): v128 {
  return inline.always(expOfSum(x, both(0)));
}

/** Subnormal numbers are first multiplied by 2 to this power. */
const SUBNORMAL_BOOST = 54;
const EXPONENT_BIAS = 1023;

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

  const large = plusTimes(twiceS, k, both(LN2_HIGH));
  const logHead = head(add(add(large, cubic), small), 26);
  const logTail = add(add(sub(large, logHead), cubic), small);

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
