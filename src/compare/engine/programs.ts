// Turns a Program into a call to time: a rung of ours, a contender's module, or a function of the user's.
import { instantiate } from "../../core/kernel.js";
import type { Pool } from "../../parallel/types.js";
import { hash } from "../hash.js";
import { type Checksum, type Input, type LifeInput, WORKLOAD_NAMES } from "../types.js";
import { ladders, rungOf } from "../workloads/all.js";
import { type Program, Unsupported } from "./protocol.js";

/** What an engine needs of Node or of a browser. */
export interface EngineHost {
  pool(): Pool;
  readBytes(url: URL): Promise<BufferSource>;
}

type Run = () => unknown;
type Exports = Record<string, ((...args: unknown[]) => unknown) | undefined>;

export interface Loaded {
  /** The set-up that counts towards the cold time. */
  bind(): Run;
  checksum(answer: unknown): Checksum;
}

/** A longer answer is reported as its hash. */
const MAX_SHOWN_LENGTH = 40;

const importModule = (url: string): Promise<Exports> => import(/* @vite-ignore */ /* webpackIgnore: true */ url);

const isLife = (input: Input): input is LifeInput => input.workload === "life";

function entryPoint(exports: Exports, { workload }: Input): (...args: unknown[]) => unknown {
  const entry = exports[workload] ?? exports.default;
  if (typeof entry === "function") return entry;
  if (WORKLOAD_NAMES.some((name) => name in exports)) throw new Unsupported(`it exports no function ${workload}`);
  throw new Error(`a contender must export one of the functions ${WORKLOAD_NAMES.join(", ")}`);
}

function bindJsContender(exports: Exports, input: Input): Run {
  const entry = entryPoint(exports, input);
  // It may work in place, as our own js rung does on its copy.
  return isLife(input) ? () => entry({ ...input, cells: input.cells.slice() }) : () => entry(input);
}

const wasmContenders = new Map<string, WebAssembly.Module>();

function bindWasmContender(url: string, bytes: BufferSource, input: Input): Run {
  const module = wasmContenders.get(url) ?? new WebAssembly.Module(bytes);
  wasmContenders.set(url, module);
  const exports = instantiate<Exports>(module);
  const entry = entryPoint(exports, input);
  if (!isLife(input)) return () => entry(input.size, input.seed);
  const { memory, allocate } = exports;
  if (!allocate || !(memory instanceof WebAssembly.Memory)) {
    throw new Error("for life, a WASM contender must also export memory and allocate");
  }
  const start = Number(allocate(input.cells.length)) >>> 0;
  return () => {
    new Uint8Array(memory.buffer).set(input.cells, start);
    entry(start, input.size, input.generations);
    return new Uint8Array(memory.buffer, start, input.cells.length).slice();
  };
}

function checksumOfAnything(answer: unknown): Checksum {
  if (typeof answer === "number") return answer;
  if (typeof answer === "bigint" && Number.isSafeInteger(Number(answer))) return Number(answer);
  const text = String(answer);
  return text.length > MAX_SHOWN_LENGTH ? `hash ${hash(new TextEncoder().encode(text))}` : text;
}

/** Does all that is not timed: reading modules and making the input. */
export async function load(program: Program, host: EngineHost): Promise<Loaded> {
  if (program.kind === "function") {
    const { name, args } = program;
    const exports = await importModule(program.url);
    const entry = (exports[name] ?? exports.default) as (...args: unknown[]) => unknown;
    // The arguments are read from an array on each call: bound ones are constants, and V8 would fold them.
    return { bind: () => () => entry(...args), checksum: checksumOfAnything };
  }
  const { workload } = program.basics;
  const { checksum } = ladders[workload];
  const input = ladders[workload].input(program.basics);
  if (program.kind === "rung") return { bind: () => rungOf(workload, program.engine).bind(input, host.pool), checksum };
  const url = new URL(program.url);
  if (/\.wasm$|^application\/wasm/i.test(url.pathname)) {
    const bytes = await host.readBytes(url);
    return { bind: () => bindWasmContender(program.url, bytes, input), checksum };
  }
  const exports = await importModule(program.url);
  return { bind: () => bindJsContender(exports, input), checksum };
}
