export { parseInteger } from "./core/parse-integer.js";
export * from "./hanoi/index.js";
export * from "./jugs/index.js";
export * from "./life/index.js";
export * from "./montecarlo/index.js";
export * from "./primes/index.js";
export * from "./queens/index.js";
