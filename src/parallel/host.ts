// What a pool needs of Node or of a browser.
import type { Outcome } from "./outcome.js";
import type { Request } from "./protocol.js";

export interface Thread {
  post(request: Request, transfer?: ArrayBuffer[]): void;
  /** Whether this thread keeps the process running. */
  keepAlive(busy: boolean): void;
  terminate(): unknown;
}

export interface ThreadEvents {
  onOutcome(outcome: Outcome): void;
  onDeath(cause: Error): void;
}

export interface Host {
  cores: number;
  startThread(events: ThreadEvents): Thread;
  /** Lets timers and events in. */
  pause(): Promise<void>;
}
