// The rule logic of every engine. A vector holds one bit of 128 cells, so each gate below decides 128 cells at once.
//
// The input is the sum of each of three rows of three cells, in two bits: "ones" and "twos". Their total counts the
// cell itself. Two of the rows, "upper" and "lower", are the same for two cells on top of each other; the gates on those
// alone are written first, and the compiler computes them once for both cells.

const CONWAY_BIRTH = 1 << 3;
const CONWAY_SURVIVAL = (1 << 2) | (1 << 3);

/** Half of the total, rounded down, is 0 to 4. Any rule is an exclusive or of one term for each of these. */
const TERMS = 5;

/** The eight functions of (alive, odd) that give 0 for (0, 0). `Rule.any` writes them afresh for each vector. */
const FUNCTIONS = memory.data(8 * 16, 16);
/** For each term, the address of its function, and a vector that inverts it or not. */
const TERM_FUNCTIONS = memory.data(TERMS * 4, 4);
const TERM_INVERSIONS = memory.data(TERMS * 16, 16);

export let isConway = true;

/** The next state for half the total, as a truth table with bit `alive + 2 * odd`. */
function truthTable(birth: i32, survival: i32, half: i32): i32 {
  const fromDead = birth >> (2 * half);
  const fromAlive = (survival << 1) >> (2 * half);
  return (fromDead & 1) | ((fromAlive & 1) << 1) | ((fromDead & 2) << 1) | ((fromAlive & 2) << 2);
}

/** Bit n of `birth` and of `survival` stands for n neighbours. */
export function setRule(birth: i32, survival: i32): void {
  isConway = birth === CONWAY_BIRTH && survival === CONWAY_SURVIVAL;
  for (let term = 0; term < TERMS; term++) {
    // The algebraic normal form: a term counts wherever its bits are set, so it cancels the terms of its subsets.
    let table = 0;
    for (let half = 0; half <= term; half++) if ((half & term) === half) table ^= truthTable(birth, survival, half);
    const inversion = -(table & 1);
    store<usize>(TERM_FUNCTIONS + term * 4, FUNCTIONS + (((table ^ inversion) & 15) >> 1) * 16);
    v128.store(TERM_INVERSIONS + term * 16, i32x4.splat(inversion));
  }
}

export class Rule {
  /** The low bit of a + b + c. */
  @inline static sum(a: v128, b: v128, c: v128): v128 {
    return v128.xor(v128.xor(a, b), c);
  }

  /** The high bit of a + b + c. */
  @inline static majority(a: v128, b: v128, c: v128): v128 {
    return v128.or(v128.and(a, b), v128.and(v128.xor(a, b), c));
  }

  /** B3/S23 in 9 gates and 6 shared ones: half the total, rounded up, is 2, and the cell lives or the total is odd. */
  @inline static conway(
    alive: v128,
    upperOnes: v128,
    upperTwos: v128,
    lowerOnes: v128,
    lowerTwos: v128,
    outerOnes: v128,
    outerTwos: v128,
  ): v128 {
    const pairOnes = v128.xor(upperOnes, lowerOnes);
    const pairCarry = v128.and(upperOnes, lowerOnes);
    const pairHalfIsOdd = Rule.sum(upperTwos, lowerTwos, pairCarry);
    const pairHalfIs1Or2 = v128.or(v128.xor(upperTwos, lowerTwos), v128.xor(upperTwos, pairCarry));

    const roundsUp = v128.or(pairOnes, outerOnes);
    const halfIsOdd = Rule.sum(pairHalfIsOdd, outerTwos, roundsUp);
    const halfIs2 = v128.andnot(v128.xor(pairHalfIs1Or2, v128.and(outerTwos, roundsUp)), halfIsOdd);
    return v128.and(halfIs2, v128.or(alive, v128.xor(pairOnes, outerOnes)));
  }

  /** Any rule. It picks its terms by address, which takes a third of the gates that masks would. */
  @inline static any(
    alive: v128,
    upperOnes: v128,
    upperTwos: v128,
    lowerOnes: v128,
    lowerTwos: v128,
    outerOnes: v128,
    outerTwos: v128,
  ): v128 {
    const pairOnes = v128.xor(upperOnes, lowerOnes);
    const pairCarry = v128.and(upperOnes, lowerOnes);
    const pairTwos = Rule.sum(upperTwos, lowerTwos, pairCarry);
    const pairFours = Rule.majority(upperTwos, lowerTwos, pairCarry);

    const odd = v128.xor(pairOnes, outerOnes);
    v128.store(FUNCTIONS, v128.andnot(alive, odd), 0b001 * 16);
    v128.store(FUNCTIONS, v128.andnot(odd, alive), 0b010 * 16);
    v128.store(FUNCTIONS, v128.xor(alive, odd), 0b011 * 16);
    v128.store(FUNCTIONS, v128.and(alive, odd), 0b100 * 16);
    v128.store(FUNCTIONS, alive, 0b101 * 16);
    v128.store(FUNCTIONS, odd, 0b110 * 16);
    v128.store(FUNCTIONS, v128.or(alive, odd), 0b111 * 16);

    const onesCarry = v128.and(pairOnes, outerOnes);
    const twos = Rule.sum(pairTwos, outerTwos, onesCarry);
    const twosCarry = Rule.majority(pairTwos, outerTwos, onesCarry);
    const fours = v128.xor(pairFours, twosCarry);
    const eights = v128.and(pairFours, twosCarry);
    return Rule.sum(
      v128.xor(Rule.term(0), v128.and(twos, Rule.term(1))),
      v128.and(fours, v128.xor(Rule.term(2), v128.and(twos, Rule.term(3)))),
      v128.and(eights, Rule.term(4)),
    );
  }

  @inline private static term(index: usize): v128 {
    return v128.xor(v128.load(load<usize>(TERM_FUNCTIONS + index * 4)), v128.load(TERM_INVERSIONS + index * 16));
  }
}
