/** A call of each function that runners have, large enough for many shards. */
export const CALLS = [
  ["countPrimes", 1e12],
  ["countPrimes", 10n ** 12n, 10n ** 12n + 10n ** 8n, { tuplet: 2 }],
  ["countPrimes", 1e9, { method: "sieve" }],
  ["primeArray", 1e9, 1.02e9],
  ["primeArray", 2n ** 64n - 10n ** 5n, 2n ** 64n - 1n],
  ["nthPrime", 1e10],
  ["nthPrimeAfter", 1e9, 10n ** 12n],
  ["countQueens", 15],
  ["countQueens", 14, { unique: true }],
  ["countQueens", 14, { method: "backtrack" }],
  ["countQueens", 15, { placed: [[3, 4]], blocked: [[0, 0]] }],
  ["estimatePi", { samples: 1e8, seed: 1 }],
  ["estimatePi", { tolerance: 5e-4, seed: 2 }],
  ["integrate", "exp(-x^2 - y^2)", { x: [-Infinity, Infinity], y: [1, -0] }, { samples: 4e6, seed: 3 }],
  ["integrate", "sin(x) * y", { x: [0, 3], y: [0, 1] }, { tolerance: 1e-3, method: "random", seed: 4 }],
  ["estimateArea", "x^2/4 + y^2 <= 1", { x: [-2, 2], y: [-1, 1] }, { samples: 5e6, seed: 5 }],
];

/** Typed arrays as bytes, which compare far sooner than their elements. */
export const comparable = (result) =>
  ArrayBuffer.isView(result)
    ? [result.constructor, Buffer.from(result.buffer, result.byteOffset, result.byteLength).toString("base64")]
    : result;
