export { primeArrayJob } from "./array.js";
export { countPrimesJob } from "./count.js";
export { nthPrimeAfterJob, nthPrimeJob } from "./nth.js";
