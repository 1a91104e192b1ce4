import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatLife, Life, ParseError, parseLife } from "../../src/life/index.ts";
import { answers } from "../support/data.js";
import { GLIDER, GOSPER_GUN, rules, seeds, soup, stateOf } from "./support.js";

const cases = answers("life-files");
const goodCases = cases.filter(({ expect: expected }) => !expected.error);

function shapeOf(life) {
  const { x, y } = life.bounds ?? {};
  return [...life.cells()].map(([cellX, cellY]) => [cellX - x, cellY - y]);
}

function errorOf(text, options) {
  try {
    parseLife(text, options);
  } catch (error) {
    return error;
  }
}

describe("the known files", () => {
  test.each(goodCases)("$name", ({ text, expect: { cells, rule, origin, generation = "0", board = {} } }) => {
    const life = parseLife(text);
    expect(shapeOf(life)).toEqual(cells);
    expect([life.rule, String(life.exact.generation)]).toEqual([rule, generation]);
    expect({ width: life.width, height: life.height, edges: life.edges }).toEqual(board);
    if (origin) expect([life.bounds.x, life.bounds.y]).toEqual(origin);
  });

  test.each(cases.filter(({ expect: expected }) => expected.error))("$name", ({ text }) => {
    expect(errorOf(text)).toBeInstanceOf(ParseError);
    expect(errorOf(text).message).toMatch(/^line \d+: /);
  });

  test.each([
    ["CR line ends", (text) => text.replace(/\r?\n/g, "\r")],
    ["CRLF line ends", (text) => text.replace(/\r?\n/g, "\r\n")],
    ["a byte-order mark and blank lines around them", (text) => `\ufeff\n \n${text}\n\n`],
    ["indents and trailing spaces", (text) => text.replace(/^(?=.)/gm, "\t\u00a0 ").replace(/(?<=.)$/gm, " \t")],
  ])("read the same with %s", (_, save) => {
    for (const { name, text } of goodCases)
      expect(stateOf(parseLife(save(text))), name).toEqual(stateOf(parseLife(text)));
  });
});

test.each([
  "X=3,Y=3,RULE=b3/s23\nBO$2BO$3O!",
  "x = 3 , y = 3 , rule = B3 / S23\nb o $ 2 b o $ 3 o !",
  "x = 3, y = 3, rule = S32/B3,\n.A$2.A$3A",
  "x = 3, y = 3,\nrule = LIFE\nbo$2bo$3o!",
  "#Rules are below\n#Pattern: glider\n#references\nbo$2bo$3o!",
  ".o\n$2.o$3o!",
  ".O\n..O\nOOO",
  "#C a picture\n.*\n..*\n***",
  "#P\n.*\n..*\n\n***",
  "#life 1.06\n1 0\n2\t1\n0 2\n1, 2\n+2 2",
  "1 0\n2 1\n0 2\n1 2\n2 2",
  "[M2]\n#R LifeHistory\n1 0 1 2 0\n1 4 0 3 0\n1 1 5 0 0\n1 1 0 0 0\n2 1 2 3 4",
])("%j is a glider", (text) => {
  expect(shapeOf(parseLife(text))).toEqual(shapeOf(parseLife(GLIDER)));
});

const withRule = (rule) => `#C first\nx = 1, y = 1, rule = ${rule}\no!`;

