// Four scalar kernels that are compiled twice: to WASM by asc, and to JS by stripping the types.
// So they use only what both languages have. `| 0` is free in WASM, and keeps JS in 32-bit integers.
// Math.imul and Math.clz32 are avoided, because AssemblyScript takes them through f64.
export { lifeBoard, stepLife } from "./life";
export { countPiHits } from "./pi";
export { countPrimes } from "./primes";
export { countQueens } from "./queens";
