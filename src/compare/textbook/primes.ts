/** The sieve of Eratosthenes: 1 at each index up to `limit` that is not prime. */
export function sieve(limit: number): Uint8Array {
  const crossedOut = new Uint8Array(limit + 1).fill(1, 0, 2);
  for (let prime = 2; prime * prime <= limit; prime++) {
    if (crossedOut[prime]) continue;
    for (let multiple = prime * prime; multiple <= limit; multiple += prime) crossedOut[multiple] = 1;
  }
  return crossedOut;
}

export function countPrimes(limit: number): number {
  const crossedOut = sieve(limit);
  let count = 0;
  for (let n = 2; n <= limit; n++) if (!crossedOut[n]) count++;
  return count;
}
