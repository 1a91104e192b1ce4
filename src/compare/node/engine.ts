// An engine's process, in Node.
import type { Request } from "../engine/protocol.js";
import { serve } from "../engine/serve.js";
import { engineHost } from "./engine-host.js";
import { watchHarness } from "./watchdog.js";

const answer = serve(engineHost);

process.on("message", async (request: Request) => {
  // Our own rungs always return, and then see the disconnection.
  if (request.type === "start" && request.program.kind !== "rung") await watchHarness();
  // If the harness was killed, there is no one to tell that a reply failed.
  process.send?.(await answer(request), () => {});
});
process.on("disconnect", () => process.exit());
