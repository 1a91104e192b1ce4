import type { Command } from "commander";
import { checkInteger } from "../../core/checks.js";
import { integer, type JsonFlag } from "../arguments.js";
import { print, toJson } from "../output.js";

interface Flags extends JsonFlag {
  port?: number;
}

const DEFAULT_PORT = 5323;
const ANY_FREE_PORT = 0;

async function run({ port, json }: Flags): Promise<void> {
  const wanted = checkInteger("--port", port ?? DEFAULT_PORT, 0, 65_535);
  const { servePlayground } = await import("../playground/server.js");
  const url = await servePlayground(wanted).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE") throw error;
    if (port === undefined) return servePlayground(ANY_FREE_PORT);
    throw new Error(`port ${port} is in use; choose another with --port, or leave it out`);
  });
  await print(json ? toJson({ url }) : url);
  if (process.stderr.isTTY) process.stderr.write("Open that in a browser. Ctrl-C stops the playground.\n");
}

export function define(command: Command): void {
  command
    .description("serve the playground, a web page with a view of each program, to this machine only")
    .option("--port <P>", `the port; 0 is any free one (default: ${DEFAULT_PORT}, or a free one)`, integer)
    .addHelpText("after", "\nExample:\n  tightloop playground --port 8080")
    .action(run);
}
