import { spawn } from "node:child_process";
import { once } from "node:events";
import { CLI } from "./cli.js";

/** Runs `tightloop playground` until `stop` is called. `printed` is its first output. */
export async function startPlayground(args = ["--port", "0"]) {
  const server = spawn(process.execPath, [CLI, "playground", ...args], { stdio: ["ignore", "pipe", "inherit"] });
  const [printed] = await once(server.stdout, "data");
  return { printed: String(printed).trim(), stop: () => server.kill() };
}
