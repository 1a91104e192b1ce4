export { countUnchanged } from "./rotations";
export { addRow, clearRows, countSome, findPaths, replayPaths, solutionCount, startSearch } from "./search";
