import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import workerSource from "../../../build/inline/pool.node.txt";
import type { Host } from "../host.js";
import type { Outcome } from "../outcome.js";
import type { Request } from "../protocol.js";
import { pause } from "./pause.js";

/** A Worker of node:worker_threads, spelled out so that our types need none of Node's. */
export interface NodeWorker {
  on(event: "message", listener: (outcome: Outcome) => void): this;
  on(event: "error", listener: (error: Error) => void): this;
  on(event: "exit", listener: (code: number) => void): this;
  postMessage(request: Request, transfer?: ArrayBuffer[]): void;
  ref(): void;
  unref(): void;
  terminate(): Promise<number>;
}

/** Inline text survives any bundler. The parent's flags, such as --import, are not for our workers. */
const inlineWorker = (): NodeWorker => new Worker(workerSource, { eval: true, execArgv: [] });

export function nodeHost(createWorker: () => NodeWorker = inlineWorker): Host {
  return {
    cores: availableParallelism(),
    pause,
    startThread({ onOutcome, onDeath }) {
      const worker = createWorker()
        .on("message", onOutcome)
        .on("error", onDeath)
        .on("exit", (code) => onDeath(new Error(`the thread exited with code ${code}`)));
      return {
        post: (request, transfer) => worker.postMessage(request, transfer),
        keepAlive: (busy) => (busy ? worker.ref() : worker.unref()),
        terminate() {
          // Bun does not stay alive for a thread that is ending, so `await pool.close()` would end the program.
          const stayAlive = setInterval(() => {}, 1000);
          return worker.terminate().finally(() => clearInterval(stayAlive));
        },
      };
    },
  };
}
