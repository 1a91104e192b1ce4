export {
  joinedCount,
  joinSome,
  listBottoms,
  listTops,
  planJoin,
  startBoard,
  startProbing,
  startSortByKey,
} from "./join";
export { sortSome } from "./lists";
export { allowInRow } from "./quadrants";
export { countUnchanged } from "./rotations";
export { addRow, clearRows, countSome, findPaths, replayPaths, solutionCount, startCounting } from "./search";
