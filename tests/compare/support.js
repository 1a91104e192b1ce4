/** A module's source as a URL, for `contenders`. */
export const moduleOf = (source) => `data:text/javascript,${encodeURIComponent(source)}`;

/** Trial division: the source of a contender for primes. */
export const COUNT_PRIMES = `export function primes({ size }) {
  let count = 0;
  for (let n = 2; n <= size; n++) {
    let divisor = 2;
    while (divisor * divisor <= n && n % divisor !== 0) divisor++;
    if (divisor * divisor > n) count++;
  }
  return count;
}`;
