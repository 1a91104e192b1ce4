import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatLife, Life, LimitError, ParseError, parseLife } from "../../src/life/index.ts";
import { asText, GLIDER, GOSPER_GUN, seeds, soup, stateOf } from "./support.js";

const BOARD = { width: 2300, height: 90 };
const ALL = { x: 0, y: 0, ...BOARD };
const kinds = [
  ["a board", BOARD],
  ["the plane", {}],
];
const regions = fc.record({ x: fc.nat(2000), y: fc.nat(50), width: fc.nat(300), height: fc.nat(40) });

describe.each(kinds)("on %s", (_, options) => {
  test("get, set, read, write, cells, population and bounds tell one story", () => {
    const edits = fc.array(fc.tuple(regions, seeds, fc.boolean()), { maxLength: 4 });
    fc.assert(
      fc.property(edits, regions, (changes, view) => {
        let life = new Life(options);
        const model = new Uint8Array(ALL.width * ALL.height);
        for (const [region, seed, isCloned] of changes) {
          const bytes = Uint8Array.from(
            { length: region.width * region.height },
            (_, i) => ((i * i + seed) % 7) * (i % 3) * 16,
          );
          life.write(region, bytes);
          life.set(region.x, region.y, seed % 2 === 0);
          for (const [i, byte] of bytes.entries()) {
            model[(region.y + Math.floor(i / region.width)) * ALL.width + region.x + (i % region.width)] =
              Math.sign(byte);
          }
          model[region.y * ALL.width + region.x] = 1 - (seed % 2);
          if (isCloned) life = life.clone();
        }
        const live = [];
        for (let i = model.indexOf(1); i >= 0; i = model.indexOf(1, i + 1))
          live.push([i % ALL.width, Math.floor(i / ALL.width)]);
        const isInView = ([x, y]) => x >= view.x && x < view.x + view.width && y >= view.y && y < view.y + view.height;
        expect(live.every(([x, y]) => life.get(x, y))).toBe(true);
        expect(life.get(view.x, view.y)).toBe(model[view.y * ALL.width + view.x] === 1);
        expect(asText(life.read(ALL)) === asText(model)).toBe(true);
        expect([...life.cells()].join(" ")).toBe(live.join(" "));
        expect([...life.cells(view)].join(" ")).toBe(live.filter(isInView).join(" "));
        expect(life.population).toBe(live.length);
        const [xs, ys] = [0, 1].map((axis) => live.map((cell) => cell[axis]).sort((a, b) => a - b));
        const bounds = { x: xs[0], y: ys[0], width: xs.at(-1) - xs[0] + 1, height: ys.at(-1) - ys[0] + 1 };
        expect(life.bounds).toEqual(live.length > 0 ? bounds : null);
      }),
      { numRuns: 40 },
    );
  });

  test("render shows a pixel alive if any of its cells is", () => {
    const life = soup(options, 1, { x: 3, y: 2, width: 400, height: 80 }, 0.02);
    const cells = [...life.cells()];
    const places = fc.integer({ min: -200, max: 600 }).map((quarters) => quarters / 4);
    const sizes = fc.constantFrom(1, 2, 2.5, 7, 0.5, 0.25, 0.4, 1 / 3, 1 / 32, 1 / 100);
    fc.assert(
      fc.property(places, places, sizes, (x, y, cellSize) => {
        const [width, height] = [53, 31];
        const expected = new Uint8Array(width * height);
        const pixelsOf = (cell, start, count) =>
          Array.from({ length: count }, (_, pixel) => pixel).filter((pixel) =>
            cellSize < 1
              ? pixel === Math.floor((cell - start) / (1 / cellSize))
              : cell === Math.floor(start + pixel / cellSize),
          );
        for (const [cellX, cellY] of cells) {
          for (const row of pixelsOf(cellY, y, height))
            for (const column of pixelsOf(cellX, x, width)) expected[row * width + column] = 9;
        }
        const pixels = new Uint8ClampedArray(width * height * 4);
        life.render(pixels, { width, height, x, y, cellSize, alive: [9, 0, 0], dead: "#000" });
        expect(asText(pixels.filter((_, i) => i % 4 === 0))).toBe(asText(expected));
      }),
    );
  });

  test("a region without rows or without columns has no cells, however long it is", () => {
    const life = soup(options, 1, ALL);
    expect([...life.cells({ x: 0, y: 5, width: 2 ** 50, height: 0 })]).toEqual([]);
    expect([...life.cells({ x: 5, y: 0, width: 0, height: 2 ** 50 })]).toEqual([]);
  });

  test("a clone and a snapshot go their own ways", () => {
    const life = soup({ ...options, rule: "B36/S23" }, 1, { x: 5, y: 5, width: 50, height: 50 });
    life.step(3);
    const before = stateOf(life);
    const [clone, snapshot] = [life.clone(), life.snapshot()];
    const posted = structuredClone(snapshot, { transfer: [snapshot.data.buffer] });
    life.step(5);
    for (const copy of [clone, Life.restore(posted), Life.restore(posted)]) {
      expect(stateOf(copy)).toEqual(before);
      copy.step(5);
      expect(stateOf(copy)).toEqual(stateOf(life));
    }
    life.clear();
    expect([life.population, life.generation, life.bounds, life.rule]).toEqual([0, 0, null, "B36/S23"]);
  });

  test("an iterator keeps to the cells that were alive when it was made", () => {
    const life = soup(
      options.width ? { width: 1500, height: 1500 } : {},
      1,
      { x: 0, y: 0, width: 1500, height: 1500 },
      0.001,
    );
    const expected = [...life.cells()];
    const cells = life.cells();
    const first = cells.next().value;
    life.step();
    expect([first, ...cells]).toEqual(expected);
  });
});

