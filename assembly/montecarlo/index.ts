// The Monte Carlo kernel. pi.ts stands alone; sampler.ts leads to all that integrals and areas use.
export { setAxis } from "./axes";
export { rowAt } from "./block";
// The generators by themselves, to be checked against their published answers.
export { philox } from "./philox";
export { countPiHits } from "./pi";
export { addStep, allocateProgram, applyOperation, runProgram, setConstant } from "./program";
export { fillWithBits, GENERATOR } from "./random";
export { drawBlock, sample, setUp, startRandom, tallyBlock } from "./sampler";
export { seekSobol, startSobol } from "./sobol";
export { clearTally, TALLY } from "./tally";
