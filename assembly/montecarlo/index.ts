// The Monte Carlo kernel. pi.ts stands alone; sampler.ts leads to all that integrals and areas use.
export { setAxis } from "./axes";
// The generators by themselves, to be checked against their published answers.
export { philox } from "./philox";
export { countPiHits } from "./pi";
export { addToProfiles, largestStep, startProfiles } from "./profile";
export { addStep, allocateProgram, applyOperation, runProgram, setConstant } from "./program";
export { fillWithBits, GENERATOR } from "./random";
export { drawBlock, sample, setUp, startShard, tallyBlock } from "./sampler";
export { seekSobol } from "./sobol";
