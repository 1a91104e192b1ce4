// The Life kernel. An instance holds one universe at a time: a bounded board or the infinite plane.
import { mark, releaseTo } from "../shared/arena";
import { layOutBoard } from "./board";
import { joinFour, leafOf } from "./nodes";
import { layOutPlane } from "./plane";
import { scratch } from "./scratch";
import { dropTiles } from "./tiles";

export { boardAddress, mendBoard, stepBand, stepBoard } from "./board";
export { addBoardSegments, measureBoard, plotBoard, tidyBoard, writeBoard } from "./board-cells";
export { enter } from "./nodes";
export { paint } from "./paint";
export {
  awakeTiles,
  countTiles,
  holdsTiles,
  isOverCap,
  lastWork,
  leap,
  reserveRecords,
  stepTiles,
  treeLevel,
  updateTree,
  useTree,
} from "./plane";
export {
  addPlaneSegments,
  countTileCells,
  getPlaneCell,
  listTileSegments,
  measureTiles,
  setPlaneCell,
  writePlane,
} from "./plane-cells";
export { drawCells, seedRandom } from "./random";
export { startRle, writeRle } from "./rle";
export { setRule } from "./rule";
export { cellsAt } from "./scratch";
export { stepTile } from "./tiles";
export { plantTree, populationOf } from "./tree";
export { plotTree } from "./tree-plot";

/** Where a universe starts: after what the modules above have reserved for good. */
const universeStart: usize = mark();

function vacate(): void {
  dropTiles();
  releaseTo(universeStart);
}

export function openBoard(width: i32, height: i32, stride: i32, wrapsAcross: bool, wrapsDown: bool): void {
  vacate();
  layOutBoard(width, height, stride, wrapsAcross, wrapsDown);
}

export function openPlane(maxBytes: u32): void {
  vacate();
  layOutPlane(maxBytes);
}

export function scratchAddress(): usize {
  return scratch;
}

export function addNode(nw: usize, ne: usize, sw: usize, se: usize): usize {
  return joinFour(nw, ne, sw, se);
}

/** The leaf that is in the scratch bytes. */
export function addLeaf(): usize {
  return leafOf(v128.load(scratch), v128.load(scratch, 16));
}
