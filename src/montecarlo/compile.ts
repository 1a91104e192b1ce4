// Turns an expression into the steps that the kernel runs. A row is reused as soon as its value has been read for the
// last time, so that even a long expression works within the L1 cache.
import type { Shape } from "./error-bar.js";
import { Graph, type Node } from "./graph.js";
import { FIRST_AXIS_ROW, VALUES_ROW } from "./kernel.js";
import { OPERATIONS, type Operation, opcodeOf } from "./operations.js";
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

const CONDITIONS: readonly Node["kind"][] = ["less", "lessOrEqual", "equal", "not", "and", "or"];
const STEPPED: readonly Node["kind"][] = [...CONDITIONS, "floor", "when", "unless"];

/** For each node that the result depends on, the last node that reads it. */
function lastReaders(nodes: readonly Node[], result: Node): (Node | undefined)[] {
  const readers = new Array<Node | undefined>(result.id + 1);
  readers[result.id] = result;
  for (let id = result.id; id >= 0; id--) {
    const node = nodes[id];
    if (!readers[id] || !("a" in node)) continue;
    readers[node.a.id] ??= node;
    readers[node.b.id] ??= node;
  }
  return readers;
}

/** A `region` must give ones and zeros; its program turns any other value into NaN. */
export function compile(text: string, variables: readonly string[], region: boolean): Program {
  const graph = new Graph();
  const parsed = parse(text, variables, graph);
  const result = region && !CONDITIONS.includes(parsed.kind) ? graph.apply("indicator", parsed) : parsed;
  const readers = lastReaders(graph.nodes, result);

  const steps: Step[] = [];
  const constants: number[] = [];
  const places: number[] = [];
  const freeRows: number[] = [];
  let rowCount = FIRST_AXIS_ROW + variables.length;
  let shape: Shape = result.kind === "constant" ? "constant" : region ? "stepped" : "continuous";
  let nanosecondsPerPoint = 0;

  function emit(operation: Operation, target: number, a: Node, b: Node): void {
    steps.push({ opcode: opcodeOf(operation), target, a: places[a.id], b: places[b.id] });
    nanosecondsPerPoint += OPERATIONS[operation];
  }

  for (const node of graph.nodes) {
    if (!readers[node.id]) continue;
    if (node.kind === "constant") places[node.id] = ~(constants.push(node.value) - 1);
    else if (node.kind === "variable") places[node.id] = FIRST_AXIS_ROW + node.axis;
    else {
      const { kind, a, b } = node;
      places[node.id] = node === result ? VALUES_ROW : (freeRows.pop() ?? rowCount++);
      emit(kind, places[node.id], a, b);
      if ("a" in a && readers[a.id] === node) freeRows.push(places[a.id]);
      if ("a" in b && readers[b.id] === node && b !== a) freeRows.push(places[b.id]);
      if (STEPPED.includes(kind)) shape = "stepped";
    }
  }
  if (steps.length === 0) emit("copy", VALUES_ROW, result, result);
  return { steps, constants, rowCount, shape, nanosecondsPerPoint };
}

/** The value of an expression without variables, such as `2*pi` or `-inf`. */
export function evaluateConstant(text: string): number {
  return compile(text, [], false).constants[0];
}
