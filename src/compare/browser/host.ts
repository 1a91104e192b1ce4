import engineSource from "../../../build/inline/engine.browser.txt";
import { pause } from "../../parallel/browser/pause.js";
import type { Host } from "../host.js";
import { engineHost } from "./engine-host.js";

const COULD_NOT_START =
  "the worker could not start; the Content-Security-Policy must allow blob: workers, or else pass isolate: false";

let engineUrl: string | undefined;

export const browserHost: Host = {
  machine: () => ({
    cpu: null,
    cores: navigator.hardwareConcurrency,
    platform: navigator.platform,
    runtime: navigator.userAgent,
  }),
  // A browser's clock may tick only once a millisecond.
  minSampleMs: 5,
  resolve: (location) => new URL(location, globalThis.location.href).href,
  startEngine({ onReply, onDeath }) {
    engineUrl ??= URL.createObjectURL(new Blob([engineSource], { type: "text/javascript" }));
    const worker = new Worker(engineUrl, { type: "module" });
    worker.addEventListener("message", ({ data }) => onReply(data));
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      onDeath(new Error(event.message || COULD_NOT_START));
    });
    return { post: (request) => worker.postMessage(request), terminate: () => worker.terminate() };
  },
  here: engineHost,
  pause,
};
