// tightloop/worker, in a browser.
import { serve } from "../serve.js";
import { pause } from "./pause.js";

const handle = serve((outcome, transfer) => postMessage(outcome, { transfer }), pause);
addEventListener("message", ({ data }) => handle(data));
