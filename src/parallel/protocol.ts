// What a pool and its workers say to each other. A worker answers each "run" with one Outcome.

export type Request =
  | { type: "open"; session: number; task: string; plan: unknown; module: WebAssembly.Module }
  | { type: "run"; session: number; shards: unknown[] }
  | { type: "stop" }
  | { type: "close"; session: number };

function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(buffersIn) : [];
}

/** The buffers of shards or results, which can be handed over rather than copied. */
export const transferable = (values: unknown[]): ArrayBuffer[] => [...new Set(buffersIn(values))];
