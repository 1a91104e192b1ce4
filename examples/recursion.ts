// tightloop compare examples/recursion.ts --args 24,12
// Many small calls on integers, which cost less in WASM. Each function takes as many arguments as it needs.

export function fibonacci(n: i32): i32 {
  return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

/** Adds up Pascal's triangle. `| 0` makes JS wrap as an i32 does, so the answers agree past 2^31 too. */
export function binomial(n: i32, k: i32): i32 {
  return k <= 0 || k >= n ? 1 : (binomial(n - 1, k - 1) + binomial(n - 1, k)) | 0;
}
