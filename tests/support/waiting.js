import { once } from "node:events";
import { text } from "node:stream/consumers";
import { vi } from "vitest";

/** Polls until the condition holds, and fails if it takes absurdly long. */
export const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 20 });

/** A child process's exit status and all that it printed. */
export async function ending(child) {
  const [[status], stdout, stderr] = await Promise.all([once(child, "exit"), text(child.stdout), text(child.stderr)]);
  return { status, stdout, stderr };
}
