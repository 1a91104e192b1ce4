// An expression as a graph of the kernel's operations, simplified as it is built: constants are folded, what is
// written twice is computed once, small powers become products, and functions of bounded arguments take a shortcut.
import { kernel } from "./kernel.js";
import { type Operation, opcodeOf, SHORTCUTS, takesFactor } from "./operations.js";

interface NodeBase {
  /** Counts up in the order of making, so a node's operands have lower ids than it has. */
  readonly id: number;
  /** The value is never further from 0 than this. */
  readonly size: number;
}

export interface OperationNode extends NodeBase {
  kind: Operation;
  a: Node;
  b: Node;
}

export type Node =
  | (NodeBase & { readonly kind: "constant"; readonly value: number })
  | (NodeBase & { readonly kind: "variable"; readonly axis: number })
  | OperationNode;

export const isOperation = (node: Node): node is OperationNode => node.kind !== "constant" && node.kind !== "variable";

/** Each multiplication can add half an ulp, so higher powers go to `pow`. */
const MAX_MULTIPLIED_EXPONENT = 8;
/** None of those powers of this overflows. */
const MAX_SAFE_BASE = 1e38;

/** Whether dividing by `value` is exactly multiplying by its inverse, which is four times as fast. */
function isPowerOfTwo(value: number): boolean {
  const whole = Math.max(Math.abs(value), 1 / Math.abs(value));
  return whole === (whole & -whole) && (value * 2 ** 30) % 1 === 0;
}

function sizeOf(operation: Operation, a: Node, b: Node): number {
  switch (operation) {
    case "add":
    case "subtract":
      return a.size + b.size;
    case "multiply":
    case "square":
      return a.size * b.size;
    case "squareAdd":
      return a.size * a.size + b.size;
    case "sumOfSquares":
      return a.size * a.size + b.size * b.size;
    case "divide":
      return b.kind === "constant" ? a.size / b.size : Infinity;
    case "sqrt":
    case "halfPower":
      return Math.sqrt(a.size);
    case "negate":
    case "abs":
    case "min":
    case "max":
      return Math.max(a.size, b.size);
    default:
      return operation.startsWith("sin") || operation.startsWith("cos") ? 1 : Infinity;
  }
}

/** More than the longest expression can have, yet small enough for exact keys. */
const MAX_NODES = 2 ** 22;

const keyOf = (operation: Operation, a: Node, b: Node): number =>
  (opcodeOf(operation) * MAX_NODES + a.id) * MAX_NODES + b.id;

export class Graph {
  readonly nodes: Node[] = [];
  /** Constants by value, variables by axis, and operations by `keyOf`. Numbers are quicker keys than text. */
  readonly #constants = new Map<number | "-0", Node>();
  readonly #variables = new Map<number, Node>();
  readonly #operations = new Map<number, Node>();

  #add<Key>(known: Map<Key, Node>, key: Key, node: Node): Node {
    known.set(key, node);
    this.nodes.push(node);
    return node;
  }

  constant(value: number): Node {
    const key = Object.is(value, -0) ? "-0" : value;
    const id = this.nodes.length;
    return (
      this.#constants.get(key) ??
      this.#add(this.#constants, key, { id, size: Math.abs(value), kind: "constant", value })
    );
  }

  variable(axis: number, size: number): Node {
    const id = this.nodes.length;
    return this.#variables.get(axis) ?? this.#add(this.#variables, axis, { id, size, kind: "variable", axis });
  }

  #operation(kind: Operation, a: Node, b: Node): Node {
    const key = keyOf(kind, a, b);
    const id = this.nodes.length;
    return this.#operations.get(key) ?? this.#add(this.#operations, key, { id, size: sizeOf(kind, a, b), kind, a, b });
  }

  /** Leave out `b` for an operation with one operand. */
  apply(kind: Operation, a: Node, b = takesFactor(kind) ? this.constant(1) : a): Node {
    if (a.kind === "constant" && b.kind === "constant") {
      return this.constant(kernel.use(({ applyOperation }) => applyOperation(opcodeOf(kind), a.value, b.value)));
    }
    return this.#cheaper(kind, a, b) ?? this.#operation(kind, a, b);
  }

  #cheaper(operation: Operation, a: Node, b: Node): Node | null {
    if (operation === "multiply" && a === b) return this.apply("square", a);
    if (operation === "add" && b.kind === "square") return this.apply("squareAdd", b.a, a);
    if (operation === "add" && a.kind === "square") return this.apply("squareAdd", a.a, b);
    if (operation === "squareAdd" && b.kind === "square") return this.apply("sumOfSquares", a, b.a);
    if (operation === "expOfModest" && a.kind === "negate") return this.apply("expOfNegated", a.a);
    if (operation === "divide" && b.kind === "constant" && isPowerOfTwo(b.value)) {
      return this.apply("multiply", a, this.constant(1 / b.value));
    }
    if (operation === "pow" && a.kind === "constant" && a.value === Math.E) return this.apply("exp", b);
    if (operation === "pow" && b.kind === "constant" && Math.abs(b.value) <= MAX_MULTIPLIED_EXPONENT) {
      return Number.isInteger(2 * b.value) ? this.#smallPower(a, b.value) : null;
    }
    const shortcut = SHORTCUTS[operation]?.find(([, largest]) => a.size <= largest);
    return shortcut ? this.apply(shortcut[0], a) : null;
  }

  /** For a whole exponent, or a whole one and a half. */
  #smallPower(base: Node, exponent: number): Node {
    if (Number.isInteger(exponent)) return this.#wholePower(base, exponent);
    const root = this.apply("halfPower", base);
    if (exponent === 0.5) return root;
    // Such a power is never negative, not even that of −0 or −∞.
    const whole = this.#wholePower(this.apply("abs", base), Math.trunc(exponent));
    return this.apply(exponent < 0 ? "divide" : "multiply", whole, root);
  }

  #wholePower(base: Node, exponent: number): Node {
    if (exponent === 0) return this.constant(1);
    if (exponent === 1) return base;
    if (exponent < 0) {
      const inverse = (power: number): Node => this.apply("divide", this.constant(1), this.#wholePower(base, power));
      // A power can overflow where its inverse is not yet 0.
      const safe = exponent === -1 || base.size <= MAX_SAFE_BASE;
      return safe ? inverse(-exponent) : this.apply("divide", inverse(-exponent - 1), base);
    }
    if (exponent % 2 === 0) return this.apply("square", this.#wholePower(base, exponent / 2));
    return this.apply("multiply", this.#wholePower(base, exponent - 1), base);
  }

  /** A step whose value is that of a constant or a variable. */
  copy(node: Node): Node {
    return this.#operation("multiply", node, this.constant(1));
  }

  choose(condition: Node, ifTrue: Node, ifFalse: Node): Node {
    const taken = this.apply("when", condition, ifTrue);
    if (ifFalse.kind === "constant" && Object.is(ifFalse.value, 0)) return taken;
    return this.apply("either", taken, this.apply("unless", condition, ifFalse));
  }
}
