// Turns an expression into the steps that the kernel runs. A row is reused as soon as its value has been read for the
// last time, so that even a long expression works within the L1 cache.
import { type Axis, reachOf } from "./box.js";
import type { Shape } from "./error-bar.js";
import { Graph, type Node, type OperationNode } from "./graph.js";
import { FIRST_AXIS_ROW, VALUES_ROW } from "./kernel.js";
import { OPERATIONS, opcodeOf, takesFactor } from "./operations.js";
import { parse } from "./parse.js";

/** An operand is a row's index, or the complement of a constant's. */
interface Step {
  readonly opcode: number;
  readonly target: number;
  readonly a: number;
  readonly b: number;
}

export interface Program {
  readonly steps: readonly Step[];
  readonly constants: readonly number[];
  readonly rowCount: number;
  readonly shape: Shape;
  readonly nanosecondsPerPoint: number;
}

/** What a point costs besides its steps. */
const NANOSECONDS_PER_AXIS = 0.3;
const NANOSECONDS_TO_TALLY = 0.3;

/** Compiling takes as long as a thousand points, so this many programs are kept for calls in a loop. */
const KEPT_PROGRAMS = 16;

const CONDITIONS: readonly Node["kind"][] = ["less", "lessOrEqual", "equal", "not", "and", "or"];
const STEPPED: readonly Node["kind"][] = [...CONDITIONS, "floor", "when", "unless"];

/** Comparisons and `floor` make steps, and so do two idioms: a sign as `abs(u) / u`, and an angle as `atan(y / x)`. */
function makesStep({ kind, a, b }: OperationNode): boolean {
  if (kind === "divide") return (a.kind === "abs" && a.a === b) || (b.kind === "abs" && b.a === a);
  if (kind === "atan") return a.kind === "divide" && a.b.kind !== "constant";
  return STEPPED.includes(kind);
}

/** For each node that the result depends on, the nodes that read it, last first. */
function readersOf(nodes: readonly Node[], result: Node): (OperationNode[] | undefined)[] {
  const readers = new Array<OperationNode[] | undefined>(result.id + 1);
  for (let id = result.id; id >= 0; id--) {
    const node = nodes[id];
    if (!("a" in node) || (node !== result && !readers[id])) continue;
    for (const operand of [node.a, node.b]) {
      readers[operand.id] ??= [];
      readers[operand.id]?.push(node);
    }
  }
  return readers;
}

/** Makes one step of `f(x) * y`, where nothing else reads `f(x)`. */
function fuseFactors(nodes: readonly Node[], result: Node): void {
  const readers = readersOf(nodes, result);
  const isFree = (node: Node): node is OperationNode =>
    "a" in node && takesFactor(node.kind) && readers[node.id]?.length === 1;
  // From the top down, so that a product is never taken for a function whose factor is still free.
  for (const node of nodes.toReversed()) {
    if (node.kind !== "multiply" || (node !== result && !readers[node.id])) continue;
    const [call, factor] = isFree(node.b) ? [node.b, node.a] : [node.a, node.b];
    if (isFree(call)) Object.assign(node, { kind: call.kind, a: call.a, b: factor });
  }
}

function compileAnew(text: string, axes: readonly Axis[], region: boolean): Program {
  const graph = new Graph();
  const parsed = parse(text, axes, graph);
  const value = region && !CONDITIONS.includes(parsed.kind) ? graph.apply("indicator", parsed) : parsed;
  const result = "a" in value ? value : graph.copy(value);
  fuseFactors(graph.nodes, result);
  const readers = readersOf(graph.nodes, result);

  const steps: Step[] = [];
  const constants: number[] = [];
  const places: number[] = [];
  const freeRows: number[] = [];
  let rowCount = FIRST_AXIS_ROW + axes.length;
  let shape: Shape = value.kind === "constant" ? "constant" : region ? "stepped" : "continuous";
  let nanosecondsPerPoint = axes.length * NANOSECONDS_PER_AXIS + NANOSECONDS_TO_TALLY;

  for (const node of graph.nodes) {
    if (node !== result && !readers[node.id]) continue;
    if (node.kind === "constant") places[node.id] = ~(constants.push(node.value) - 1);
    else if (node.kind === "variable") places[node.id] = FIRST_AXIS_ROW + node.axis;
    else {
      const { kind, a, b } = node;
      places[node.id] = node === result ? VALUES_ROW : (freeRows.pop() ?? rowCount++);
      steps.push({ opcode: opcodeOf(kind), target: places[node.id], a: places[a.id], b: places[b.id] });
      nanosecondsPerPoint += OPERATIONS[kind];
      if ("a" in a && readers[a.id]?.[0] === node) freeRows.push(places[a.id]);
      if ("a" in b && readers[b.id]?.[0] === node && b !== a) freeRows.push(places[b.id]);
      if (makesStep(node)) shape = "stepped";
    }
  }
  return { steps, constants, rowCount, shape, nanosecondsPerPoint };
}

const kept = new Map<string, { axes: readonly Axis[]; region: boolean; program: Program }>();

/** The compiler reads no more of an axis than this. */
const compileAlike = (a: Axis, b: Axis): boolean => a.name === b.name && reachOf(a) === reachOf(b);

/** A `region` must give ones and zeros; its program turns any other value into NaN. */
export function compile(text: string, axes: readonly Axis[], region: boolean): Program {
  const last = kept.get(text);
  if (last?.region === region && last.axes.length === axes.length) {
    if (axes.every((axis, i) => compileAlike(axis, last.axes[i]))) return last.program;
  }
  const program = compileAnew(text, axes, region);
  if (!last && kept.size === KEPT_PROGRAMS) kept.clear();
  kept.set(text, { axes, region, program });
  return program;
}

/** The value of an expression without variables, such as `2*pi` or `-inf`. */
export function evaluateConstant(text: string): number {
  return (parse(text, [], new Graph()) as Node & { kind: "constant" }).value;
}
