// The one stepping loop. It walks down a column of vectors, two rows a turn, and keeps each row's sum in registers
// for the three cells that need it. It is inlined into each engine, where the layout is a constant.
import { Adder, AnyRule, Conway, isConway } from "./rule";

/** Where a vector's west and east neighbours are. */
export enum Layout {
  /** In the vectors before and after it: no shifts at all. */
  Board,
  /** One bit along each 64-bit lane, and at its ends in the tiles beside it. */
  Tile,
  /** One bit along each 32-bit lane. What lies beyond does not matter. */
  Block,
}

export class Sweep {
  /**
   * Steps `rows` vectors, `stride` bytes apart. The vectors above the first and below the last are read too.
   * `west` and `east` are the distances to the neighbouring tiles. For a tile, returns the bits that changed in `to`.
   */
  @inline static column(
    layout: Layout,
    from: usize,
    to: usize,
    stride: usize,
    rows: i32,
    west: usize = 0,
    east: usize = 0,
  ): v128 {
    return isConway
      ? Sweep.walk<Conway>(layout, from, to, stride, rows, west, east)
      : Sweep.walk<AnyRule>(layout, from, to, stride, rows, west, east);
  }

  @inline private static walk<Rule>(
    layout: Layout,
    from: usize,
    to: usize,
    stride: usize,
    rows: i32,
    west: usize,
    east: usize,
  ): v128 {
    // A rule is only a type: each gets a loop of its own.
    const rule = changetype<Rule>(0);
    // One vector back, so that the loads take only positive offsets, which are free.
    let at = from - stride - 16;
    let cells = v128.load(at, 16);
    let left = Sweep.left(layout, at, cells, west);
    let right = Sweep.right(layout, at, cells, east);
    let aboveOnes = Adder.sum(left, right, cells);
    let aboveTwos = Adder.majority(left, right, cells);

    at += stride;
    cells = v128.load(at, 16);
    left = Sweep.left(layout, at, cells, west);
    right = Sweep.right(layout, at, cells, east);
    let upperOnes = Adder.sum(left, right, cells);
    let upperTwos = Adder.majority(left, right, cells);

    let changes = i32x4.splat(0);
    do {
      const upper = cells;
      at += stride;
      const lower = v128.load(at, 16);
      left = Sweep.left(layout, at, lower, west);
      right = Sweep.right(layout, at, lower, east);
      const lowerOnes = Adder.sum(left, right, lower);
      const lowerTwos = Adder.majority(left, right, lower);
      let next = rule.next(upper, upperOnes, upperTwos, lowerOnes, lowerTwos, aboveOnes, aboveTwos);
      if (layout === Layout.Tile) changes = v128.or(changes, v128.xor(next, v128.load(to)));
      v128.store(to, next);
      to += stride;
      if (layout === Layout.Board && rows === 1) break;

      at += stride;
      cells = v128.load(at, 16);
      left = Sweep.left(layout, at, cells, west);
      right = Sweep.right(layout, at, cells, east);
      const belowOnes = Adder.sum(left, right, cells);
      const belowTwos = Adder.majority(left, right, cells);
      next = rule.next(lower, upperOnes, upperTwos, lowerOnes, lowerTwos, belowOnes, belowTwos);
      if (layout === Layout.Tile) changes = v128.or(changes, v128.xor(next, v128.load(to)));
      v128.store(to, next);
      to += stride;

      aboveOnes = lowerOnes;
      aboveTwos = lowerTwos;
      upperOnes = belowOnes;
      upperTwos = belowTwos;
      rows -= 2;
    } while (rows !== 0);
    return changes;
  }

  @inline private static left(layout: Layout, at: usize, cells: v128, west: usize): v128 {
    if (layout === Layout.Board) return v128.load(at);
    if (layout === Layout.Block) return i32x4.add(cells, cells);
    return v128.or(i64x2.add(cells, cells), i64x2.shr_u(v128.load(at + west, 16), 63));
  }

  @inline private static right(layout: Layout, at: usize, cells: v128, east: usize): v128 {
    if (layout === Layout.Board) return v128.load(at, 32);
    if (layout === Layout.Block) return i32x4.shr_u(cells, 1);
    return v128.or(i64x2.shr_u(cells, 1), i64x2.shl(v128.load(at + east, 16), 63));
  }
}
