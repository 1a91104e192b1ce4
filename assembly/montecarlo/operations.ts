// What each instruction does to two points. They are classes because a loop that is generic in one gets it inlined.
import { exp, expOfModest, log, pow } from "./exponential";
import { add, both, div, mul, sub } from "./lanes";
import { atan, cosOfModest, cosOfSmall, sinOfModest, sinOfSmall } from "./trigonometry";

/** As in JavaScript, all is true but 0 and NaN. */
function isTrue(x: v128): v128 {
  return f64x2.gt(f64x2.abs(x), both(0));
}

function oneIf(mask: v128): v128 {
  return v128.and(mask, both(1));
}

/** Marks the operations that read their second operand. */
export class Binary {}

export class Add extends Binary {
  @inline apply(a: v128, b: v128): v128 {
    return add(a, b);
  }
}

export class Subtract extends Binary {
  @inline apply(a: v128, b: v128): v128 {
    return sub(a, b);
  }
}

export class Multiply extends Binary {
  @inline apply(a: v128, b: v128): v128 {
    return mul(a, b);
  }
}

export class Divide extends Binary {
  @inline apply(a: v128, b: v128): v128 {
    return div(a, b);
  }
}

export class Negate {
  @inline apply(a: v128, _: v128): v128 {
    return f64x2.neg(a);
  }
}

export class Square {
  @inline apply(a: v128, _: v128): v128 {
    return mul(a, a);
  }
}

export class SquareAdd extends Binary {
  @inline apply(a: v128, b: v128): v128 {
    return add(mul(a, a), b);
  }
}

export class SumOfSquares extends Binary {
  @inline apply(a: v128, b: v128): v128 {
    return add(mul(a, a), mul(b, b));
  }
}

export class Sqrt {
  @inline apply(a: v128, _: v128): v128 {
    return f64x2.sqrt(a);
  }
}

/** `a ** 0.5`, which differs from the square root at −0 and −∞. */
export class HalfPower {
  @inline apply(a: v128, _: v128): v128 {
    const complex = v128.and(f64x2.lt(a, both(0)), f64x2.gt(a, both(-Infinity)));
    return v128.or(f64x2.sqrt(f64x2.abs(a)), complex);
  }
}

export class Abs {
  @inline apply(a: v128, _: v128): v128 {
    return f64x2.abs(a);
  }
}

export class Floor {
  @inline apply(a: v128, _: v128): v128 {
    return f64x2.floor(a);
  }
}

export class Min extends Binary {
  @inline apply(a: v128, b: v128): v128 {
    return f64x2.min(a, b);
  }
}

export class Max extends Binary {
  @inline apply(a: v128, b: v128): v128 {
    return f64x2.max(a, b);
  }
}

export class Less extends Binary {
  @inline apply(a: v128, b: v128): v128 {
    return oneIf(f64x2.lt(a, b));
  }
}

export class LessOrEqual extends Binary {
  @inline apply(a: v128, b: v128): v128 {
    return oneIf(f64x2.le(a, b));
  }
}

export class Equal extends Binary {
  @inline apply(a: v128, b: v128): v128 {
    return oneIf(f64x2.eq(a, b));
  }
}

export class Not {
  @inline apply(a: v128, _: v128): v128 {
    return v128.andnot(both(1), isTrue(a));
  }
}

export class And extends Binary {
  @inline apply(a: v128, b: v128): v128 {
    return oneIf(v128.and(isTrue(a), isTrue(b)));
  }
}

export class Or extends Binary {
  @inline apply(a: v128, b: v128): v128 {
    return oneIf(v128.or(isTrue(a), isTrue(b)));
  }
}

/** b where a is true, else 0. A mask, so that a NaN in the branch not taken goes away. */
export class When extends Binary {
  @inline apply(a: v128, b: v128): v128 {
    return v128.and(b, isTrue(a));
  }
}

export class Unless extends Binary {
  @inline apply(a: v128, b: v128): v128 {
    return v128.andnot(b, isTrue(a));
  }
}

/** Joins a `When` and its `Unless`. One of them is all zero bits; adding it would turn −0 into 0. */
export class Either extends Binary {
  @inline apply(a: v128, b: v128): v128 {
    return v128.or(a, b);
  }
}

/** Keeps 0 and 1, and turns all else into NaN. */
export class Indicator {
  @inline apply(a: v128, _: v128): v128 {
    return v128.or(a, v128.and(f64x2.ne(a, both(0)), f64x2.ne(a, both(1))));
  }
}

export class Pow extends Binary {
  @inline apply(a: v128, b: v128): v128 {
    return inline.always(pow(a, b));
  }
}

// The other elementary functions multiply by their second operand. Integrands are mostly products, and this saves a sweep.

export class Exp extends Binary {
  @inline apply(a: v128, b: v128): v128 {
    return mul(inline.always(exp(a)), b);
  }
}

export class ExpOfModest extends Binary {
  @inline apply(a: v128, b: v128): v128 {
    return mul(inline.always(expOfModest(a)), b);
  }
}

export class ExpOfNegated extends Binary {
  @inline apply(a: v128, b: v128): v128 {
    return mul(inline.always(expOfModest(f64x2.neg(a))), b);
  }
}

export class Log extends Binary {
  @inline apply(a: v128, b: v128): v128 {
    return mul(inline.always(log(a)), b);
  }
}

export class SinOfModest extends Binary {
  @inline apply(a: v128, b: v128): v128 {
    return mul(inline.always(sinOfModest(a)), b);
  }
}

export class SinOfSmall extends Binary {
  @inline apply(a: v128, b: v128): v128 {
    return mul(inline.always(sinOfSmall(a)), b);
  }
}

export class CosOfModest extends Binary {
  @inline apply(a: v128, b: v128): v128 {
    return mul(inline.always(cosOfModest(a)), b);
  }
}

export class CosOfSmall extends Binary {
  @inline apply(a: v128, b: v128): v128 {
    return mul(inline.always(cosOfSmall(a)), b);
  }
}

export class Atan extends Binary {
  @inline apply(a: v128, b: v128): v128 {
    return mul(inline.always(atan(a)), b);
  }
}
