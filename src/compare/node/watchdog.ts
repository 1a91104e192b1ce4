// Ends an engine's process once its harness has gone, even if a user's code is stuck in an endless loop.
import { once } from "node:events";
import { Worker } from "node:worker_threads";

/** A pipe from the harness, after the standard three and the IPC channel. Nothing is sent; it closes as the harness ends. */
const LIFELINE_FD = 4;

const SOURCE = `
  new (require("node:net").Socket)({ fd: ${LIFELINE_FD} }).on("close", () => process.kill(process.pid, "SIGKILL")).resume();
  require("node:worker_threads").parentPort.postMessage("watching");`;

let watching: Promise<unknown> | undefined;

/** Starts a thread that sleeps on the lifeline, and resolves when it is idle, so that it disturbs no timing. */
export function watchHarness(): Promise<unknown> {
  watching ??= once(new Worker(SOURCE, { eval: true, execArgv: [] }), "message");
  return watching;
}
