// What each instruction does to two points. They are classes because a loop that is generic in one gets it inlined.
import { exp, expOfModest, log, pow } from "./exponential";
import { add, both, div, mul, sub } from "./lanes";
import { atan, cos, cosOfAcute, sin, sinOfAcute } from "./trigonometry";

/** As in JavaScript, all is true but 0 and NaN. */
function isTrue(x: v128): v128 {
  return f64x2.gt(f64x2.abs(x), both(0));
}

function oneIf(mask: v128): v128 {
  return v128.and(mask, both(1));
}

export class Copy {
  @inline apply(a: v128, _: v128): v128 {
    return a;
  }
}

export class Add {
  @inline apply(a: v128, b: v128): v128 {
    return add(a, b);
  }
}

export class Subtract {
  @inline apply(a: v128, b: v128): v128 {
    return sub(a, b);
  }
}

export class Multiply {
  @inline apply(a: v128, b: v128): v128 {
    return mul(a, b);
  }
}

export class Divide {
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

export class SquareAdd {
  @inline apply(a: v128, b: v128): v128 {
    return add(mul(a, a), b);
  }
}

export class Sqrt {
  @inline apply(a: v128, _: v128): v128 {
    return f64x2.sqrt(a);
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

export class Min {
  @inline apply(a: v128, b: v128): v128 {
    return f64x2.min(a, b);
  }
}

export class Max {
  @inline apply(a: v128, b: v128): v128 {
    return f64x2.max(a, b);
  }
}

export class Less {
  @inline apply(a: v128, b: v128): v128 {
    return oneIf(f64x2.lt(a, b));
  }
}

export class LessOrEqual {
  @inline apply(a: v128, b: v128): v128 {
    return oneIf(f64x2.le(a, b));
  }
}

export class Equal {
  @inline apply(a: v128, b: v128): v128 {
    return oneIf(f64x2.eq(a, b));
  }
}

export class Not {
  @inline apply(a: v128, _: v128): v128 {
    return v128.andnot(both(1), isTrue(a));
  }
}

export class And {
  @inline apply(a: v128, b: v128): v128 {
    return oneIf(v128.and(isTrue(a), isTrue(b)));
  }
}

export class Or {
  @inline apply(a: v128, b: v128): v128 {
    return oneIf(v128.or(isTrue(a), isTrue(b)));
  }
}

/** b where a is true, else 0. A mask, so that a NaN in the branch not taken goes away. */
export class When {
  @inline apply(a: v128, b: v128): v128 {
    return v128.and(b, isTrue(a));
  }
}

export class Unless {
  @inline apply(a: v128, b: v128): v128 {
    return v128.andnot(b, isTrue(a));
  }
}

/** Keeps 0 and 1, and turns all else into NaN. */
export class Indicator {
  @inline apply(a: v128, _: v128): v128 {
    return v128.or(a, v128.and(f64x2.ne(a, both(0)), f64x2.ne(a, both(1))));
  }
}

export class Exp {
  @inline apply(a: v128, _: v128): v128 {
    return inline.always(exp(a));
  }
}

export class ExpOfModest {
  @inline apply(a: v128, _: v128): v128 {
    return inline.always(expOfModest(a));
  }
}

export class Log {
  @inline apply(a: v128, _: v128): v128 {
    return inline.always(log(a));
  }
}

export class Pow {
  @inline apply(a: v128, b: v128): v128 {
    return inline.always(pow(a, b));
  }
}

export class Sin {
  @inline apply(a: v128, _: v128): v128 {
    return inline.always(sin(a));
  }
}

export class SinOfAcute {
  @inline apply(a: v128, _: v128): v128 {
    return inline.always(sinOfAcute(a));
  }
}

export class Cos {
  @inline apply(a: v128, _: v128): v128 {
    return inline.always(cos(a));
  }
}

export class CosOfAcute {
  @inline apply(a: v128, _: v128): v128 {
    return inline.always(cosOfAcute(a));
  }
}

export class Atan {
  @inline apply(a: v128, _: v128): v128 {
    return inline.always(atan(a));
  }
}
