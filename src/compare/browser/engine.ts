// An engine's worker, in a browser.
import { serve } from "../engine/serve.js";
import { engineHost } from "./engine-host.js";

const answer = serve(engineHost);
addEventListener("message", async ({ data }) => postMessage(await answer(data)));
