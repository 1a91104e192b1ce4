import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { formatLife, parseLife } from "../../src/life/index.ts";
import { scratchFolder } from "../support/cli.js";
import { lacks } from "../support/programs.js";
import { soup, stateOf } from "./support.js";

const PATTERNS = "/usr/share/golly/Patterns";
const GZIP_MARK = 0x1f;
const GENERATIONS = 2048;

const REFUSED = {
  "HashLife/wolfram22.mc": /Wolfram/,
  "Life/Bounded-Grids/Klein-bottle.rle": /Klein/,
  "Life/Bounded-Grids/cross-surface.rle": /cross-surface/,
  "Life/Bounded-Grids/pulsars-in-tube.rle": /half-infinite/,
  "Life/Bounded-Grids/sphere.rle": /sphere/,
  "Life/Bounded-Grids/torus-with-shift.rle": /shifted/,
};

const bgolly = (...args) => spawnSync("bgolly", args.map(String), { encoding: "utf8" }).stdout;

function gollyPopulation(path, algorithm) {
  const lines = bgolly("-a", algorithm, "-m", GENERATIONS, "-i", GENERATIONS, path).trim().split("\n");
  return lines.at(-1).replaceAll(",", "");
}

const isSkipped = lacks("bgolly", "the comparisons with Golly");
const filesIn = (folder) => readdirSync(join(PATTERNS, folder), { recursive: true }).map((file) => join(folder, file));
const files = isSkipped
  ? []
  : ["Life", "HashLife"].flatMap(filesIn).filter((file) => /\.(rle|lif|mc)(\.gz)?$/.test(file));

describe.skipIf(isSkipped)("Golly", () => {
  test("has its patterns", () => expect(files.length).toBeGreaterThan(170));

  test.each(files)("%s has Golly's population, or is refused by name", (file) => {
    let path = join(PATTERNS, file);
    const bytes = readFileSync(path);
    const text = String(bytes[0] === GZIP_MARK ? gunzipSync(bytes) : bytes);
    if (REFUSED[file]) return void expect(() => parseLife(text)).toThrow(REFUSED[file]);
    const life = parseLife(text);
    if (/rule = LifeHistory/.test(text)) {
      // Golly would count the history cells too.
      path = join(scratchFolder(), "plain.rle");
      writeFileSync(path, formatLife(life));
    }
    life.step(GENERATIONS);
    const { generation, population } = life.exact;
    expect(`${generation}: ${population}`).toBe(gollyPopulation(path, life.width ? "QuickLife" : "HashLife"));
  });

  const region = { x: -37, y: 11, width: 90, height: 45 };
  test.each([
    ["rle", {}, region],
    ["rle", { rule: "B36/S125", width: 31, height: 20, edges: "wrap" }],
    ["rle", { width: 20, height: 31 }],
    ["macrocell", { rule: "B36/S23" }, region],
    ["macrocell", { width: 31, height: 21, edges: "wrap" }],
    ["life106", {}, region],
    ["rle", {}, { ...region, x: 2 ** 31 - 200, y: -(2 ** 31) + 100 }],
    ["macrocell", {}, { ...region, x: 2 ** 40 }],
    ["cells", {}, region],
  ])("reads our %s of %j to the same cells, place, rule and generation", (format, options, where) => {
    const life = soup(options, 3, where);
    if (format === "rle" || format === "macrocell") life.step(7);
    const [ours, theirs] = ["ours.txt", "theirs.mc"].map((name) => join(scratchFolder(), name));
    writeFileSync(ours, formatLife(life, format));
    bgolly("-a", "HashLife", "-m", 20, "-o", theirs, ours);
    const expected = format === "cells" ? parseLife(formatLife(life, format)) : life;
    expected.step(20 - expected.generation);
    expect(stateOf(parseLife(readFileSync(theirs, "utf8")))).toEqual(stateOf(expected));
  });

  test.each(["rle", "life106"])("wraps the coordinates of %s at 32 bits, as the manual warns", (format) => {
    const life = soup({}, 3, { ...region, x: 2 ** 32 + 10 });
    const [ours, theirs] = ["ours.txt", "theirs.mc"].map((name) => join(scratchFolder(), name));
    writeFileSync(ours, formatLife(life, format));
    bgolly("-a", "HashLife", "-m", 0, "-o", theirs, ours);
    expect(parseLife(readFileSync(theirs, "utf8")).bounds).toEqual({ ...life.bounds, x: 10 });
  });
});
