// Loops that are exported only so that the optimiser does not inline them into their callers. V8 compiles a function
// well only once it is hot, which takes longer the larger it is, and a call that is under way does not gain by it.
// Kept apart, these take about 0.7 ms off a first count.

export { sweepPlane } from "./buckets";
export { crossOutInPiece, crossOutInPlane } from "./crossing";
export { addLevel } from "./gourdon/easy";
export { stepOrdinaryLeaves } from "./gourdon/ordinary";
export { locate } from "./gourdon/quotients";
export { inverseModulo } from "./math";
export { buildPatterns } from "./patterns";
