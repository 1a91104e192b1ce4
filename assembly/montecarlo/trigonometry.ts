// sin, cos and atan on two doubles at once, with no branch.
//
// Beyond small angles, a table has the sine and cosine of the nearest of 512 steps round the circle, and two terms of
// each series bridge the rest. Steps are taken off in three parts (Cody and Waite), which keeps the result accurate
// even next to a zero.
import { add, both, div, line, mul, plusTimes, ROUNDER, signBit, sub } from "./lanes";

/** Fewer would need longer series; more would crowd the rows out of the L1 cache. */
const STEPS: u32 = 512;
const QUARTER_TURN: u32 = STEPS / 4;

/**
 * 2π / STEPS. The first part has 29 bits, so its product with any count of steps is exact.
 * The second has 36, so its product is exact at the quarter turns, where the zeros are.
 */
const STEP_HIGH: f64 = (2 * 3.141592651605606) / STEPS;
const STEP_MIDDLE: f64 = (2 * 1.9841871593570364e-9) / STEPS;
const STEP_LOW: f64 = (2 * 4.044532497591901e-21) / STEPS;

/** The sine and the cosine of each step, side by side. */
const CIRCLE = memory.data(<i32>STEPS * 16, 16);
let hasCircle = false;

/** The largest angle that `sinOfModest` and `cosOfModest` take. */
export const MODEST_ANGLE: f64 = 131072;

/** The sine of −0 is −0, but a sum of zeros forgets their signs. */
function keepingZeroSign(sine: v128, x: v128): v128 {
  return v128.or(sine, v128.and(x, f64x2.eq(x, both(0))));
}

/** For |x| ≤ 1. */
export function sinOfSmall(x: v128): v128 {
  const z = mul(x, x);
  const z2 = mul(z, z);
  const high = plusTimes(line(z, -2.50520992421801e-8, 1.6057701655288743e-10), both(-7.549361985639499e-13), z2);
  const middle = plusTimes(line(z, -0.0001984126984121654, 2.755731919199846e-6), high, z2);
  const sine = plusTimes(x, plusTimes(line(z, -0.16666666666666666, 0.0083333333333333), middle, z2), mul(x, z));
  return keepingZeroSign(sine, x);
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

function entryOf(step: u32): usize {
  return CIRCLE + (step % STEPS) * 16;
}

function storeInEachQuarter(step: u32, sine: f64, cosine: f64): void {
  v128.store(entryOf(step), f64x2(sine, cosine));
  v128.store(entryOf(step + QUARTER_TURN), f64x2(cosine, -sine));
  v128.store(entryOf(step + 2 * QUARTER_TURN), f64x2(-sine, -cosine));
  v128.store(entryOf(step + 3 * QUARTER_TURN), f64x2(-cosine, sine));
}

/** Fills the table from its first eighth, on first use. `sinOfModest` and `cosOfModest` need it. */
export function prepareCircle(): void {
  if (hasCircle) return;
  hasCircle = true;
  for (let step: u32 = 0; step <= QUARTER_TURN / 2; step++) {
    const angle = both(step * STEP_HIGH + step * STEP_MIDDLE);
    const sine = f64x2.extract_lane(sinOfSmall(angle), 0);
    const cosine = f64x2.extract_lane(cosOfSmall(angle), 0);
    storeInEachQuarter(step, sine, cosine);
    storeInEachQuarter(QUARTER_TURN - step, cosine, sine);
  }
}

/** The sine of x and so many steps: sin(a + r) = sin a · cos r + cos a · sin r. */
function sinAhead(x: v128, stepsAhead: u32): v128 {
  const rounder = ROUNDER + stepsAhead;
  const rounded = line(x, rounder, STEPS / (2 * Math.PI));
  const first = v128.load(entryOf(i32x4.extract_lane(rounded, 0)));
  const second = v128.load(entryOf(i32x4.extract_lane(rounded, 2)));
  const sine = v128.shuffle<f64>(first, second, 0, 2);
  const cosine = v128.shuffle<f64>(first, second, 1, 3);

  const k = sub(rounded, both(rounder));
  const r = sub(sub(sub(x, mul(k, both(STEP_HIGH))), mul(k, both(STEP_MIDDLE))), mul(k, both(STEP_LOW)));
  const z = mul(r, r);
  const rise = mul(cosine, r);
  const bend = plusTimes(mul(sine, line(z, -1.0 / 2, 1.0 / 24)), rise, line(z, -1.0 / 6, 1.0 / 120));
  return add(sine, plusTimes(rise, bend, z));
}

export function sinOfModest(x: v128): v128 {
  return keepingZeroSign(inline.always(sinAhead(x, 0)), x);
}

export function cosOfModest(x: v128): v128 {
  return inline.always(sinAhead(x, QUARTER_TURN));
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
