import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { decode } from "fast-png";
import { describe, expect, test } from "vitest";
import { GLIDER, GOSPER_GUN } from "../life/support.js";
import { scratchFolder, tightloop } from "../support/cli.js";

const life = (args, input, cwd) => tightloop(`life ${args}`, { input, cwd });

test("it prints the generation, population and bounds exactly", () => {
  expect(life("- --steps 2^70", GLIDER).stdout).toBe(
    `generation ${2n ** 70n}\npopulation 5\nbounds 3x3 at ${2n ** 68n},${2n ** 68n}\n`,
  );
  expect(JSON.parse(life("- --steps 30 --json", gzipSync(GOSPER_GUN)).stdout)).toEqual({
    generation: "30",
    population: "41",
    bounds: { x: "0", y: "0", width: "36", height: "12" },
  });
});

test("a soup reports its seed, which gives it again", () => {
  const first = life("--size 80x40 --wrap --random 35% --steps 10").stdout;
  const seed = /^seed (\d+)$/m.exec(first)[1];
  expect(life(`--size 80×40 --wrap --random 0.35 --steps 10 --seed ${seed}`).stdout).toBe(first);
});

test("--size, --wrap and --rule override the file", () => {
  expect(life("- --size 8x6 --wrap --rule b36s23 --steps 96 -o -", GLIDER).stdout).toBe(
    "#CXRLE Pos=-1,-1 Gen=96\nx = 3, y = 3, rule = B36/S23:T8,6\nbo$2bo$3o!\n",
  );
});

test.each(["a.rle", "a.cells", "a.lif", "a.mc", "a.RLE.gz"])("%s can be both the input and the output", (name) => {
  const folder = scratchFolder();
  life(`- -o ${name}`, GOSPER_GUN, folder);
  life(`${name} --steps 30 -o ${name}`, undefined, folder);
  expect(life(name, undefined, folder).stdout).toMatch(/population 41\nbounds 36x12 at 0,0/);
  expect(readdirSync(folder)).toEqual([name]);
  if (name.endsWith(".gz")) expect(String(gunzipSync(readFileSync(join(folder, name))))).toMatch(/^#CXRLE/);
});

test("a run that fails leaves its output file as it was", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "a.rle"), GLIDER);
  const { status, stderr } = life(
    "a.rle --rule B1/S012345678 --steps 1e6 --method direct --max-memory 1 -o a.rle",
    undefined,
    folder,
  );
  expect([status, stderr]).toEqual([1, expect.stringMatching(/outgrows/)]);
  expect(readFileSync(join(folder, "a.rle"), "utf8")).toBe(GLIDER);
});

test("a PNG has the last generation's cells", () => {
  const folder = scratchFolder();
  life("- --steps 4 --cell-size 1 -o a.png", GLIDER, folder);
  const { width, height, data } = decode(readFileSync(join(folder, "a.png")));
  const picture = Array.from(data, (grey) => (grey ? "." : "O")).join("");
  expect([width, height, picture]).toEqual([5, 5, [".....", "..O..", "...O.", ".OOO.", "....."].join("")]);
});

test("a GIF has a frame for each generation, and room for the pattern's whole path", () => {
  const folder = scratchFolder();
  expect(life("- --steps 8 --cell-size 2 -o a.gif", GLIDER, folder).stdout).toMatch(/generation 8\n/);
  const gif = readFileSync(join(folder, "a.gif"));
  expect([gif.toString("latin1", 0, 6), gif.readUInt16LE(6), gif.readUInt16LE(8)]).toEqual(["GIF89a", 14, 14]);
  expect(gif.toString("latin1").split("\x21\xf9\x04")).toHaveLength(1 + 9);
});

test("--watch draws each generation within the terminal", () => {
  expect(life("- --size 3x3 --watch --steps 1", "...\nOOO\n...").stdout).toMatch(
    "generation 0, population 3\n▄▄▄\n\ngeneration 1, population 3\n █\n ▀\n",
  );
  const lines = life("--size 999x999 --random 0.3 --watch --steps 0").stdout.trimEnd().split("\n");
  expect(lines.length).toBeLessThanOrEqual(23 + 4);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThan(80);
  expect(lines[1]).toMatch(/^[\u2800-\u28ff]+$/);
});

describe("--interactive", () => {
  const boardWith = (generation, ...cells) => {
    const rows = Array.from({ length: 10 }, () => Array(25).fill("-"));
    for (const [row, column] of cells) rows[row][column] = "#";
    return `Generation ${generation}\n${rows.map((row) => row.join("")).join("\n")}\n`;
  };
  const across = boardWith(0, [4, 21], [4, 22], [4, 23]);
  const down = boardWith(1, [3, 22], [4, 22], [5, 22]);

  test.each([
    "4 21\n4 22\n4 23\n-1 -1\ny\nn\n",
    "4\n21\n4\n22\n4\n23\n-1\n-1\nY\nN\n",
    "4,21\r\n4, 22\r\n4 23\r\n-1\r\nyes",
    "4 21 4 22 4 23 0 -1 y q y",
  ])("takes %j", (input) => {
    expect(life("--interactive", input)).toMatchObject({ status: 0, stdout: across + down });
  });

  test("warns of typos and of cells off the board, and goes on", () => {
    const { stdout, stderr } = life("--interactive", "4 21\n10 0\n7 x\n4\n2.5\n22\n4 23\n-1\nmaybe\ny\n");
    expect(stdout).toBe(across + down);
    expect(stderr).toMatch(/fewer than two[\s\S]*off the board[\s\S]*"x" is not[\s\S]*"2.5" is not[\s\S]*y or n/);
  });

  test("ends with its input", () => {
    expect(life("--interactive", "")).toMatchObject({ status: 0, stdout: boardWith(0) });
  });
});

test.each([
  ["--steps 5", "", /give a pattern FILE/],
  ["missing.rle", "", /missing\.rle/],
  ["-", "x = 1, y = 1\n2?o!", /line 2: unexpected character "\?"/],
  ["-", "999999999999o!", /limit/],
  ["-", gzipSync(GLIDER).subarray(0, 20), /damaged gzip/],
  ["- --steps -1", GLIDER, /generations/],
  ["- --wrap", GLIDER, /--size/],
  ["- --size 5x", GLIDER, /size/],
  ["- --size 10,100", GLIDER, /80x40/],
  ["- --max-memory 4096", GLIDER, /--max-memory, in MB, must be an integer from 1 to 3072/],
  ["- --random 0.5", GLIDER, /--random/],
  ["- --method direct --steps 1e30 -o nowhere/a.rle", GLIDER, /folder does not exist/],
  ["- -o a.txt", GLIDER, /\.rle/],
  ["- --rule B36/S23 --steps 1e30 -o a.cells", GLIDER, /cannot hold the rule/],
  ["--random 2 --size 5x5", "", /density/],
])("life %s is bad input", (args, input, message) => {
  const { status, stdout, stderr } = life(args, input, scratchFolder());
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(message);
});

test("a gzip bomb is refused", () => {
  const bomb = Buffer.concat(Array(1000).fill(gzipSync(Buffer.alloc(2 ** 24, "b"))));
  expect(life("-", bomb)).toMatchObject({ status: 2, stderr: expect.stringMatching(/more than 256 MB/) });
});
