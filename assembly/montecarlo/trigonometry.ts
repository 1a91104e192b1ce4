// sin, cos and atan on two doubles at once, with no branch and no table.
//
// Beyond small angles, sine and cosine share one polynomial, for the sine from −π/2 to π/2, so both lanes
// always take the same one. Multiples of π are taken off in three parts (Cody and Waite), which keeps the result
// accurate even next to a zero.
import { add, both, div, line, mul, plusTimes, ROUNDER, signBit, sub } from "./lanes";

/** The first two parts have 36 bits, so their products with a multiple up to MODEST_ANGLE / π are exact. */
const PI_HIGH: f64 = 3.1415926535846666;
const PI_MIDDLE: f64 = 5.1266883031679116e-12;
const PI_LOW: f64 = 2.1125998133974855e-23;

/** The largest angle that `sinOfModest` and `cosOfModest` take. */
export const MODEST_ANGLE: f64 = 131072;

/** For |x| ≤ 1. */
export function sinOfSmall(x: v128): v128 {
  const z = mul(x, x);
  const z2 = mul(z, z);
  const high = plusTimes(line(z, -2.50520992421801e-8, 1.6057701655288743e-10), both(-7.549361985639499e-13), z2);
  const middle = plusTimes(line(z, -0.0001984126984121654, 2.755731919199846e-6), high, z2);
  return plusTimes(x, plusTimes(line(z, -0.16666666666666666, 0.0083333333333333), middle, z2), mul(x, z));
}

/** For |x| ≤ 1. */
export function cosOfSmall(x: v128): v128 {
  const z = mul(x, x);
  const z2 = mul(z, z);
  const high = line(z, 2.0874477489931094e-9, -1.1304603963346222e-11);
  const middle = plusTimes(line(z, 2.4801587247271022e-5, -2.755730369728112e-7), high, z2);
  const low = plusTimes(line(z, 0.0416666666666661, -0.0013888888888798385), middle, z2);
  return plusTimes(line(z, 1, -0.5), low, z2);
}

/** sin(x − multiple·π), negated where the integer in `rounded` is odd. */
function sinAfter(x: v128, multiple: v128, rounded: v128): v128 {
  const r = sub(sub(sub(x, mul(multiple, both(PI_HIGH))), mul(multiple, both(PI_MIDDLE))), mul(multiple, both(PI_LOW)));
  const z = mul(r, r);
  const z2 = mul(z, z);
  const low = plusTimes(
    line(z, -0.16666666666666666, 0.008333333333333316),
    line(z, -0.00019841269841254971, 2.7557319219162273e-6),
    z2,
  );
  const high = plusTimes(
    line(z, -2.5052107616873647e-8, 1.6058977304519656e-10),
    line(z, -7.643970043159376e-13, 2.731441604451164e-15),
    z2,
  );
  const sine = plusTimes(r, plusTimes(low, high, mul(z2, z2)), mul(r, z));
  // Rounding can give an ulp too much near ±1, which would make a NaN of sqrt(1 − sin(x)²).
  return v128.xor(f64x2.pmax(f64x2.pmin(sine, both(1)), both(-1)), i64x2.shl(rounded, 63));
}

export function sinOfModest(x: v128): v128 {
  const rounded = line(x, ROUNDER, 1 / Math.PI);
  return inline.always(sinAfter(x, sub(rounded, both(ROUNDER)), rounded));
}

/** cos x = ±sin(x − (k − ½)π) */
export function cosOfModest(x: v128): v128 {
  const rounded = add(line(x, 0.5, 1 / Math.PI), both(ROUNDER));
  return inline.always(sinAfter(x, sub(sub(rounded, both(ROUNDER)), both(0.5)), rounded));
}

/** atan |x| is that of |x|, or π/4 plus that of (|x| − 1) / (|x| + 1), or π/2 plus that of −1 / |x|. */
export function atan(x: v128): v128 {
  const size = f64x2.abs(x);
  const pastEighth = f64x2.gt(size, both(Math.SQRT2 - 1));
  const pastThreeEighths = f64x2.gt(size, both(Math.SQRT2 + 1));
  const sizeUnlessLarge = v128.andnot(size, pastThreeEighths);
  const numerator = sub(sizeUnlessLarge, v128.and(pastEighth, both(1)));
  const denominator = add(v128.and(pastEighth, size), v128.andnot(both(1), pastThreeEighths));
  const base = add(v128.and(pastEighth, both(Math.PI / 4)), v128.and(pastThreeEighths, both(Math.PI / 4)));

  const t = div(numerator, denominator);
  const z = mul(t, t);
  const z2 = mul(z, z);
  const z4 = mul(z2, z2);
  const low = plusTimes(
    line(z, -0.3333333333333333, 0.19999999999995519),
    line(z, -0.14285714284666184, 0.11111111015227572),
    z2,
  );
  const middle = plusTimes(
    line(z, -0.09090904576954117, 0.07692183163650894),
    line(z, -0.06664511064599371, 0.05858145587628202),
    z2,
  );
  const high = plusTimes(line(z, -0.050854323376990765, 0.0392311556198723), both(-0.01917627151752634), z2);
  const series = plusTimes(low, plusTimes(middle, high, z4), z4);
  return v128.xor(add(base, plusTimes(t, series, mul(t, z))), signBit(x));
}