test.each(
  [
    [withRule("23/3/8"), 2, /Generations/],
    [withRule("B2/S/C3"), 2, /Generations/],
    [withRule("B2-a/S12"), 2, /non-totalistic/],
    [withRule("B2/S34H"), 2, /hexagonal/],
    [withRule("W22"), 2, /Wolfram/],
    [withRule("Marmalade"), 2, /unknown/],
    [withRule("B39/S23"), 2, /above 8/],
    [withRule("B03/S23"), 2, /B0/],
    [withRule("B3/S23:K40*,20"), 2, /Klein/],
    [withRule("B3/S23:C40,20"), 2, /cross-surface/],
    [withRule("B3/S23:S30"), 2, /sphere/],
    [withRule("B3/S23:T30+7,20"), 2, /shifted/],
    [withRule("B3/S23:T0,68"), 2, /half-infinite/],
    [withRule("B3/S23:T99999999,9"), 2, /width/],
    ["x = 3, y = 3\n", 1, /cut short/],
    ["x = 3, y = 3\nbo$\n2bo$3", 3, /cut short/],
    ["x = 3, y = 3\nbo$\n0o!", 3, /count is 0/],
    ["x = 3, y = 3\nbo$pA!", 2, /state "pA"/],
    ["x = 3, y = three\no!", 1, /header/],
    ["bo$3\n#C cut short", 2, /count has no cell/],
    ["999999999999o!", 1, /limit/],
    [`${"1000000o$".repeat(300)}!`, 1, /live cells/],
    ["99999999999999999999bo!", 1, /2\^53/],
    ["#CXRLE Pos=9007199254740991,0\n3o!", 2, /2\^53/],
    ["#CXRLE Pos=a,b\no!", 1, /Pos/],
    ["#CXRLE Gen=-4\no!", 1, /generation/],
    ["#C only a comment", 1, /no pattern/],
    ["!Name: nothing", 1, /no pattern/],
    ["you", 1, /not a pattern/],
    ["\ufffd\ufffdx\0 \0=\0", 1, /UTF-16/],
    ["!Bell\n3.O\n", 2, /Bell/],
    ["!Name\n.O\n.X.\n", 3, /"X"/],
    ["#Life 1.05\n#P 1\n*", 2, /#P/],
    ["[M2]\n*********$", 2, /8 × 8/],
    ["[M2]\n*$\n5 1 0 0 0", 3, /level/],
    ["[M2]\n*$\n4 1 0 0", 3, /four numbers/],
    ["[M2]\n9999 0 0 0 0", 2, /level/],
  ].map(([text, line, cause]) => ({ text, line, cause })),
)("$text is refused for $cause", ({ text, line, cause }) => {
  const error = errorOf(text);
  expect(error).toBeInstanceOf(ParseError);
  expect(error.message).toMatch(cause);
  expect(error.line).toBe(line);
});

test("an error gives the column", () => {
  expect(errorOf("x = 3, y = 3\r\n  bo$2?o!")).toMatchObject({ line: 2, column: 7 });
});

test("options override the file", () => {
  const torus = "x = 3, y = 3, rule = B2-a/S12:T10,8\nbo$2bo$3o!";
  expect(parseLife(torus, { rule: "B36/S23" })).toMatchObject({ rule: "B36/S23", width: 10, height: 8, edges: "wrap" });
  expect(parseLife(torus, { rule: "Life", width: 20, edges: "dead" })).toMatchObject({
    width: 20,
    height: 8,
    edges: "dead",
  });
  expect(parseLife(withRule("B03/S23"), { width: 5, height: 5 }).rule).toBe("B03/S23");
  expect(parseLife(withRule("Life:K9,9"), { width: 5, height: 5, edges: "dead" }).edges).toBe("dead");
  expect(parseLife(GLIDER, { width: 9, height: 9 }).bounds).toEqual({ x: 3, y: 3, width: 3, height: 3 });
  expect(parseLife(`#CXRLE Pos=500,500\n${GLIDER}`, { width: 3, height: 3 }).population).toBe(5);
  expect(errorOf(GOSPER_GUN, { width: 20, height: 20 }).message).toMatch(/36 × 9 pattern does not fit/);
});

/** A square of 2^level cells a side, with one cell alive in each 8 × 8. */
function lattice(level) {
  const nodes = Array.from({ length: level - 3 }, (_, i) => `${i + 4}${` ${i + 1}`.repeat(4)}`);
  return ["[M2]", "*$", ...nodes].join("\n");
}

test("a Macrocell file is loaded as a tree, which can hold more cells than memory", () => {
  const life = parseLife(lattice(200));
  expect(life.exact.population).toBe(4n ** 197n);
  expect([life.get(8, 9), life.get(8, 8)]).toEqual([true, false]);
  expect([...life.cells({ x: -2000, y: 0, width: 4000, height: 4000 })]).toHaveLength(500 * 500);
  expect(parseLife(formatLife(life, "macrocell")).exact).toEqual(life.exact);
  expect(() => formatLife(life)).toThrow(/macrocell/);
  expect(parseLife(lattice(40)).cells().next().value).toEqual([-(2 ** 39), 1 - 2 ** 39]);
  life.step();
  expect(life.population).toBe(0);
});

describe("write, then read", () => {
  const places = fc.oneof(fc.integer({ min: -200, max: 200 }), fc.integer({ min: -(2 ** 50), max: 2 ** 50 }));
  const sides = fc.integer({ min: 1, max: 150 });
  const regions = fc.record({ x: places, y: places, width: sides, height: sides });
  const densities = fc.constantFrom(0, 0.01, 0.5, 1);

  test.each(["rle", "macrocell"])("is the identity in %s", (format) => {
    const edges = fc.constantFrom(undefined, "dead", "wrap");
    fc.assert(
      fc.property(
        rules(1),
        seeds,
        regions,
        densities,
        edges,
        fc.nat(3),
        (rule, seed, region, density, edges, steps) => {
          const board = edges && { width: region.width, height: region.height, edges };
          const life = soup({ rule: rule.name, ...board }, seed, board ? undefined : region, density);
          life.step(steps);
          expect(stateOf(parseLife(formatLife(life, format)))).toEqual(stateOf(life));
        },
      ),
    );
  });

  test("keeps the place in life106, and the shape in cells", () => {
    fc.assert(
      fc.property(seeds, regions, densities, (seed, region, density) => {
        const life = soup({}, seed, region, density);
        expect(stateOf(parseLife(formatLife(life, "life106")))).toEqual(stateOf(life));
        expect(shapeOf(parseLife(formatLife(life, "cells"))).join(" ")).toBe(shapeOf(life).join(" "));
      }),
      { numRuns: 40 },
    );
  });

  test("takes a sparse pattern of any extent", () => {
    const life = parseLife("#Life 1.06\n-1000000000000 5\n1000000000000 -70000000000");
    expect(formatLife(life)).toBe(
      "#CXRLE Pos=-1000000000000,-70000000000\nx = 2000000000001, y = 70000000006, rule = B3/S23\n2000000000000bo70000000005$o!\n",
    );
    expect(stateOf(parseLife(formatLife(life)))).toEqual(stateOf(life));
    expect(() => formatLife(life, "cells")).toThrow(/too large/);
  });
});

test.each(["cells", "life106"])("%s says that it cannot hold another rule or a board", (format) => {
  expect(() => formatLife(new Life({ rule: "B36/S23" }), format)).toThrow(/cannot hold the rule B36\/S23/);
  expect(() => formatLife(new Life({ width: 4, height: 4 }), format)).toThrow(/cannot hold a bounded board/);
});

test("a damaged file gives a universe that runs, or a ParseError", () => {
  const gun = parseLife(GOSPER_GUN);
  const texts = [
    ...cases.map(({ text }) => text),
    ...["rle", "cells", "life106", "macrocell"].map((to) => formatLife(gun, to)),
  ];
  const scraps = fc.oneof(
    fc.string({ unit: fc.constantFrom(..."0123456789bo$!#.*- \n,:=xTPRA/"), maxLength: 4 }),
    fc.constantFrom("99999", "9".repeat(15), "9".repeat(400), "\0", "\ud800"),
  );
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(4), scraps), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(fc.constantFrom(...texts), damage, (text, edits) => {
      for (const [place, cut, scrap] of edits) {
        text = text.slice(0, place % (text.length + 1)) + scrap + text.slice((place % (text.length + 1)) + cut);
      }
      const error = errorOf(text);
      if (error) return void expect(error).toBeInstanceOf(ParseError);
      const life = parseLife(text);
      life.step(2);
      expect(life.exact.population).toBeGreaterThanOrEqual(0n);
    }),
    { numRuns: 3000 },
  );
});

