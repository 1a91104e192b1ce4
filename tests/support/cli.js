import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

/** Runs the built command line to its end. `args` is an array, or a string to split at spaces. */
export function tightloop(args, options = {}) {
  const words = Array.isArray(args) ? args : args.split(" ");
  return spawnSync(process.execPath, [CLI, ...words], { encoding: "utf8", maxBuffer: 2 ** 28, ...options });
}

/** An empty folder that lasts as long as the current test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "tightloop-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
