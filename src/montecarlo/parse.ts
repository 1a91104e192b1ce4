// Reads an expression into a Graph, by recursive descent. From loosest to tightest:
//   ?:    ||    &&    comparisons, which chain    + -    * /    unary - + !    ^ and **, from the right
import { describe } from "../core/checks.js";
import type { ParseError } from "../core/errors.js";
import { type Axis, reachOf } from "./box.js";
import type { Graph, Node } from "./graph.js";
import type { Operation } from "./operations.js";
import { errorAt, plainForm, type Token, tokenize } from "./tokens.js";

const MAX_LENGTH = 100_000;
const MAX_DEPTH = 256;

const CONSTANTS = new Map([
  ["pi", Math.PI],
  ["PI", Math.PI],
  ["Pi", Math.PI],
  ["π", Math.PI],
  ["e", Math.E],
  ["inf", Infinity],
  ["Inf", Infinity],
  ["infinity", Infinity],
  ["Infinity", Infinity],
  ["∞", Infinity],
]);

const FUNCTIONS = [
  "sqrt",
  "exp",
  "log",
  "ln",
  "sin",
  "cos",
  "tan",
  "atan",
  "abs",
  "min",
  "max",
  "floor",
  "pow",
] as const;
type FunctionName = (typeof FUNCTIONS)[number];

const isFunction = (name: string): name is FunctionName => FUNCTIONS.includes(name as FunctionName);

/** Operators that group from the left, loosest first. Comparisons come between `&&` and `+`. */
const LEVELS: readonly (ReadonlyMap<string, Operation> | "comparisons")[] = [
  new Map([["||", "or"]]),
  new Map([["&&", "and"]]),
  "comparisons",
  new Map([
    ["+", "add"],
    ["-", "subtract"],
  ]),
  new Map([
    ["*", "multiply"],
    ["/", "divide"],
  ]),
];
const COMPARISONS = ["<", "<=", ">", ">=", "==", "!="];

const ADVICE = new Map([
  ["=", "compare with <, <=, >, >=, == or !="],
  ["&", 'write && for "and"'],
  ["and", 'write && for "and"'],
  ["|", 'write || for "or", and abs(x) for |x|'],
  ["or", 'write || for "or"'],
  [",", "write decimals with a point"],
]);

class Parser {
  readonly #text: string;
  readonly #axes: readonly Axis[];
  readonly #variables: readonly string[];
  readonly #graph: Graph;
  readonly #tokens: Token[];
  #next = 0;
  #depth = 0;

  constructor(text: string, axes: readonly Axis[], graph: Graph) {
    this.#text = text;
    this.#axes = axes;
    this.#variables = axes.map(({ name }) => plainForm(name).plain);
    this.#graph = graph;
    this.#tokens = tokenize(text);
  }

  whole(): Node {
    const node = this.#conditional();
    if (this.#token.kind !== "end") throw this.#unexpected("an operator");
    return node;
  }

  get #token(): Token {
    return this.#tokens[this.#next];
  }

  #take(symbol: string): boolean {
    if (this.#token.text !== symbol) return false;
    this.#next++;
    return true;
  }

  #expect(symbol: string): void {
    if (!this.#take(symbol)) throw this.#unexpected(`"${symbol}"`);
  }