test("cells just past the last exact coordinate do not show in the region before it", () => {
  const cells = Uint8Array.from({ length: 64 }, (_, i) => [2, 3, 4, 5, 24, 32, 40, 48].includes(i));
  const [near, far] = [0, -Number.MAX_SAFE_INTEGER].map((corner) => {
    const region = { x: corner, y: corner, width: 8, height: 8 };
    const life = new Life();
    life.write(region, cells);
    life.step(2);
    return life.read(region);
  });
  expect(far).toEqual(near);
});

test.each([1, 29, 30, 31, 64, 128, 129])("a board %i cells wide keeps its cells through every form", (width) => {
  for (const density of [0.05, 0.5, 1]) {
    const life = soup({ width, height: 9, edges: "wrap" }, width, undefined, density);
    const live = [...life.read().entries()].flatMap(([i, cell]) => (cell ? [[i % width, Math.floor(i / width)]] : []));
    expect([...life.cells()]).toEqual(live);
    expect(live.every(([x, y]) => life.get(x, y))).toBe(true);
    expect(stateOf(parseLife(formatLife(life)))).toEqual(stateOf(life));
  }
});

test("a small pattern keeps its cells while others take its turn, however far it has gone", () => {
  for (const generations of [0n, 4n * 62n, 2n ** 54n, 2n ** 58n]) {
    const life = parseLife(GLIDER);
    life.step(generations);
    const clones = Array.from({ length: 9 }, () => life.clone());
    for (let turn = 0; turn < 4; turn++) for (const clone of clones) clone.step();
    const corner = generations / 4n + 1n;
    for (const clone of clones) expect(clone.exact.bounds).toEqual({ x: corner, y: corner, width: 3n, height: 3n });
  }
});

test("a seed gives the same soup on a board and on the plane, at the density asked for", () => {
  const [board, plane] = kinds.map(([, options]) => soup(options, 9, ALL, 0.3));
  expect(asText(board.read()) === asText(plane.read(ALL))).toBe(true);
  expect(board.population / (ALL.width * ALL.height)).toBeCloseTo(0.3, 2);
  expect(soup(BOARD, 10, ALL, 0.3).population).not.toBe(board.population);
  expect([0, 1].map((density) => soup(BOARD, 1, ALL, density).population)).toEqual([0, ALL.width * ALL.height]);
});

test("render fills pictures larger than the scratch memory, in the colours given, at any byte offset", () => {
  const life = soup({ width: 1300, height: 1000 });
  const pixels = new Uint8Array(1300 * 1000 * 4 + 1).subarray(1);
  life.render(pixels, { width: 1300, height: 1000, alive: "#01020304", dead: [0, 6, 7] });
  expect(asText(life.read().map((_, i) => pixels[4 * i])) === asText(life.read())).toBe(true);
  expect([...new Set(new Uint32Array(pixels.slice().buffer))].sort()).toEqual([0xff070600, 0x04030201]);
});

test("render takes no longer for a vast pattern", () => {
  const life = parseLife(GOSPER_GUN);
  life.step(2n ** 82n);
  const pixels = new Uint8Array(16 * 16 * 4);
  life.render(pixels, { width: 16, height: 16, cellSize: 2 ** -76, alive: [1, 0, 0], dead: [0, 0, 0] });
  expect([0, 5, 15].map((i) => pixels[(i * 16 + i) * 4])).toEqual([1, 1, 1]);
  expect(pixels[10 * 4]).toBe(0);
});

test("universes do not disturb each other, however their calls interleave", () => {
  const region = { x: 1, y: 1, width: 30, height: 30 };
  const make = (i) =>
    soup(
      {
        rule: i % 3 ? "B3/S23" : "B36/S23",
        method: i % 5 ? "auto" : "direct",
        ...(i % 2 && { width: 40 + i, height: 40, edges: "wrap" }),
      },
      i,
      region,
    );
  const crowd = Array.from({ length: 12 }, (_, i) => make(i));
  for (let turn = 0; turn < 10; turn++) {
    for (const life of crowd) life.step(turn * 100);
    for (const life of crowd) life.set(turn, 3, !life.get(turn, 3));
  }
  for (const [i, life] of crowd.entries()) {
    const alone = make(i);
    for (let turn = 0; turn < 10; turn++) {
      alone.step(turn * 100);
      alone.set(turn, 3, !alone.get(turn, 3));
    }
    expect(stateOf(life)).toEqual(stateOf(alone));
  }
});

