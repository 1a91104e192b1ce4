export { joinedCount, joinSome, sortHalves, startBoard, startJoin } from "./join";
export { allowInRow } from "./quadrants";
export { countUnchanged } from "./rotations";
export { addRow, clearRows, countSome, findPaths, replayPaths, solutionCount, startCounting } from "./search";
