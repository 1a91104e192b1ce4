// The engine's side of a comparison: it holds one program at a time, and times it with tinybench when asked.
import { Bench } from "tinybench";
import { type EngineHost, type Loaded, load } from "./programs.js";
import { type Measurement, type Reply, type Request, Unsupported } from "./protocol.js";

/** Short calls are timed in batches of about this length, so that reading the clock costs nothing beside them. */
const BATCH_MS = 1;
/** A batch is sized from the last time, which a coarse clock may give as 0. So it grows by at most this factor. */
const MAX_BATCH_GROWTH = 64;

interface Subject {
  first: Measurement;
  sample(durationMs: number): Promise<Measurement>;
}

async function start({ bind, checksum }: Loaded): Promise<Subject> {
  const startedAt = performance.now();
  const run = bind();
  // Every answer is stored here and the last is checked, so that no call can be optimised away.
  let answer = run();
  const async = answer instanceof Promise;
  if (async) answer = await answer;
  let ms = performance.now() - startedAt;

  let batch = 1;
  const runBatch = (): void => {
    for (let i = 0; i < batch; i++) answer = run();
  };
  const awaitBatch = async (): Promise<void> => {
    for (let i = 0; i < batch; i++) answer = await run();
  };

  return {
    first: { ms, checksum: checksum(answer) },
    async sample(durationMs) {
      batch = Math.min(Math.ceil(Math.min(BATCH_MS, durationMs) / ms), batch * MAX_BATCH_GROWTH);
      const bench = new Bench({ time: durationMs, iterations: 1, warmup: false, throws: true });
      bench.add("sample", async ? awaitBatch : runBatch, { async });
      const [{ result }] = async ? await bench.run() : bench.runSync();
      if (result.state !== "completed") throw new Error(`the timing ended as ${result.state}`);
      // The mean, since garbage collection is part of the cost. The median is taken over the rounds.
      ms = result.latency.mean / batch;
      return { ms, checksum: checksum(answer) };
    },
  };
}

/** Gives the function that answers one engine's requests. */
export function serve(host: EngineHost): (request: Request) => Promise<Reply> {
  let subject: Subject;
  return async (request) => {
    try {
      if (request.type === "greet") return {};
      if (request.type === "sample") return await subject.sample(request.durationMs);
      subject = await start(await load(request.program, host));
      return subject.first;
    } catch (error) {
      return {
        error: error instanceof Error ? error.message : String(error),
        unsupported: error instanceof Unsupported,
      };
    }
  };
}