test.each([GLIDER, "#N Glider\nbo$2bo$3o!", "!Name: Glider\n.O\n..O\nOOO", "#Life 1.06\n0 0", "[M2]\n.*$\n4 1 0 0 0"])(
  "%j saved as UTF-16 gets a message that says so",
  (text) => {
    for (const mark of ["", "\ufeff"]) {
      const bytes = Buffer.from(mark + text, "utf16le");
      expect(() => parseLife(String(bytes))).toThrow(/not UTF-8/);
      expect(() => parseLife(String(bytes.swap16()))).toThrow(/not UTF-8/);
    }
  },
);

test("a byte that is not UTF-8 does no harm in a comment, and is named anywhere else", () => {
  const parseLatin1 = (text) => parseLife(String(Buffer.from(text, "latin1")));
  expect(parseLatin1(`#O René\n${GLIDER}`).population).toBe(5);
  expect(() => parseLatin1("x = 3, y = 3\nbo$\u00a02bo$3o!")).toThrow(/line 2: this is not UTF-8/);
});

test.each(["rle", "cells", "life106"])("%s refuses a pattern that reaches past the largest number", (format) => {
  const twoGliders = parseLife("3o$o$bo8$10bo$11bo$9b3o!");
  twoGliders.step(2n ** 1100n);
  expect(() => formatLife(twoGliders, format)).toThrow(/too large/);
});

test.each(["rle", "life106"])("%s holds a cell in the last exact row and column", (format) => {
  const life = new Life();
  life.set(Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  life.set(Number.MAX_SAFE_INTEGER - 1, Number.MAX_SAFE_INTEGER - 40);
  expect(stateOf(parseLife(formatLife(life, format)))).toEqual(stateOf(life));
});

test("RLE is read up to the last exact column, and no further", () => {
  const last = Number.MAX_SAFE_INTEGER;
  expect([...parseLife(`${last}bo!`).cells()]).toEqual([[last, 0]]);
  expect(() => parseLife(`${last}b2o!`)).toThrow(/past 2\^53 - 1/);
  expect(() => parseLife(`${last}bbooo!`)).toThrow(/past 2\^53 - 1/);
});

test("a tree too deep to be read back is not written", () => {
  const nodes = Array.from({ length: 4093 }, (_, i) => `${i + 4} ${i + 1} 0 0 0`);
  // A blinker in the far corner, which turns out of it.
  const life = parseLife(["[M2]", "***$", ...nodes].join("\n"));
  expect(parseLife(formatLife(life, "macrocell")).exact).toEqual(life.exact);
  life.step();
  expect(() => formatLife(life, "macrocell")).toThrow(/too large/);
});

test("RLE is written in full lines of at most 70 characters, and a long run in parts", () => {
  const lines = formatLife(soup({ width: 700, height: 500 }))
    .split("\n")
    .slice(2, -2);
  expect(lines.length).toBeGreaterThan(3000);
  expect(lines.filter((line) => line.length > 70 || line.length < 67 || /\d$/.test(line))).toEqual([]);

  const data = `${2 ** 20}o${2 ** 20}o5o${2 ** 50}$${2 ** 50}b2o!`;
  expect(formatLife(parseLife(data)).split("\n")[1]).toBe(data);
});
