export const WORKLOAD_NAMES = ["life", "primes", "queens", "pi"] as const;
/** From the lowest rung to the highest. */
export const ENGINE_NAMES = ["textbook", "js", "wasm", "simd-backtrack", "simd", "threads"] as const;
/** Rises when a field of the report goes away or changes its meaning. */
export const SCHEMA_VERSION = 1;

export type WorkloadName = (typeof WORKLOAD_NAMES)[number];
export type EngineName = (typeof ENGINE_NAMES)[number];

export interface Case {
  workload: WorkloadName;
  /** The side of the Life board, the end of the sieve, the number of queens, or the number of points. */
  size: number;
  /**
   * Picks Life's soup and pi's points.
   * @default 1
   */
  seed?: number;
}

export interface CompareOptions {
  /** @default each workload at a small, a middling and a large size */
  cases?: readonly Case[];
  /** @default all of them */
  engines?: readonly EngineName[];
  /** Your own JS or WASM modules by name, each a URL or, in Node, a path. */
  contenders?: Readonly<Record<string, string | URL>>;
  /**
   * The time for the whole run. More gives tighter ratios, and lets slow rungs into larger cases.
   * @default 1000 for each case, and at most 12000
   */
  budgetMs?: number;
  /**
   * Gives each engine a process (in a browser, a worker) of its own. Without that, all share the calling thread.
   * @default true
   */
  isolate?: boolean;
  /** Stops the run at once, which rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Gets each result as its case ends. */
  onResult?: (result: Result) => void;
}

/** How many times as fast one thing is as another. */
export interface Ratio {
  speedup: number;
  /** Holds the true speed-up at 95%. */
  interval: [low: number, high: number];
  /** A tie is a difference within the noise. */
  verdict: "faster" | "slower" | "tie";
}

export interface EngineRatio extends Ratio {
  /** The other engine. */
  against: string;
}

/** An answer, or a hash of a long one. */
export type Checksum = number | string;

export interface ResultLabel {
  /** The case's id and the engine, such as "life/256/1/simd". It is the same in every run. */
  id: string;
  /** The workload, size and seed, such as "life/256/1". */
  caseId: string;
  workload: string;
  size: number;
  seed: number;
  /** A rung's name or a contender's. */
  engine: string;
  /** What this engine runs. */
  method: string;
  /** Whether the step up to this rung changes the algorithm, and not only how it is run. */
  changesAlgorithm: boolean;
  /** The arguments, where the workload is a function of your own. */
  args?: number[];
}

export interface TimedResult extends ResultLabel {
  status: "ok";
  /** The median of `samplesMs`. */
  medianMs: number;
  /** Their median absolute deviation. */
  spreadMs: number;
  /** The time of one warm call in each round, in the order of the rounds. */
  samplesMs: number[];
  /** The case's first call, with whatever that has to compile and start. */
  coldMs: number;
  /** Whether that call was the first in a new process. If not, earlier cases may have warmed the code. */
  fresh: boolean;
  checksum: Checksum;
  /** Against the nearest rung below that ran; for a contender, the highest rung on one thread. */
  step: EngineRatio | null;
  /** Against the lowest rung that ran. */
  overall: EngineRatio | null;
}

export interface UntimedResult extends ResultLabel {
  /** A rung that is too slow or cannot take the case is skipped. One that throws or answers wrongly has failed. */
  status: "skipped" | "failed";
  reason: string;
  medianMs: null;
  coldMs: null;
  samplesMs: [];
  checksum: null;
}

export type Result = TimedResult | UntimedResult;

export interface Machine {
  /** Null in a browser, which does not tell. */
  cpu: string | null;
  cores: number;
  platform: string;
  /** The host and the version of its JS engine. */
  runtime: string;
}

export interface ReportHeader {
  schemaVersion: typeof SCHEMA_VERSION;
  /** Of tightloop. */
  version: string;
  machine: Machine;
}

export interface Report extends ReportHeader {
  results: Result[];
  /** False if any result has failed. */
  ok: boolean;
}

export interface Input {
  workload: WorkloadName;
  size: number;
  seed: number;
}

export interface LifeInput extends Input {
  /** One byte a cell, row by row. Beyond the edges all is dead. */
  cells: Uint8Array;
  generations: number;
}

export interface PrepareOptions<Engine extends EngineName = EngineName> {
  engine: Engine;
  size: number;
  /** @default 1 */
  seed?: number;
}

export interface Prepared<Given, Answer, Returned = Answer> {
  input: Given;
  /** Does the work once, from the same state each time. For `threads` it returns a promise. */
  run(): Returned;
  /** Throws on a wrong answer. */
  check(answer: Answer): void;
}

export interface Workload<Given = Input, Answer = number> {
  /** The rungs of its ladder, lowest first. */
  engines: readonly EngineName[];
  /** Its small, middling and large size. */
  sizes: readonly number[];
  /** Sets one rung up, for any harness to time. */
  prepare<Engine extends EngineName>(
    options: PrepareOptions<Engine>,
  ): Prepared<Given, Answer, Engine extends "threads" ? Promise<Answer> : Answer>;
}

export interface Workloads {
  life: Workload<LifeInput, Uint8Array>;
  primes: Workload;
  queens: Workload;
  pi: Workload;
}
