// Reads HashLife's quadtree, in the kernel's memory or in a copy. assembly/life/nodes.ts describes its records.
// The tree is centred on the top-left corner of cell (0, 1), as in a Macrocell file.
import { lowestBit } from "../core/bits.js";
import type { ExactRegion, Region } from "./region.js";
import type { Segments } from "./segments.js";

export const LEAF_LEVEL = 4;
const LEAF_SIDE = 16;
export const TREE_Y = 1;
/** A record: a node's four children and four more words, or a leaf's rows. */
export const RECORD_WORDS = 8;

/** Squares are named by their byte address in `words`. 0 is empty space. */
export interface Quadtree {
  words: Uint32Array;
  root: number;
  level: number;
}

/** Quadrants are numbered nw, ne, sw, se. */
export function childOf({ words }: Quadtree, node: number, quadrant: number): number {
  return words[(node >>> 2) + quadrant];
}

/** A leaf's row, with its west end in the lowest bit. Word r holds rows r and r + 8. */
export function rowOf({ words }: Quadtree, leaf: number, row: number): number {
  return (words[(leaf >>> 2) + (row & 7)] >>> (row & 8 ? 16 : 0)) & 0xffff;
}

/** Numbers each distinct square once, children before parents, and returns the root's number. Empty space is 0. */
export function foldTree(
  tree: Quadtree,
  ofLeaf: (leaf: number) => number,
  ofNode: (nw: number, ne: number, sw: number, se: number, level: number) => number,
): number {
  const seenByLevel: Map<number, number>[] = [];
  function visit(square: number, level: number): number {
    if (!square) return 0;
    seenByLevel[level] ??= new Map();
    let value = seenByLevel[level].get(square);
    if (value !== undefined) return value;
    if (level === LEAF_LEVEL) {
      value = ofLeaf(square);
    } else {
      const nw = visit(childOf(tree, square, 0), level - 1);
      const ne = visit(childOf(tree, square, 1), level - 1);
      const sw = visit(childOf(tree, square, 2), level - 1);
      value = ofNode(nw, ne, sw, visit(childOf(tree, square, 3), level - 1), level);
    }
    seenByLevel[level].set(square, value);
    return value;
  }
  return visit(tree.root, tree.level);
}

/** Builds a tree outside the kernel. */
export class TreeBuilder {
  #words = new Uint32Array(2 * RECORD_WORDS);
  /** The first record stays empty. */
  #length = RECORD_WORDS;

  /** The index of a new record's first word. */
  #add(): number {
    if (this.#length === this.#words.length) {
      const old = this.#words;
      this.#words = new Uint32Array(2 * old.length);
      this.#words.set(old);
    }
    this.#length += RECORD_WORDS;
    return this.#length - RECORD_WORDS;
  }

  leaf(rowAt: (row: number) => number): number {
    const at = this.#add();
    let cells = 0;
    for (let row = 0; row < 8; row++) {
      this.#words[at + row] = rowAt(row) | (rowAt(row + 8) << 16);
      cells |= this.#words[at + row];
    }
    return cells === 0 ? 0 : at * 4;
  }

  node(nw: number, ne: number, sw: number, se: number): number {
    if ((nw | ne | sw | se) === 0) return 0;
    const at = this.#add();
    this.#words[at] = nw;
    this.#words[at + 1] = ne;
    this.#words[at + 2] = sw;
    this.#words[at + 3] = se;
    return at * 4;
  }

  finish(root: number, level: number): Quadtree {
    return { words: this.#words.slice(0, this.#length), root, level };
  }
}

/** A copy of the squares that the root reaches. It is a sound tree whatever the words were. */
export function copyTree(tree: Quadtree): Quadtree {
  const copy = new TreeBuilder();
  const root = foldTree(
    tree,
    (leaf) => copy.leaf((row) => rowOf(tree, leaf, row)),
    (nw, ne, sw, se) => copy.node(nw, ne, sw, se),
  );
  return copy.finish(root, tree.level);
}

/** How far the nearest live cell is from one side of the root, given the two quadrants on that side. */
function gapAt(tree: Quadtree, near: readonly number[], gapInLeaf: (leaf: number) => number): bigint {
  let squares = new Set([tree.root]);
  let gap = 0n;
  const childrenOf = (quadrants: readonly number[]): Set<number> => {
    const children = new Set<number>();
    for (const square of squares) for (const quadrant of quadrants) children.add(childOf(tree, square, quadrant));
    children.delete(0);
    return children;
  };
  for (let level = tree.level; level > LEAF_LEVEL; level--) {
    const nearest = childrenOf(near);
    gap = 2n * gap + (nearest.size > 0 ? 0n : 1n);
    squares = nearest.size > 0 ? nearest : childrenOf(near.map((quadrant) => 3 - quadrant));
  }
  let least = LEAF_SIDE;
  for (const leaf of squares) least = Math.min(least, gapInLeaf(leaf));
  return gap * BigInt(LEAF_SIDE) + BigInt(least);
}

