// Turns an expression into the steps that the kernel runs. A row is reused as soon as its value has been read for the
// last time, so that even a long expression works within the L1 cache.
import { type Axis, reachOf } from "./box.js";
import type { Shape } from "./error-bar.js";
import { Graph, isOperation, type Node, type OperationNode } from "./graph.js";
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
/** A root makes a kink, or nearly one, as `sqrt(u^2)` and `sqrt(u^2 + 1e-12)` do. */
const KINKED: readonly Node["kind"][] = ["abs", "min", "max", "sqrt", "halfPower"];

/** Comparisons and `floor` make steps, and so do two idioms: a sign as `abs(u) / u`, and an angle as `atan(y / x)`. */
function makesStep({ kind, a, b }: OperationNode): boolean {
  if (kind === "divide") return (a.kind === "abs" && a.a === b) || (b.kind === "abs" && b.a === a);
  if (kind === "atan") return a.kind === "divide" && a.b.kind !== "constant";
  return STEPPED.includes(kind);
}

/** For each node, how many operands of the nodes that the result depends on are that node. The result counts once. */
function countReads(nodes: readonly Node[], result: Node): number[] {
  const reads = new Array<number>(nodes.length).fill(0);
  reads[result.id] = 1;
  for (let id = result.id; id >= 0; id--) {
    const node = nodes[id];
    if (reads[id] === 0 || !isOperation(node)) continue;
    reads[node.a.id]++;
    reads[node.b.id]++;
  }
  return reads;
}

/** Makes one step of `f(x) * y`, where nothing else reads `f(x)`. */
function fuseFactors(nodes: readonly Node[], result: Node): void {
  const reads = countReads(nodes, result);
  const isFree = (node: Node): node is OperationNode =>
    reads[node.id] === 1 && isOperation(node) && takesFactor(node.kind);
  // From the top down, so that a product is never taken for a function whose factor is still free.
  for (let id = result.id; id >= 0; id--) {
    const node = nodes[id];
    if (node.kind !== "multiply" || reads[id] === 0) continue;
    const call = isFree(node.b) ? node.b : node.a;
    if (!isFree(call)) continue;
    node.b = call === node.b ? node.a : node.b;
    node.a = call.a;
    node.kind = call.kind;
  }
}

function compileAnew(text: string, axes: readonly Axis[], region: boolean): Program {
  const graph = new Graph();
  const parsed = parse(text, axes, graph);
  const value = region && !CONDITIONS.includes(parsed.kind) ? graph.apply("indicator", parsed) : parsed;
  const result = isOperation(value) ? value : graph.copy(value);
  fuseFactors(graph.nodes, result);
  const readsLeft = countReads(graph.nodes, result);

  const steps: Step[] = [];
  const constants: number[] = [];
  const places = new Array<number>(graph.nodes.length);
  const freeRows: number[] = [];
  let rowCount = FIRST_AXIS_ROW + axes.length;
  let shape: Shape = value.kind === "constant" ? "constant" : region ? "stepped" : "continuous";
  let nanosecondsPerPoint = axes.length * NANOSECONDS_PER_AXIS + NANOSECONDS_TO_TALLY;

  for (const node of graph.nodes) {
    if (readsLeft[node.id] === 0) continue;
    if (node.kind === "constant") places[node.id] = ~(constants.push(node.value) - 1);
    else if (node.kind === "variable") places[node.id] = FIRST_AXIS_ROW + node.axis;
    else {
      const { kind, a, b } = node;
      places[node.id] = node === result ? VALUES_ROW : (freeRows.pop() ?? rowCount++);
      steps.push({ opcode: opcodeOf(kind), target: places[node.id], a: places[a.id], b: places[b.id] });
      nanosecondsPerPoint += OPERATIONS[kind];
      if (--readsLeft[a.id] === 0 && isOperation(a)) freeRows.push(places[a.id]);
      if (--readsLeft[b.id] === 0 && isOperation(b)) freeRows.push(places[b.id]);
      if (makesStep(node)) shape = "stepped";
      else if (shape === "continuous" && KINKED.includes(kind)) shape = "kinked";
    }
  }
  return { steps, constants, rowCount, shape, nanosecondsPerPoint };
}

const kept = new Map<string, { axes: readonly Axis[]; region: boolean; program: Program }>();

/** The compiler reads no more of an axis than its name and its reach. */
function compileAlike(axes: readonly Axis[], others: readonly Axis[]): boolean {
  return (
    axes.length === others.length &&
    axes.every((axis, i) => axis.name === others[i].name && reachOf(axis) === reachOf(others[i]))
  );
}

/** A `region` must give ones and zeros; its program turns any other value into NaN. */
export function compile(text: string, axes: readonly Axis[], region: boolean): Program {
  const last = kept.get(text);
  if (last?.region === region && compileAlike(axes, last.axes)) return last.program;
  const program = compileAnew(text, axes, region);
  if (!last && kept.size === KEPT_PROGRAMS) kept.clear();
  kept.set(text, { axes, region, program });
  return program;
}

/** The value of an expression without variables, such as `2*pi` or `-inf`. */
export function evaluateConstant(text: string): number {
  return (parse(text, [], new Graph()) as Node & { kind: "constant" }).value;
}
