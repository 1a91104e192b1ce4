// An expression as a graph of the kernel's operations, simplified as it is built: constants are folded, what is
// written twice is computed once, and small powers become products.
import { kernel } from "./kernel.js";
import { type Operation, opcodeOf } from "./operations.js";

/** `id` counts up in the order of making, so a node's operands have lower ids than it has. */
export type Node = { readonly id: number } & (
  | { readonly kind: "constant"; readonly value: number }
  | { readonly kind: "variable"; readonly axis: number }
  | { readonly kind: Operation; readonly a: Node; readonly b: Node }
);

/** Each multiplication can add half an ulp, so higher powers go to `pow`. */
const MAX_MULTIPLIED_EXPONENT = 8;

/** Whether dividing by `value` is exactly multiplying by its inverse, which is four times as fast. */
function isPowerOfTwo(value: number): boolean {
  const whole = Math.max(Math.abs(value), 1 / Math.abs(value));
  return whole === (whole & -whole) && (value * 2 ** 30) % 1 === 0;
}

export class Graph {
  readonly nodes: Node[] = [];
  readonly #byKey = new Map<string, Node>();

  #intern(key: string, fresh: Node): Node {
    const known = this.#byKey.get(key);
    if (known) return known;
    this.#byKey.set(key, fresh);
    this.nodes.push(fresh);
    return fresh;
  }

  constant(value: number): Node {
    return this.#intern(Object.is(value, -0) ? "-0" : `${value}`, { id: this.nodes.length, kind: "constant", value });
  }

  variable(axis: number): Node {
    return this.#intern(`axis ${axis}`, { id: this.nodes.length, kind: "variable", axis });
  }

  /** An operation with one operand ignores `b`. */
  apply(operation: Operation, a: Node, b = a): Node {
    if (a.kind === "constant" && b.kind === "constant") {
      return this.constant(kernel.use(({ applyOperation }) => applyOperation(opcodeOf(operation), a.value, b.value)));
    }
    return (
      this.#cheaper(operation, a, b) ??
      this.#intern(`${operation} ${a.id} ${b.id}`, { id: this.nodes.length, kind: operation, a, b })
    );
  }

  #cheaper(operation: Operation, a: Node, b: Node): Node | null {
    if (operation === "multiply" && a === b) return this.apply("square", a);
    if (operation === "add" && b.kind === "square") return this.apply("squareAdd", b.a, a);
    if (operation === "add" && a.kind === "square") return this.apply("squareAdd", a.a, b);
    if (operation === "divide" && b.kind === "constant" && isPowerOfTwo(b.value)) {
      return this.apply("multiply", a, this.constant(1 / b.value));
    }
    if (operation === "pow" && a.kind === "constant" && a.value === Math.E) return this.apply("exp", b);
    if (operation === "pow" && b.kind === "constant" && Math.abs(b.value) <= MAX_MULTIPLIED_EXPONENT) {
      return Number.isInteger(2 * b.value) ? this.#smallPower(a, b.value) : null;
    }
    return null;
  }

  /** For a whole exponent, or a whole one and a half. */
  #smallPower(base: Node, exponent: number): Node {
    if (exponent < 0) return this.apply("divide", this.constant(1), this.#smallPower(base, -exponent));
    if (exponent === 0) return this.constant(1);
    if (exponent === 0.5) return this.apply("sqrt", base);
    if (exponent === 1) return base;
    if (exponent % 2 === 0) return this.apply("square", this.#smallPower(base, exponent / 2));
    const last = exponent % 1 || 1;
    return this.apply("multiply", this.#smallPower(base, exponent - last), this.#smallPower(base, last));
  }

  choose(condition: Node, ifTrue: Node, ifFalse: Node): Node {
    const taken = this.apply("when", condition, ifTrue);
    if (ifFalse.kind === "constant" && ifFalse.value === 0) return taken;
    return this.apply("add", taken, this.apply("unless", condition, ifFalse));
  }
}
