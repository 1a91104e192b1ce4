import workerSource from "../../../build/inline/pool.browser.txt";
import type { Host } from "../host.js";
import { pause } from "./pause.js";

const COULD_NOT_START =
  "the worker could not start; if the Content-Security-Policy forbids blob: workers, pass createPool a createWorker that loads tightloop/worker";

let workerUrl: string | undefined;

/** Inline text, because not every bundler follows a worker's URL. */
function inlineWorker(): Worker {
  workerUrl ??= URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  return new Worker(workerUrl);
}

export function browserHost(createWorker: () => Worker = inlineWorker): Host {
  return {
    cores: navigator.hardwareConcurrency,
    pause,
    startThread({ onOutcome, onDeath }) {
      const worker = createWorker();
      worker.addEventListener("message", ({ data }) => onOutcome(data));
      worker.addEventListener("error", (event) => {
        event.preventDefault();
        onDeath(new Error(event.message || COULD_NOT_START));
      });
      return {
        post: (request, transfer) => worker.postMessage(request, { transfer }),
        keepAlive() {},
        terminate: () => worker.terminate(),
      };
    },
  };
}