test("a million small boards in one loop, and 10,000 boards and planes alive at once, stay under 300 MB", () => {
  const script = `
    import { Life, parseLife } from "tightloop/life";
    const kept = [];
    for (let i = 0; i < 1e6; i++) {
      const life = i % 200 ? new Life({ width: 25, height: 10 }) : parseLife("bo$2bo$3o!");
      life.set(1, 1);
      life.step();
      if (i % 100 === 0) kept.push(life);
    }
    console.log(kept.length, process.resourceUsage().maxRSS / 1024);`;
  const { stdout } = spawnSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" });
  const [kept, megabytes] = stdout.split(" ").map(Number);
  expect(kept).toBe(10_000);
  expect(megabytes).toBeLessThan(300);
});

test("a rule is named one way however it is written, and may bring its board", () => {
  for (const rule of ["b63s32", "S23/B36", "23/36", " B36 / S23 "]) expect(new Life({ rule }).rule).toBe("B36/S23");
  expect(new Life({ rule: "B2/S:T12" })).toMatchObject({ rule: "B2/S", width: 12, height: 12, edges: "wrap" });
  expect(new Life()).toMatchObject({ rule: "B3/S23", width: undefined, height: undefined, edges: undefined });
});

test("wrong arguments get a clear error at once, and the next call works", () => {
  const board = new Life({ width: 10, height: 5 });
  const plane = parseLife(GLIDER);
  const square = (side) => ({ x: 0, y: 0, width: side, height: side });
  const picture = { width: 1, height: 1 };
  const calls = [
    [() => new Life({ width: 5 }), TypeError, /height/],
    [() => new Life({ width: "5", height: 5 }), TypeError, /width/],
    [() => new Life({ width: 0, height: 5 }), RangeError, /width/],
    [() => new Life({ width: 2 ** 20, height: 2 ** 20 }), RangeError, /width × height/],
    [() => new Life({ width: 4000, height: 4000, maxMemoryBytes: 2 ** 20 }), LimitError, /maxMemoryBytes/],
    [() => new Life({ edges: "wrap" }), TypeError, /edges/],
    [() => new Life({ size: 5 }), TypeError, /unknown key/],
    [() => new Life({ rule: "B03/S23" }), RangeError, /B0/],
    [() => new Life({ rule: "B9/S23" }), ParseError, /above 8/],
    [() => new Life({ method: "hash" }), RangeError, /method/],
    [() => new Life({ maxMemoryBytes: 5 }), RangeError, /maxMemoryBytes/],
    [() => board.get(10, 0), RangeError, /x must/],
    [() => board.set(0, -1), RangeError, /y must/],
    [() => plane.set(0.5, 0), RangeError, /x must/],
    [() => plane.get(2 ** 53, 0), RangeError, /x must/],
    [() => plane.set(0, 0, "yes"), TypeError, /alive/],
    ...[Number.NaN, 1.5, -1, -1n, 2 ** 53, 2n ** 4097n].map((count) => [
      () => plane.step(count),
      RangeError,
      /generations/,
    ]),
    [() => plane.step("1"), TypeError, /generations/],
    [() => plane.randomize(), TypeError, /region/],
    [() => plane.randomize({ region: square(1e6) }), RangeError, /region/],
    [() => new Life({ maxMemoryBytes: 2 ** 20 }).randomize({ region: square(1e4) }), LimitError, /maxMemoryBytes/],
    [() => board.randomize({ density: 1.1 }), RangeError, /density/],
    [() => board.randomize({ seed: -1 }), RangeError, /seed/],
    [() => board.read(square(6)), RangeError, /10 × 5 board/],
    [() => plane.read(square(1e6)), RangeError, /region/],
    [() => plane.cells({ x: 0 }), TypeError, /region\.y/],
    [() => board.write(square(2), new Uint8Array(5)), RangeError, /bytes\.length/],
    [() => board.write(square(1), [1]), TypeError, /bytes/],
    [() => board.render(new Uint8Array(3), picture), RangeError, /pixels\.length/],
    [() => board.render(new Uint8Array(4), { ...picture, cellSize: 0 }), RangeError, /cellSize/],
    [() => board.render(new Uint8Array(4), { ...picture, alive: "red" }), RangeError, /alive/],
    [() => Life.restore({}), TypeError, /snapshot/],
    [() => Life.restore({ ...board.snapshot(), data: new Uint8Array(1) }), RangeError, /snapshot/],
    [() => parseLife(5), TypeError, /text/],
    [() => parseLife(GLIDER, { rule: "B0/S" }), RangeError, /B0/],
    [() => formatLife({}), TypeError, /life/],
    [() => formatLife(plane, "png"), RangeError, /format/],
  ];
  for (const [call, kind, message] of calls) {
    expect(call, String(call)).toThrow(kind);
    expect(call).toThrow(message);
  }
  plane.step(4);
  expect([plane.bounds, board.population]).toEqual([{ x: 1, y: 1, width: 3, height: 3 }, 0]);
});
