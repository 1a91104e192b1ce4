import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import workerSource from "../../../build/inline/pool.node.txt";
import type { Host } from "../host.js";
import { pause } from "./pause.js";

/** Inline text survives any bundler. The parent's flags, such as --import, are not for our workers. */
const inlineWorker = (): Worker => new Worker(workerSource, { eval: true, execArgv: [] });

export function nodeHost(createWorker: () => Worker = inlineWorker): Host {
  return {
    cores: availableParallelism(),
    pause,
    startThread({ onOutcome, onDeath }) {
      const worker = createWorker()
        .on("message", onOutcome)
        .on("error", onDeath)
        .on("exit", (code) => onDeath(new Error(`the thread exited with code ${code}`)));
      return {
        post: (request) => worker.postMessage(request),
        keepAlive: (busy) => (busy ? worker.ref() : worker.unref()),
        terminate: () => worker.terminate(),
      };
    },
  };
}
