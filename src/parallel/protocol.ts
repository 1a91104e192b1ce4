// What a pool and its workers say to each other. A worker answers each "run" with one Outcome.

export type Request =
  | { type: "open"; session: number; task: string; plan: unknown; module: WebAssembly.Module }
  | { type: "run"; session: number; shards: unknown[] }
  | { type: "stop" }
  | { type: "close"; session: number };
