// What the harness needs of Node or of a browser.
import type { EngineHost } from "./engine/programs.js";
import type { Reply, Request } from "./engine/protocol.js";
import type { Machine } from "./types.js";

export interface Channel {
  post(request: Request): void;
  terminate(): void;
}

export interface ChannelEvents {
  onReply(reply: Reply): void;
  onDeath(cause: Error): void;
}

export interface Host {
  machine(): Machine;
  /** The shortest stretch that this host's clock times well. */
  minSampleMs: number;
  /** An absolute URL for a contender's module. */
  resolve(location: string): string;
  /** Starts a process or a worker that serves one engine. */
  startEngine(events: ChannelEvents): Channel;
  /** For engines that are not isolated. */
  here: EngineHost;
  /** Lets timers and events in. */
  pause(): Promise<void>;
}
