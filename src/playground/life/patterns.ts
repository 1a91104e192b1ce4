// The classic patterns, and what a universe starts from.

export interface Shape {
  width: number;
  height: number;
  edges: "dead" | "wrap";
}

export interface Settings {
  rule: string;
  /** Absent on the infinite plane. */
  shape?: Shape;
}

/** A short pattern's text, or a soup of random cells that fills its board. */
export type Source = { text: string } | { soup: Shape };

const rle = (cells: string, rule = "B3/S23"): Source => ({ text: `x = 0, y = 0, rule = ${rule}\n${cells}!` });
const soup = (width: number, height: number): Source => ({ soup: { width, height, edges: "wrap" } });

const PULSAR_HALF = ["2b3o3b3o", "", "o4bobo4bo", "o4bobo4bo", "o4bobo4bo", "2b3o3b3o"];

export const PATTERNS: Record<string, { title: string; source: Source }> = {
  gun: {
    title: "Gosper’s glider gun",
    source: rle("24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o"),
  },
  glider: { title: "Glider", source: rle("bo$2bo$3o") },
  spaceship: { title: "Lightweight spaceship", source: rle("bo2bo$o$o3bo$4o") },
  pulsar: { title: "Pulsar", source: rle([...PULSAR_HALF, "", ...PULSAR_HALF.toReversed()].join("$")) },
  pentadecathlon: { title: "Pentadecathlon", source: rle("2bo4bo$2ob4ob2o$2bo4bo") },
  pentomino: { title: "R-pentomino", source: rle("b2o$2o$bo") },
  acorn: { title: "Acorn", source: rle("bo$3bo$2o2b3o") },
  diehard: { title: "Diehard", source: rle("6bo$2o$bo3b3o") },
  growth: { title: "Endless growth from a line", source: rle("8ob5o3b3o6b7ob5o") },
  replicator: { title: "HighLife’s replicator", source: rle("2b3o$bo2bo$o3bo$o2bo$3o", "B36/S23") },
  classroom: { title: "The classic 25 × 10 board", source: rle("3$3bo12b3o$4bo$2b3o", "B3/S23:P25,10") },
  soup: { title: "Soup", source: soup(256, 160) },
  ocean: { title: "Soup, 4096 × 4096", source: soup(4096, 4096) },
};
