// What a suite declares: races between tightloop and a peer.

export interface Measurement {
  seconds: number;
  /** The standard error, where `seconds` is estimated from a sample. */
  error?: number;
  /** Compared with the other side's, as text, when both have one. */
  answer?: string | number | bigint;
  /** Whatever memory the race's target is about. */
  memoryBytes?: number;
}

export interface Entrant {
  name: string;
  /** How to get this entrant if it is not installed, else null. */
  missing?(): string | null;
  /** Runs in a fresh process each time, so an entrant that wants to be warm warms itself up. */
  measure(): Measurement | Promise<Measurement>;
}

export interface Race {
  work: string;
  ours: Entrant;
  peer?: Entrant;
  /** The least speed that we accept, as a multiple of the peer's; or the target in words. */
  target?: number | string;
  /** @default 5 */
  rounds?: number;
  /** Takes minutes, so it runs only with --slow. */
  slow?: boolean;
  /** Races with the same group also get a row with the geometric mean of their ratios. */
  group?: string;
}

/** Times one call. What it returns is the answer. */
export function time(work: () => Measurement["answer"]): Measurement {
  const start = performance.now();
  const answer = work();
  return { seconds: (performance.now() - start) / 1000, answer };
}

export async function timeAsync(work: () => Promise<Measurement["answer"]>): Promise<Measurement> {
  const start = performance.now();
  const answer = await work();
  return { seconds: (performance.now() - start) / 1000, answer };
}

/** An entrant that is timed on its first call. */
export function cold(name: string, work: () => Measurement["answer"]): Entrant {
  return { name, measure: () => time(work) };
}

/** An entrant that is timed warm, by tinybench. `prepare` is not timed; it returns the work. */
export function warm(name: string, prepare: () => () => Measurement["answer"]): Entrant {
  return {
    name,
    async measure() {
      const { Bench } = await import("tinybench");
      const work = prepare();
      let answer: Measurement["answer"];
      const bench = new Bench({ time: 200, iterations: 3, warmupTime: 100, warmupIterations: 1, throws: true });
      const [{ result }] = bench
        .add(name, () => {
          answer = work();
        })
        .runSync();
      if (result.state !== "completed") throw new Error(`${name} ended as ${result.state}`);
      return { seconds: result.latency.p50 / 1000, answer };
    },
  };
}

type Work = () => Measurement["answer"];

/** A row of a sweep: warm, beside the plain JS that a user would write. */
export function besidePlainJs(work: string, ours: Work, plain: Work): Race {
  return { work, ours: warm("tightloop", () => ours), peer: warm("plain JS", () => plain), target: 1, rounds: 1 };
}

/** This process's peak resident memory. */
export function peakMemoryBytes(): number {
  return process.resourceUsage().maxRSS * 1024;
}
