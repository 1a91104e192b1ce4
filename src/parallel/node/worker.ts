// tightloop/worker, in Node. It is also run as inline text, where there is neither `import` nor surely `require`.
import type { MessagePort } from "node:worker_threads";
import { serve } from "../serve.js";
import { pause } from "./pause.js";

const port = process.getBuiltinModule("node:worker_threads").parentPort as MessagePort;
port.on(
  "message",
  serve((outcome, transfer) => port.postMessage(outcome, transfer), pause),
);
