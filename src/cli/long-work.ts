// Where commands run their Jobs: here if they are short, on threads if they are long, or on a cluster.
import type { Command } from "commander";
import type { Job, Round } from "../core/job.js";
import { Driver, type Venue } from "../parallel/drive.js";
import { nodeHost } from "../parallel/node/host.js";
import { keepingShortWork, shortUpTo } from "../parallel/short-work.js";
import { Threads } from "../parallel/threads.js";
import { integer, type JsonFlag } from "./arguments.js";
import { Interrupted } from "./failure.js";
import { ProgressBar } from "./progress-bar.js";

export interface LongWorkFlags extends JsonFlag {
  threads?: number;
  redis?: string;
}

/** Shorter work cannot win back the time that threads take to start. */
const SHORT_WORK_MS = 100;

/** Adds the flags that say where long work runs. */
export function withLongWorkFlags(command: Command): Command {
  return command
    .option("-t, --threads <n>", "threads for long work (default: all cores)", integer)
    .option("--redis <url>", "run on the cluster of workers at this Redis");
}

function thisMachine(size: number | undefined): Venue {
  const threads = new Threads(nodeHost(), size);
  const isShort = shortUpTo(SHORT_WORK_MS);
  const staysHere = (round: Round): boolean => isShort(round) || threads.size === 1 || round.shardCount === 1;
  return { executor: () => keepingShortWork(threads, staysHere), release: () => threads.terminate() };
}

async function cluster(url: string): Promise<Venue> {
  const { clusterAt } = await import("../cluster/submitter.js");
  return clusterAt(url, () => console.error("Waiting for a worker. Start one with: tightloop worker --redis URL"));
}

export async function runLongWork<Result>(job: Job<Result>, flags: LongWorkFlags): Promise<Result> {
  const driver = new Driver(flags.redis === undefined ? thisMachine(flags.threads) : await cluster(flags.redis));
  const bar = process.stderr.isTTY ? new ProgressBar() : undefined;
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort(new Interrupted());
  process.once("SIGINT", interrupt);
  try {
    const result = await driver.run(job, { signal: interruption.signal, onProgress: bar?.update });
    bar?.finish();
    return result;
  } finally {
    process.off("SIGINT", interrupt);
    bar?.clear();
    await driver.close();
  }
}
