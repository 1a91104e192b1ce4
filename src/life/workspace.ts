// Where universes are computed. An instance for each would run out of address space, so small ones take turns in a
// few shared instances, and wait in typed arrays meanwhile. A large one keeps its instance, and is collected with it.
import { kernel, type LifeExports, SCRATCH_BYTES } from "./kernel.js";

/** So many universes can be used in turn with no copying. */
const SHARED_WORKSPACES = 4;
/** A shared instance is never freed, so one that has grown past this is left to its tenant. */
const MAX_SHARED_BYTES = 16 << 20;

export interface Tenant {
  /** Takes its cells out of the workspace, and forgets the workspace. */
  moveOut(workspace: Workspace): void;
}

const NO_BYTES = new Uint8Array(0);
const NO_NUMBERS = new Float64Array(0);

const shared: Workspace[] = [];
let clock = 0;

export class Workspace {
  readonly kernel: LifeExports = kernel.instantiate();
  readonly scratchAddress: number = this.kernel.scratchAddress();
  // Views are kept, since making one takes longer than a small universe's work. Growing the memory empties them.
  #bytes = NO_BYTES;
  #view = NO_BYTES;
  #numbers = NO_NUMBERS;
  #tenant: Tenant | null = null;
  #lastUsed = 0;

  /** A shared workspace: a new one, or the one that has been idle the longest. */
  static claim(tenant: Tenant): Workspace {
    if (shared.length < SHARED_WORKSPACES) shared.push(new Workspace());
    let workspace = shared[0];
    for (const other of shared) if (other.#lastUsed < workspace.#lastUsed) workspace = other;
    workspace.#tenant?.moveOut(workspace);
    // Moving out may have grown it.
    if (!shared.includes(workspace)) return Workspace.claim(tenant);
    workspace.#tenant = tenant;
    return workspace;
  }

  /** All of the instance's memory. Any call of the kernel may outdate it. */
  get bytes(): Uint8Array<ArrayBuffer> {
    if (this.#bytes.length === 0) this.#bytes = new Uint8Array(this.kernel.memory.buffer);
    return this.#bytes;
  }

  /** A part of `bytes`. */
  view(address: number, length: number): Uint8Array {
    if (this.#view.length !== length || this.#view.byteOffset !== address) {
      this.#view = this.bytes.subarray(address, address + length);
    }
    return this.#view;
  }

  /** The scratch memory, as numbers. */
  get numbers(): Float64Array {
    if (this.#numbers.length === 0) {
      this.#numbers = new Float64Array(this.bytes.buffer, this.scratchAddress, SCRATCH_BYTES / 8);
    }
    return this.#numbers;
  }

  markUsed(): void {
    this.#lastUsed = ++clock;
  }

  /** To be called after anything that may have grown the memory. */
  stopSharingIfLarge(): void {
    if (this.#tenant === null || this.bytes.length <= MAX_SHARED_BYTES) return;
    shared.splice(shared.indexOf(this), 1);
    this.#tenant = null;
  }
}
