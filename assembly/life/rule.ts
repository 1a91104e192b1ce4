// The rule logic of every engine. A vector holds one bit of 128 cells, so each gate below decides 128 cells at once.
//
// The input is the sum of each of three rows of three cells, in two bits: "ones" and "twos". Their total counts the
// cell itself. Two of the rows, "upper" and "lower", are the same for two cells on top of each other; the gates on
// those alone are written first, and the compiler computes them once for both cells.

const CONWAY_BIRTH = 1 << 3;
const CONWAY_SURVIVAL = (1 << 2) | (1 << 3);

/** A rule is an exclusive or of one term for each total up to 8. A total of 9 makes do with those of 1 and 8. */
const TERMS = 9;

/** The four functions of a cell: 0, dead, alive and 1. `AnyRule` writes the middle two afresh for each vector. */
const FUNCTIONS = memory.data(4 * 16, 16);
/** For each term, the address of its function. */
const TERM_FUNCTIONS = memory.data(TERMS * 4, 4);

export let isConway = true;

/** Bit n of `birth` and of `survival` stands for n neighbours. */
export function setRule(birth: i32, survival: i32): void {
  isConway = birth === CONWAY_BIRTH && survival === CONWAY_SURVIVAL;
  if (isConway) return;
  // By total, a live cell's rule is one bit higher. It never has a total of 0, so that bit is free to put 9 right.
  const fromAlive = (survival << 1) | ((survival ^ (survival >> 7) ^ (survival >> 8)) & 1);
  v128.store(FUNCTIONS, i32x4.splat(-1), 3 * 16);
  for (let term = 0; term < TERMS; term++) {
    // The algebraic normal form: a term counts wherever its bits are set, so it cancels the terms of its subsets.
    let table = 0;
    for (let total = 0; total <= term; total++) {
      if ((total & term) === total) table ^= ((birth >> total) & 1) | (((fromAlive >> total) & 1) << 1);
    }
    store<usize>(TERM_FUNCTIONS + term * 4, FUNCTIONS + table * 16);
  }
}

export class Adder {
  /** The low bit of a + b + c. */
  @inline static sum(a: v128, b: v128, c: v128): v128 {
    return v128.xor(v128.xor(a, b), c);
  }

  /** The high bit of a + b + c. */
  @inline static majority(a: v128, b: v128, c: v128): v128 {
    return v128.or(v128.and(a, b), v128.and(v128.xor(a, b), c));
  }
}

/** B3/S23 in 9 gates and 6 shared ones: half the total, rounded up, is 2, and the cell lives or the total is odd. */
@unmanaged
export class Conway {
  @inline next(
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
    const pairHalfIsOdd = Adder.sum(upperTwos, lowerTwos, pairCarry);
    const pairHalfIs1Or2 = v128.or(v128.xor(upperTwos, lowerTwos), v128.xor(upperTwos, pairCarry));

    const roundsUp = v128.or(pairOnes, outerOnes);
    const halfIsOdd = Adder.sum(pairHalfIsOdd, outerTwos, roundsUp);
    const halfIs2 = v128.andnot(v128.xor(pairHalfIs1Or2, v128.and(outerTwos, roundsUp)), halfIsOdd);
    return v128.and(halfIs2, v128.or(alive, v128.xor(pairOnes, outerOnes)));
  }
}

/** Any rule. It picks its terms by address, which takes half the gates that masks would. */
@unmanaged
export class AnyRule {
  @inline next(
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
    const pairTwos = Adder.sum(upperTwos, lowerTwos, pairCarry);
    const pairFours = Adder.majority(upperTwos, lowerTwos, pairCarry);

    const ones = v128.xor(pairOnes, outerOnes);
    const onesCarry = v128.and(pairOnes, outerOnes);
    const twos = Adder.sum(pairTwos, outerTwos, onesCarry);
    const twosCarry = Adder.majority(pairTwos, outerTwos, onesCarry);
    const fours = v128.xor(pairFours, twosCarry);
    const eights = v128.and(pairFours, twosCarry);

    v128.store(FUNCTIONS, v128.not(alive), 1 * 16);
    v128.store(FUNCTIONS, alive, 2 * 16);
    return Adder.sum(
      AnyRule.fourTerms(0, ones, twos),
      v128.and(fours, AnyRule.fourTerms(4, ones, twos)),
      v128.and(eights, AnyRule.term(8)),
    );
  }

  @inline private static fourTerms(first: usize, ones: v128, twos: v128): v128 {
    const low = v128.xor(AnyRule.term(first), v128.and(ones, AnyRule.term(first + 1)));
    const high = v128.xor(AnyRule.term(first + 2), v128.and(ones, AnyRule.term(first + 3)));
    return v128.xor(low, v128.and(twos, high));
  }

  @inline private static term(index: usize): v128 {
    return v128.load(load<usize>(TERM_FUNCTIONS + index * 4));
  }
}
