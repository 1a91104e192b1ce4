import inlined from "../../build/release/life.wasm";
import { Kernel, type KernelExports } from "../core/kernel.js";

/** The size of the memory through which cells come and go. */
export const SCRATCH_BYTES = 1 << 20;

export const LEAP = { done: 0, paused: 1, collected: 2, cramped: 3, full: 4 } as const;

/** A boolean as WebAssembly returns it. */
type Flag = 0 | 1;

/** Described where they are defined, in assembly/life. */
export interface LifeExports extends KernelExports {
  scratchAddress(): number;
  setRule(birth: number, survival: number): void;
  seedRandom(seed: number): void;
  paint(first: number, phase: number, zoom: number, pixels: number, dead: number, alive: number): number;
  cellsAt(offset: number, count: number): number;
  startRle(x: number, y: number, longestRun: number): number;
  writeRle(count: number, areLast: boolean): number;
  drawCells(count: number, density: number): void;

  openBoard(width: number, height: number, stride: number, wrapsAcross: boolean, wrapsDown: boolean): void;
  boardAddress(): number;
  mendBoard(): void;
  stepBoard(generations: number, firstRow: number, endRow: number): void;
  tidyBoard(): number;
  measureBoard(): Flag;
  plotBoard(x: number, y: number, span: number, columns: number, rows: number): void;
  writeBoard(x: number, y: number, columns: number, rows: number): void;
  addBoardSegments(count: number, dx: number, dy: number): void;

  openPlane(maxBytes: number): void;
  getPlaneCell(x: number, y: number): Flag;
  setPlaneCell(x: number, y: number, alive: boolean): void;
  writePlane(x: number, y: number, columns: number, rows: number): void;
  addPlaneSegments(count: number, dx: number, dy: number): void;
  isOverCap(): Flag;
  lastWork(): number;

  holdsTiles(): Flag;
  countTiles(limit: number): number;
  stepTiles(generations: number, maxWork: number): number;
  awakeTiles(): number;
  countTileCells(): number;
  measureTiles(): Flag;
  listTileSegments(limit: number): number;

  useTree(): void;
  updateTree(): number;
  treeLevel(): number;
  leap(exponent: number, maxWork: number): (typeof LEAP)[keyof typeof LEAP];
  populationOf(square: number, level: number): number;
  plotTree(x: number, y: number, span: number, columns: number, rows: number): void;
  reserveRecords(count: number): void;
  addLeaf(): number;
  addNode(nw: number, ne: number, sw: number, se: number): number;
  plantTree(root: number, level: number): void;
}

export const kernel: Kernel<LifeExports> = new Kernel("life", inlined);