export function boundsOfTree(tree: Quadtree): ExactRegion | null {
  if (tree.root === 0) return null;
  const liveLines = (leaf: number, ofColumns: boolean): number => {
    let lines = 0;
    for (let row = 0; row < LEAF_SIDE; row++) {
      const cells = rowOf(tree, leaf, row);
      lines |= ofColumns ? cells : Math.sign(cells) << row;
    }
    return lines;
  };
  const west = gapAt(tree, [0, 2], (leaf) => lowestBit(liveLines(leaf, true)));
  const east = gapAt(tree, [1, 3], (leaf) => Math.clz32(liveLines(leaf, true) << 16));
  const north = gapAt(tree, [0, 1], (leaf) => lowestBit(liveLines(leaf, false)));
  const south = gapAt(tree, [2, 3], (leaf) => Math.clz32(liveLines(leaf, false) << 16));
  const side = 1n << BigInt(tree.level);
  const [x, y] = [west - side / 2n, north - side / 2n + BigInt(TREE_Y)];
  return { x, y, width: side - west - east, height: side - north - south };
}

/** Squares of one level side by side: x and square, for one after another. */
interface Strip {
  level: number;
  y: number;
  squares: number[];
}

/** Squares of this level at the origin reach every cell whose coordinates a number can hold. */
const SAFE_LEVEL = 53;
/** Where order is not needed, a longer strip is taken in parts, so that a vast pattern takes little memory. */
const MAX_STRIP_LENGTH = 1 << 18;

/** The live cells of a region, row by row. */
export function* segmentsOfTree(tree: Quadtree, region: Region, isOrderNeeded: boolean): Generator<Segments> {
  const level = Math.min(tree.level - 1, SAFE_LEVEL);
  const [nw, ne, sw, se] = [0, 1, 2, 3].map((quadrant) => {
    let square = childOf(tree, tree.root, quadrant);
    for (let above = tree.level - 1; above > level; above--) square = childOf(tree, square, 3 - quadrant);
    return square;
  });
  const pending: Strip[] = [
    { level, y: TREE_Y, squares: [-(2 ** level), sw, 0, se] },
    { level, y: TREE_Y - 2 ** level, squares: [-(2 ** level), nw, 0, ne] },
  ];
  for (let strip = pending.pop(); strip; strip = pending.pop()) {
    const { level, y, squares } = strip;
    if (squares.length === 0 || y >= region.y + region.height || y + 2 ** level <= region.y) continue;
    if (squares.length > MAX_STRIP_LENGTH && !isOrderNeeded) {
      pending.push({ level, y, squares: squares.splice(MAX_STRIP_LENGTH) }, strip);
    } else if (level > LEAF_LEVEL) {
      pending.push(halfOf(tree, strip, 1, region), halfOf(tree, strip, 0, region));
    } else {
      const end = Math.min(LEAF_SIDE, region.y + region.height - y);
      for (let row = Math.max(0, region.y - y); row < end; row++) yield segmentsOfLeaves(tree, strip, row, region);
    }
  }
}

/** A strip's upper (0) or lower (1) half, as far as it lies across the region. */
function halfOf(tree: Quadtree, { level, y, squares }: Strip, half: number, region: Region): Strip {
  const side = 2 ** (level - 1);
  const children: number[] = [];
  for (let i = 0; i < squares.length; i += 2) {
    for (let across = 0; across < 2; across++) {
      const x = squares[i] + across * side;
      const child = childOf(tree, squares[i + 1], 2 * half + across);
      if (child !== 0 && x < region.x + region.width && x + side > region.x) children.push(x, child);
    }
  }
  return { level: level - 1, y: y + half * side, squares: children };
}

/** Which of a leaf's columns lie less than so far from its west end. */
const columnsBefore = (distance: number): number => (1 << Math.max(0, Math.min(distance, LEAF_SIDE))) - 1;

function segmentsOfLeaves(tree: Quadtree, { y, squares }: Strip, row: number, region: Region): Segments {
  const segments: number[] = [];
  for (let i = 0; i < squares.length; i += 2) {
    const x = squares[i];
    const inRegion = columnsBefore(region.x + region.width - x) & ~columnsBefore(region.x - x);
    const cells = rowOf(tree, squares[i + 1], row) & inRegion;
    if (cells !== 0) segments.push(x, y + row, cells);
  }
  return segments;
}
