/** A board with one byte a cell, row by row. */
export interface Board {
  width: number;
  height: number;
  cells: Uint8Array;
}

export interface LifeSettings {
  wrap?: boolean;
  /** The neighbour counts that give birth, and those that let a cell survive. */
  birth?: readonly number[];
  survival?: readonly number[];
}

/** The next generation, by counting each cell's eight neighbours. */
export function stepLife(board: Board, { wrap = false, birth = [3], survival = [2, 3] }: LifeSettings = {}): Board {
  const { width, height, cells } = board;
  const next = new Uint8Array(cells.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let neighbours = 0;
      for (let dy = -1; dy <= 1; dy++) {
        for (let dx = -1; dx <= 1; dx++) {
          if (dx === 0 && dy === 0) continue;
          const column = wrap ? (x + dx + width) % width : x + dx;
          const row = wrap ? (y + dy + height) % height : y + dy;
          if (column >= 0 && column < width && row >= 0 && row < height) neighbours += cells[row * width + column];
        }
      }
      next[y * width + x] = (cells[y * width + x] ? survival : birth).includes(neighbours) ? 1 : 0;
    }
  }
  return { width, height, cells: next };
}
