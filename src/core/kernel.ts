// Loads the WASM kernels: on first use, synchronously, from the bytes inlined in each topic.
import { instantiateSync } from "@assemblyscript/loader";
import { checkOptions, wrongType } from "./checks.js";
import { LimitError } from "./errors.js";

const KERNEL_NAMES = ["life", "primes", "queens", "montecarlo"] as const;

export type KernelName = (typeof KERNEL_NAMES)[number];
export type Modules = { [Name in KernelName]?: WebAssembly.Module };

export interface KernelExports {
  readonly memory: WebAssembly.Memory;
}

/** WASM memory never shrinks, so an instance that has grown past this is dropped after its call. */
const MAX_SPARE_BYTES = 16 << 20;

const modules: Modules = {};

/** Takes compiled modules (from `tightloop/primes.wasm` and its kin), for hosts that forbid compiling from bytes. */
export function useModules(compiled: Modules): void {
  const given = checkOptions("modules", compiled, KERNEL_NAMES);
  for (const name of KERNEL_NAMES) {
    const module = given[name];
    if (module instanceof WebAssembly.Module) modules[name] = module;
    else if (module !== undefined) throw wrongType(name, "a WebAssembly.Module", module);
  }
}

/** A module with one function that returns a v128. */
const SIMD_PROBE = "[0,97,115,109,1,0,0,0,1,5,1,96,0,1,123,3,2,1,0,10,8,1,6,0,65,0,253,15,11]";

const decode = (inlined: string): Uint8Array<ArrayBuffer> => new Uint8Array(JSON.parse(inlined) as number[]);

/** Compiles an inlined module, or says what the host lacks. */
export function compile(name: string, inlined: string): WebAssembly.Module {
  try {
    return new WebAssembly.Module(decode(inlined));
  } catch (cause) {
    const message = globalThis.WebAssembly?.validate(decode(SIMD_PROBE))
      ? `This host forbids compiling WebAssembly. Add 'wasm-unsafe-eval' to script-src in the Content-Security-Policy, or compile tightloop/${name}.wasm ahead and pass it to useModules`
      : "tightloop needs WebAssembly SIMD, which this host lacks";
    throw new Error(message, { cause });
  }
}

function outOfMemory(bytes: number): never {
  throw new LimitError(`this needs ${Math.ceil(bytes / 2 ** 20)} MB of WebAssembly memory, more than the host gives`);
}

export function instantiate<Exports>(module: WebAssembly.Module): Exports {
  // The raw exports, because the loader wraps each function in a call with rest arguments.
  return instantiateSync(module, { arena: { outOfMemory } }).instance.exports as Exports;
}

/** One topic's WASM module, and the instance that its calls share. */
export class Kernel<Exports extends KernelExports> {
  readonly name: KernelName;
  readonly #inlined: string;
  #spare: Exports | null = null;
  #lastTenant: symbol | undefined;

  constructor(name: KernelName, inlined: string) {
    this.name = name;
    this.#inlined = inlined;
  }

  get module(): WebAssembly.Module {
    modules[this.name] ??= compile(this.name, this.#inlined);
    return modules[this.name] as WebAssembly.Module;
  }

  /** A new instance, which is collected with whatever holds it. */
  instantiate(): Exports {
    return instantiate(this.module);
  }

  /** The shared instance, or a new one while that is out. One that threw is not to be given back. */
  borrow(): Exports {
    const instance = this.#spare ?? this.instantiate();
    this.#spare = null;
    this.#lastTenant = undefined;
    return instance;
  }

  giveBack(instance: Exports, tenant?: symbol): void {
    if (instance.memory.buffer.byteLength > MAX_SPARE_BYTES) return;
    this.#spare = instance;
    this.#lastTenant = tenant;
  }

  /**
   * Lends an instance for one piece of work. An iterator names itself as `tenant`;
   * `resumed` then tells it that the memory is just as its last turn left it.
   */
  use<Result>(work: (instance: Exports, resumed: boolean) => Result, tenant?: symbol): Result {
    const resumed = tenant !== undefined && tenant === this.#lastTenant;
    const instance = this.borrow();
    const result = work(instance, resumed);
    this.giveBack(instance, tenant);
    return result;
  }
}
