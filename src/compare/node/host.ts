import { spawn } from "node:child_process";
import { arch, availableParallelism, cpus, platform } from "node:os";
import { pathToFileURL } from "node:url";
import engineSource from "../../../build/inline/engine.node.txt";
import { pause } from "../../parallel/node/pause.js";
import type { Host } from "../host.js";
import { engineHost } from "./engine-host.js";

/** Two letters at least, since one is a Windows drive. */
const URL_SCHEME = /^[a-z]{2,}:/i;

export const nodeHost: Host = {
  machine: () => ({
    cpu: cpus()[0]?.model.trim() ?? null,
    cores: availableParallelism(),
    platform: `${platform()} ${arch()}`,
    runtime: `Node ${process.versions.node}, V8 ${process.versions.v8}`,
  }),
  minSampleMs: 0.05,
  resolve: (location) => (URL_SCHEME.test(location) ? location : pathToFileURL(location).href),
  // A process, because worker threads share compiled WASM, which would warm each other's cold calls.
  startEngine({ onReply, onDeath }) {
    // What a contender prints goes to standard error, clear of the report. The last pipe is for watchdog.ts.
    const child = spawn(process.execPath, ["--input-type=module"], {
      stdio: ["pipe", 2, 2, "ipc", "pipe"],
      serialization: "advanced",
    });
    const kill = (): void => void child.kill("SIGKILL");
    child.stdin?.on("error", onDeath).end(engineSource);
    child
      .on("message", onReply)
      .on("error", onDeath)
      .on("exit", (code, signal) => onDeath(new Error(`its process ended with ${signal ?? `code ${code}`}`)));
    return { post: (request) => child.send(request), terminate: kill };
  },
  here: engineHost,
  pause,
};
