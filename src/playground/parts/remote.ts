// Calls a view's worker.ts, for the work that the library's pool does not run.

type Functions = Record<string, (argument: never) => unknown>;
type Request = { id: number; name: string; argument: never };
type Reply = { id: number; result?: unknown; error?: Error };

/** In the worker: answers calls to these functions. `transfers` lists what a result may give away uncopied. */
export function serve(functions: Functions, transfers: (result: unknown) => Transferable[] = () => []): void {
  addEventListener("message", async ({ data: { id, name, argument } }: MessageEvent<Request>) => {
    try {
      const result = await functions[name](argument);
      postMessage({ id, result } satisfies Reply, { transfer: transfers(result) });
    } catch (error) {
      postMessage({ id, error: error as Error } satisfies Reply);
    }
  });
}

/** In the page: starts the worker when it is first called, and again after it was stopped. */
export class Remote<Served extends Functions> {
  readonly #url: string;
  readonly #visit: AbortSignal;
  readonly #pending = new Map<number, (reply: Omit<Reply, "id">) => void>();
  #worker: Worker | null = null;
  #calls = 0;

  constructor(view: string, visit: AbortSignal) {
    this.#url = `${view}/worker.js`;
    this.#visit = visit;
    visit.addEventListener("abort", () => this.#stop(visit.reason));
  }

  #start(): Worker {
    const worker = new Worker(this.#url, { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#pending.get(data.id)?.(data);
    worker.onerror = ({ message }) => this.#stop(new Error(message || "the worker could not start"));
    return worker;
  }

  #stop(error: Error): void {
    this.#worker?.terminate();
    this.#worker = null;
    for (const settle of this.#pending.values()) settle({ error });
  }

  /** Aborting `signal` ends the worker, which is the only way to interrupt a plain function. */
  call<Name extends keyof Served & string>(
    name: Name,
    argument?: Parameters<Served[Name]>[0],
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<Served[Name]>>> {
    return new Promise((resolve, reject) => {
      this.#visit.throwIfAborted();
      signal?.throwIfAborted();
      const id = this.#calls++;
      const stop = (): void => this.#stop(signal?.reason);
      signal?.addEventListener("abort", stop);
      this.#pending.set(id, ({ result, error }) => {
        this.#pending.delete(id);
        signal?.removeEventListener("abort", stop);
        if (error) reject(error);
        else resolve(result as never);
      });
      this.#worker ??= this.#start();
      this.#worker.postMessage({ id, name, argument });
    });
  }
}
