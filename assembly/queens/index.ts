export {
  findHalves,
  findQuadrants,
  joinedCount,
  joinSome,
  planJoin,
  startBoard,
  startJoin,
  startProbing,
  startSortByKey,
} from "./join";
export { sortSome } from "./lists";
export { allowInRow } from "./quadrants";
export { countUnchanged } from "./rotations";
export { addRow, clearRows, countSome, findPaths, replayPaths, solutionCount, startCounting } from "./search";
