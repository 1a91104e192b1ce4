// An engine's process, in Node.
import type { Request } from "../engine/protocol.js";
import { serve } from "../engine/serve.js";
import { engineHost } from "./engine-host.js";

const answer = serve(engineHost);
// If the harness was killed, there is no one to tell that a reply failed.
process.on("message", async (request: Request) => process.send?.(await answer(request), () => {}));
process.on("disconnect", () => process.exit());
