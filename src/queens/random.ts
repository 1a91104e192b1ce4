/** Draws an integer from 0 to `bound` − 1. */
export type Random = (bound: number) => number;

/** Chris Doty-Humphrey's sfc32. It takes all 53 bits of a seed, and gives the same numbers on every host. */
export function seededRandom(seed: number): Random {
  // In a typed array, because V8 boxes a closure's variables once they outgrow small integers.
  const state = Int32Array.of(0, seed, seed / 2 ** 32, 1);
  const random: Random = (bound) => {
    const b = state[1];
    const c = state[2];
    const bits = (state[0] + b + state[3]++) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + bits;
    return ((bits >>> 0) * 2 ** -32 * bound) | 0;
  };
  for (let i = 0; i < 12; i++) random(1);
  return random;
}
