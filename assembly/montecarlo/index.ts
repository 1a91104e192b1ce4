export { philox } from "./philox";
export { countPiHits } from "./pi";
export { fillWithBits, GENERATOR } from "./random";