  #unexpected(wanted: string): ParseError {
    const { kind, text } = this.#token;
    const startsOperand = kind === "number" || kind === "name" || text === "(";
    const problem = `expected ${wanted} but found ${kind === "end" ? "the end" : describe(text)}`;
    return errorAt(
      this.#text,
      this.#token.position,
      problem,
      ADVICE.get(text) ?? (startsOperand ? "write a product with *" : undefined),
    );
  }

  /** Reads a part that lies within another. All recursion passes through here. */
  #nested(read: () => Node): Node {
    if (++this.#depth > MAX_DEPTH) throw new RangeError(`an expression may be nested at most ${MAX_DEPTH} deep`);
    const node = read();
    this.#depth--;
    return node;
  }

  #inner(): Node {
    return this.#nested(() => this.#conditional());
  }

  #conditional(): Node {
    const condition = this.#binary(0);
    if (!this.#take("?")) return condition;
    const ifTrue = this.#inner();
    this.#expect(":");
    return this.#graph.choose(condition, ifTrue, this.#inner());
  }

  #binary(level: number): Node {
    if (level === LEVELS.length) return this.#unary();
    const operators = LEVELS[level];
    if (operators === "comparisons") return this.#comparisons(level + 1);
    let left = this.#binary(level + 1);
    for (;;) {
      const operation = operators.get(this.#token.text);
      if (!operation) return left;
      this.#next++;
      left = this.#graph.apply(operation, left, this.#binary(level + 1));
    }
  }

  /** `0 < x < 1` is `0 < x && x < 1`. */
  #comparisons(operandLevel: number): Node {
    let left = this.#binary(operandLevel);
    let chain: Node | undefined;
    while (COMPARISONS.includes(this.#token.text)) {
      const symbol = this.#tokens[this.#next++].text;
      const right = this.#binary(operandLevel);
      const link = this.#compare(symbol, left, right);
      chain = chain ? this.#graph.apply("and", chain, link) : link;
      left = right;
    }
    return chain ?? left;
  }

  #compare(symbol: string, left: Node, right: Node): Node {
    const graph = this.#graph;
    if (symbol === "==") return graph.apply("equal", left, right);
    if (symbol === "!=") return graph.apply("not", graph.apply("equal", left, right));
    const operation = symbol.endsWith("=") ? "lessOrEqual" : "less";
    return symbol.startsWith("<") ? graph.apply(operation, left, right) : graph.apply(operation, right, left);
  }

  #unary(): Node {
    if (this.#take("-")) return this.#graph.apply("negate", this.#signedOperand());
    if (this.#take("!")) return this.#graph.apply("not", this.#signedOperand());
    if (this.#take("+")) return this.#signedOperand();
    const base = this.#atom();
    return this.#take("^") || this.#take("**") ? this.#graph.apply("pow", base, this.#signedOperand()) : base;
  }

  #signedOperand(): Node {
    return this.#nested(() => this.#unary());
  }

  #atom(): Node {
    const token = this.#token;
    if (this.#take("(")) {
      const node = this.#inner();
      this.#expect(")");
      return node;
    }
    if (token.kind === "symbol" || token.kind === "end") throw this.#unexpected('a number, a name or "("');
    this.#next++;
    return token.kind === "number" ? this.#graph.constant(Number(token.text.replaceAll("_", ""))) : this.#named(token);
  }

  /** A variable hides a constant of the same name. */
  #named(token: Token): Node {
    const name = token.text;
    const isCall = this.#token.text === "(";
    if (isCall && isFunction(name)) return this.#call(name, token);
    const axis = this.#variables.indexOf(name);
    if (axis >= 0) return this.#graph.variable(axis, reachOf(this.#axes[axis]));
    const constant = CONSTANTS.get(name);
    if (constant !== undefined) return this.#graph.constant(constant);

    if (isFunction(name)) throw errorAt(this.#text, token.position, `${name} needs brackets`, `write ${name}(…)`);
    if (isCall)
      throw errorAt(
        this.#text,
        token.position,
        `unknown function ${describe(name)}`,
        `there are ${FUNCTIONS.join(", ")}`,
      );
    const known =
      this.#variables.length > 0 ? `the bounds name ${this.#variables.join(", ")}` : "bounds must be constants";
    throw errorAt(this.#text, token.position, `unknown variable ${describe(name)}`, known);
  }

  #call(name: FunctionName, token: Token): Node {
    this.#expect("(");
    const operands = [this.#inner()];
    while (this.#take(",")) operands.push(this.#inner());
    this.#expect(")");

    const graph = this.#graph;
    const wrongCount = (wanted: string): ParseError =>
      errorAt(this.#text, token.position, `${name} takes ${wanted} but got ${operands.length}`);
    if (name === "min" || name === "max") {
      if (operands.length < 2) throw wrongCount("2 or more arguments");
      return operands.reduce((a, b) => graph.apply(name, a, b));
    }
    if (operands.length !== (name === "pow" ? 2 : 1)) throw wrongCount(name === "pow" ? "2 arguments" : "1 argument");
    const [a, b] = operands;
    if (name === "tan") return graph.apply("divide", graph.apply("sin", a), graph.apply("cos", a));
    return graph.apply(name === "ln" ? "log" : name, a, b);
  }
}

export function checkLength(what: string, text: string): void {
  if (text.length <= MAX_LENGTH) return;
  throw new RangeError(`${what} may have at most ${MAX_LENGTH} characters, got ${text.length}`);
}

/** Adds the expression to `graph`, and returns the node of its value. */
export function parse(text: string, axes: readonly Axis[], graph: Graph): Node {
  checkLength("an expression", text);
  return new Parser(text, axes, graph).whole();
}
