// The harness's side of the engines: one process for each, started on demand, reused, and replaced if it dies.
import { type Measurement, type Reply, type Request, Unsupported } from "./engine/protocol.js";
import { serve } from "./engine/serve.js";
import type { Channel, ChannelEvents, Host } from "./host.js";

interface Engine {
  channel: Channel;
  /** Whether it has run a program. */
  used: boolean;
  settle?(outcome: Reply | Error): void;
}

export interface EngineSettings {
  isolate: boolean;
  /** An engine that takes longer over one request is taken to hang. */
  patienceMs: number;
  signal?: AbortSignal;
}

/** The longest delay that a timer takes. */
const MAX_TIMER_MS = 2 ** 31 - 1;

function onThisThread(host: Host, { onReply }: ChannelEvents): Channel {
  const answer = serve(host.here);
  const post = async (request: Request): Promise<void> => {
    await host.pause();
    onReply(await answer(request));
  };
  return { post, terminate() {} };
}

export class Engines {
  readonly #host: Host;
  readonly #settings: EngineSettings;
  readonly #running = new Map<string, Engine>();

  constructor(host: Host, settings: EngineSettings) {
    this.#host = host;
    this.#settings = settings;
    settings.signal?.addEventListener("abort", this.close);
  }

  get minSampleMs(): number {
    return this.#host.minSampleMs;
  }

  /** Whether the engine's next call would be the first in its process. */
  isFresh(name: string): boolean {
    return this.#settings.isolate && !this.#running.get(name)?.used;
  }

  /** Has these engines up and idle, so that none starts while another is timed. `fresh` replaces used processes. */
  async ready(names: readonly string[], fresh: boolean): Promise<void> {
    if (fresh) for (const name of names) if (!this.isFresh(name)) this.#stop(name);
    const missing = names.filter((name) => !this.#running.has(name));
    // One that cannot start fails again at its first real request, where that is reported.
    await Promise.allSettled(missing.map((name) => this.ask(name, { type: "greet" })));
  }

  /** Rethrows what the engine threw. An engine takes one request at a time. */
  async ask(name: string, request: Request): Promise<Measurement> {
    const { signal, patienceMs } = this.#settings;
    signal?.throwIfAborted();
    const engine = this.#running.get(name) ?? this.#start(name);
    engine.used ||= request.type !== "greet";
    const giveUp = (): void =>
      this.#stop(name, new Error(`no answer within ${Math.round(patienceMs / 1000)} s; a larger budget waits longer`));
    const timer = setTimeout(giveUp, Math.min(patienceMs, MAX_TIMER_MS));
    const outcome = await new Promise<Reply | Error>((resolve) => {
      engine.settle = resolve;
      engine.channel.post(request);
    });
    clearTimeout(timer);
    if (outcome instanceof Error) throw outcome;
    if (outcome.error !== undefined) throw new (outcome.unsupported ? Unsupported : Error)(outcome.error);
    return outcome as Measurement;
  }

  readonly close = (): void => {
    this.#settings.signal?.removeEventListener("abort", this.close);
    for (const name of this.#running.keys()) this.#stop(name);
  };

  #start(name: string): Engine {
    const events: ChannelEvents = {
      onReply: (reply) => engine.settle?.(reply),
      onDeath: (cause) => this.#running.get(name) === engine && this.#stop(name, cause),
    };
    const channel = this.#settings.isolate ? this.#host.startEngine(events) : onThisThread(this.#host, events);
    const engine: Engine = { channel, used: false };
    this.#running.set(name, engine);
    return engine;
  }

  #stop(name: string, cause = new Error("the engine was stopped")): void {
    const engine = this.#running.get(name);
    this.#running.delete(name);
    engine?.channel.terminate();
    engine?.settle?.(cause);
  }
}
