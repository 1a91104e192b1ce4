// Lets any number of calls share one AbortSignal. `AbortSignal.any` would leak a little for each of them on Node 20,
// and a listener for each would make Node warn from the eleventh.

const followersOf = new WeakMap<AbortSignal, Set<AbortController>>();

function abortFollowers(this: AbortSignal): void {
  for (const follower of followersOf.get(this) ?? []) follower.abort(this.reason);
}

/** Aborts `follower` when `signal` aborts, until the function that this gives is called. */
export function follow(signal: AbortSignal, follower: AbortController): () => void {
  if (signal.aborted) follower.abort(signal.reason);
  const followers = followersOf.get(signal) ?? new Set();
  followersOf.set(signal, followers.add(follower));
  signal.addEventListener("abort", abortFollowers);
  return () => {
    followers.delete(follower);
    if (followers.size === 0) signal.removeEventListener("abort", abortFollowers);
  };
}
