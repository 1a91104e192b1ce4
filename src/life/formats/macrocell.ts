// Golly's Macrocell format: the quadtree itself, a square on each line. Its leaves are 8 × 8, a quarter of ours.
import { describe } from "../../core/checks.js";
import { MAX_LEVELS } from "../limits.js";
import { foldTree, LEAF_LEVEL, type Quadtree, rowOf, TREE_Y, TreeBuilder } from "../quadtree.js";
import { isHistory } from "../rule.js";
import type { Line, Pattern, Source } from "./source.js";
import { DOT, NEWLINE, SPACE, type TextBuilder } from "./text-builder.js";

const FILE_LEAF_LEVEL = 3;
const FILE_LEAF_SIDE = 8;

/** A square smaller than our leaf is its rows, with the west end in the lowest bit. A larger one is in the tree. */
type Square = { level: number; rows: number[]; address: number };

const NO_ROWS: number[] = [];

function readLeaf(source: Source, { text, start }: Line): Square {
  const rows = [0];
  let x = 0;
  for (let i = 0; i < text.length; i++) {
    if (text[i] === "$") {
      rows.push(0);
      x = 0;
    } else if (text[i] !== "*" && text[i] !== ".") {
      throw source.unexpected(start + i, "a leaf");
    } else if (x >= FILE_LEAF_SIDE || rows.length > FILE_LEAF_SIDE) {
      throw source.error(start + i, "a leaf is larger than 8 × 8");
    } else {
      rows[rows.length - 1] |= Number(text[i] === "*") << x++;
    }
  }
  return { level: FILE_LEAF_LEVEL, rows, address: 0 };
}

function joinRows(quadrants: number[][], half: number): number[] {
  const rows: number[] = [];
  for (let y = 0; y < 2 * half; y++) {
    const west = y < half ? 0 : 2;
    rows.push((quadrants[west][y % half] ?? 0) | ((quadrants[west + 1][y % half] ?? 0) << half));
  }
  return rows;
}

export function readMacrocell(source: Source): Pattern {
  const pattern: Omit<Pattern, "cells"> = { position: [0, 0] };
  const builder = new TreeBuilder();
  const squares: Square[] = [];

  /** Rules of more than two states go down to single cells. */
  function cellOf(state: number, start: number): Square {
    const highest = isHistory(pattern.rule) ? 5 : 1;
    if (state > highest) throw source.error(start, `cell state ${state} has no two-state meaning`);
    return { level: 0, rows: [state & 1], address: 0 };
  }

  function childOf(index: number, level: number, start: number): Square {
    if (level === 0) return cellOf(index, start);
    const child = index === 0 ? { level, rows: NO_ROWS, address: 0 } : squares[index - 1];
    if (!child) throw source.error(start, `a node refers to ${index}, which is not yet defined`);
    if (child.level !== level)
      throw source.error(start, `a node of level ${level + 1} has one of level ${child.level}`);
    return child;
  }

  function readNode({ text, start }: Line): Square {
    const match = /^(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)$/.exec(text);
    if (!match) throw source.error(start, `a node needs a level and four numbers, got ${describe(text)}`);
    const level = Number(match[1]);
    if (level < 1 || level > MAX_LEVELS) throw source.error(start, `a node's level must be from 1 to ${MAX_LEVELS}`);
    const [nw, ne, sw, se] = [2, 3, 4, 5].map((group) => childOf(Number(match[group]), level - 1, start));
    if (level > LEAF_LEVEL) {
      return { level, rows: NO_ROWS, address: builder.node(nw.address, ne.address, sw.address, se.address) };
    }
    const rows = joinRows([nw.rows, ne.rows, sw.rows, se.rows], 2 ** (level - 1));
    return { level, rows, address: level === LEAF_LEVEL ? builder.leaf((row) => rows[row]) : 0 };
  }

  for (const line of source.lines()) {
    const { text, start } = line;
    if (text === "" || text[0] === "[") continue;
    if (text[0] !== "#") squares.push(/^[.*$]/.test(text) ? readLeaf(source, line) : readNode(line));
    else if (/^#R\s/i.test(text)) pattern.rule = source.ruleAt(start, text.slice(2).trim());
    else if (/^#G\s/i.test(text)) pattern.generation = source.generationAt(start, text.slice(2).trim());
    else if (/^#FRAME/.test(text)) throw source.error(start, "this is one of Golly's timelines; save one frame of it");
  }

  const { level, rows, address } = squares.at(-1) ?? { level: 1, rows: NO_ROWS, address: 0 };
  if (level > LEAF_LEVEL) return { ...pattern, cells: builder.finish(address, level) };
  const half = 2 ** (level - 1);
  const segments = rows.flatMap((cells, y) => (cells === 0 ? [] : [-half, y - half + TREE_Y, cells]));
  return { ...pattern, cells: () => [segments] };
}

const ROW_END = 0x24;
const STAR = 0x2a;

/** A line for each distinct square. Lines are numbered from 1. */
export function writeSquares(text: TextBuilder, tree: Quadtree): void {
  let lines = 0;
  /** By a leaf's rows, one character each. */
  const leafLines = new Map<string, number>([["", 0]]);

  function endLine(): number {
    text.put(NEWLINE);
    return ++lines;
  }

  function quarterOf(leaf: number, quadrant: number): number {
    const rows: number[] = [];
    for (let y = 0; y < FILE_LEAF_SIDE; y++) {
      const row = rowOf(tree, leaf, y + (quadrant >> 1) * FILE_LEAF_SIDE);
      rows.push((row >> ((quadrant & 1) * FILE_LEAF_SIDE)) & 0xff);
    }
    while (rows.at(-1) === 0) rows.pop();
    const key = String.fromCharCode(...rows);
    const known = leafLines.get(key);
    if (known !== undefined) return known;
    for (const row of rows) {
      for (let cells = row; cells !== 0; cells >>= 1) text.put(DOT + (cells & 1) * (STAR - DOT));
      text.put(ROW_END);
    }
    leafLines.set(key, endLine());
    return lines;
  }

  function addNode(nw: number, ne: number, sw: number, se: number, level: number): number {
    text.putInteger(level);
    for (const child of [nw, ne, sw, se]) {
      text.put(SPACE);
      text.putInteger(child);
    }
    return endLine();
  }

  const addLeaf = (leaf: number): number =>
    addNode(quarterOf(leaf, 0), quarterOf(leaf, 1), quarterOf(leaf, 2), quarterOf(leaf, 3), LEAF_LEVEL);
  foldTree(tree, addLeaf, addNode);
}
