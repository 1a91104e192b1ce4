import type { Command } from "commander";
import { startWorker } from "../../cluster/worker.js";
import { integer, type JsonFlag } from "../arguments.js";
import { print, toJson } from "../output.js";
import { plural } from "../plural.js";

interface Flags extends JsonFlag {
  redis: string;
  threads?: number;
}

async function run({ redis, threads, json }: Flags): Promise<void> {
  const worker = await startWorker(redis, { threads, onWarning: (message) => console.error(message) });
  const stop = new Promise((resolve) => process.once("SIGINT", resolve).once("SIGTERM", resolve));
  if (json) await print(toJson({ address: worker.address, threads: worker.threads }));
  else console.error(`Working for ${worker.address} with ${plural(worker.threads, "thread")}. Ctrl-C stops.`);
  await stop;
  await worker.close();
}

export function define(command: Command): void {
  command
    .description("run shards for the commands that are given the same --redis")
    .requiredOption("--redis <url>", "the cluster's Redis")
    .option("-t, --threads <n>", "threads to work with (default: all cores)", integer)
    .addHelpText("after", "\nExample:\n  tightloop worker --redis redis://localhost:6379")
    .action(run);
}
