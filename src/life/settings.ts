import { checkChoice, checkInteger, checkOptions, checkString } from "../core/checks.js";
import { MAX_AREA, MAX_MEMORY_BYTES, MAX_SIDE, MIN_MEMORY_BYTES } from "./limits.js";
import { CONWAY, type Edges, parseRule, parseShape, type Rule, ruleTextOf, type Shape } from "./rule.js";

export interface LifeOptions {
  /** With `height`, the size of a bounded board. Without them, the universe is the infinite plane. */
  width?: number;
  height?: number;
  /**
   * What lies beyond a bounded board: dead cells, or its opposite side.
   * @default "dead"
   */
  edges?: Edges;
  /**
   * Any B/S rule, such as "B36/S23". Golly's suffix, as in "B3/S23:T100,80", gives a bounded board.
   * @default "B3/S23"
   */
  rule?: string;
  /**
   * "auto" skips ahead wherever the pattern repeats itself. "direct" remembers nothing and computes every generation.
   * @default "auto"
   */
  method?: "auto" | "direct";
  /**
   * The most memory that the universe may take.
   * @default 2 ** 30 on the infinite plane; a bounded board takes what its size needs
   */
  maxMemoryBytes?: number;
}

/** Options, checked. */
export interface Settings {
  readonly rule: Rule;
  /** Null for the infinite plane. */
  readonly shape: Shape | null;
  readonly method: "auto" | "direct";
  readonly maxMemoryBytes: number | undefined;
}

export function checkLifeOptions(options: unknown): { readonly [Key in keyof LifeOptions]?: unknown } {
  return checkOptions("options", options, ["width", "height", "edges", "rule", "method", "maxMemoryBytes"]);
}

export function checkShape(width: unknown, height: unknown, edges: unknown): Shape {
  const shape = {
    width: checkInteger("width", width, 1, MAX_SIDE),
    height: checkInteger("height", height, 1, MAX_SIDE),
    edges: checkChoice("edges", edges, ["dead", "wrap"]),
  };
  if (shape.width * shape.height <= MAX_AREA) return shape;
  throw new RangeError(`width × height must be at most ${MAX_AREA}, got ${width} × ${height}`);
}

export function checkRuleText(text: unknown): { rule: Rule; shape: Shape | null } {
  const source = ruleTextOf(checkString("rule", text), () => ({ line: 1, column: 1 }));
  return { rule: parseRule(source), shape: parseShape(source) };
}

const or = (value: unknown, fallback: unknown): unknown => (value === undefined ? fallback : value);

/** `rule` and `shape` stand where the options are silent. */
export function settingsOf(options: unknown, rule: Rule = CONWAY, shape: Shape | null = null): Settings {
  const given = checkLifeOptions(options);
  if (given.rule !== undefined) {
    const written = checkRuleText(given.rule);
    rule = written.rule;
    shape = written.shape ?? shape;
  }
  if (shape || given.width !== undefined || given.height !== undefined) {
    const edges = or(given.edges, shape?.edges ?? "dead");
    shape = checkShape(or(given.width, shape?.width), or(given.height, shape?.height), edges);
  } else if (given.edges !== undefined) {
    throw new TypeError("edges needs a width and a height: the infinite plane has no edges");
  } else if (rule.birth & 1) {
    throw new RangeError(`rule ${rule.name} has B0, which would fill the infinite plane; it needs a bounded board`);
  }
  const cap = given.maxMemoryBytes;
  return {
    rule,
    shape,
    method: checkChoice("method", or(given.method, "auto"), ["auto", "direct"]),
    maxMemoryBytes: cap === undefined ? cap : checkInteger("maxMemoryBytes", cap, MIN_MEMORY_BYTES, MAX_MEMORY_BYTES),
  };
}
