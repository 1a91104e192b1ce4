type Listener = (reason: unknown) => void;

/** Stops one call. An AbortController would do, but takes Node 2 µs to make, longer than a small call runs. */
export class Cancellation {
  readonly #listeners = new Set<Listener>();
  #cancelled = false;
  #reason: unknown;

  get cancelled(): boolean {
    return this.#cancelled;
  }

  cancel(reason: unknown): void {
    if (this.#cancelled) return;
    this.#cancelled = true;
    this.#reason = reason;
    for (const listener of this.#listeners) listener(reason);
  }

  /** Throws the reason, once there is one. */
  check(): void {
    if (this.#cancelled) throw this.#reason;
  }

  /** Gives the function that stops the listening. */
  listen(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}

/** Calls that share a signal share one listener, since Node warns from a signal's eleventh. */
const followersOf = new WeakMap<AbortSignal, Set<Cancellation>>();

function cancelFollowers(this: AbortSignal): void {
  for (const follower of followersOf.get(this) ?? []) follower.cancel(this.reason);
}

/** Cancels `follower` when `signal` aborts, until the function that this gives is called. */
export function follow(signal: AbortSignal, follower: Cancellation): () => void {
  if (signal.aborted) follower.cancel(signal.reason);
  const followers = followersOf.get(signal) ?? new Set();
  followersOf.set(signal, followers.add(follower));
  signal.addEventListener("abort", cancelFollowers);
  return () => {
    followers.delete(follower);
    if (followers.size === 0) signal.removeEventListener("abort", cancelFollowers);
  };
}
