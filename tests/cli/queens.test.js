import { execSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { isSolution } from "../queens/reference.js";
import { CLI, tightloop } from "../support/cli.js";

const json = (args) => JSON.parse(tightloop(`queens ${args} --json`).stdout);

describe("counting", () => {
  test.each([
    ["12", 14200],
    ["16", 14772512],
    ["3", 0],
    ["12 --json", 14200],
    ["13 --unique --method backtrack", 9233],
    ["8 --place b4,d5", 2],
    ["8 --place b4, d5", 2],
    ["8 --place b4 , d5, --block a1， h1", 2],
    ["--place b4, 3:3 8", 2],
    ["--place b4,d5, 8", 2],
    ["8 --place b4 --place 3:3", 2],
    ["８ --place Ｂ４，D5", 2],
    ["8 --block a1", 88],
  ])("queens %s prints just %i", (args, count) => {
    expect(tightloop(`queens ${args}`)).toMatchObject({ stdout: `${count}\n`, stderr: "", status: 0 });
  });

  test("squares may have spaces between them", () => {
    expect(tightloop(["queens", "8", "--place", "b4, 3 : 3"]).stdout).toBe("2\n");
  });
});

describe("--print", () => {
  test("draws numbered boards, with ranks, files and blocked squares", () => {
    const first = "Solution 1\n4 . Q . .\n3 . . . Q\n2 Q . . .\n1 x . Q .\n  a b c d\n";
    const second = "Solution 2\n4 . . Q .\n3 Q . . .\n2 . . . Q\n1 x Q . .\n  a b c d\n";
    expect(tightloop("queens 4 --print --block a1").stdout).toBe(`${first}\n${second}`);
  });

  test("gives the classic 92 boards in lexicographic order", () => {
    expect(tightloop("queens 8 -p").stdout.match(/^Solution \d+$/gm)).toHaveLength(92);
    const solutions = json("8 -p");
    expect([solutions.length, solutions[0]]).toEqual([92, [0, 4, 7, 5, 2, 6, 1, 3]]);
    expect(json("8 -p --unique")).toHaveLength(12);
  });

  test("ends quietly when its reader has had enough", () => {
    const piped = execSync(`("${process.execPath}" "${CLI}" queens 24 -p | head -1) 2>&1`, { encoding: "utf8" });
    expect(piped).toBe("Solution 1\n");
  });
});

describe("--one", () => {
  test.each([10, 30])("draws n = %i with all lines aligned", (n) => {
    const lines = tightloop(`queens ${n} --one`).stdout.trimEnd().split("\n");
    expect(lines).toHaveLength(n + 1);
    expect(new Set(lines.map((line) => line.length)).size).toBe(1);
  });

  test("takes the squares that a wide board's margins name", () => {
    expect(json("30 --one --place ad30,a2")).toMatchObject({ 0: 29, 28: 0 });
  });

  test("prints a large board as one column a line", () => {
    const columns = tightloop("queens 1e3 --one --seed 7").stdout.trimEnd().split("\n").map(Number);
    expect(isSolution(1000, columns)).toBe(true);
    expect(json("1e3 --one --seed 7")).toEqual(columns);
  });

  test("fails without a verdict when the steps run out", () => {
    const result = tightloop("queens 30 --one --block a1 --max-steps 3");
    expect(result).toMatchObject({ stdout: "", stderr: expect.stringContaining("nor proof"), status: 1 });
  });
});

test.each([
  ["8 --place a1,b3,h8", "0\n", "No solution: the queens on a1 and h8 attack each other\n"],
  ["8 --print --place 0:0,0:5", "", "No solution: the queens on a8 and f8 attack each other\n"],
  ["8 --one --place c3 --block c3", "", "No solution: the queen on c3 stands on a blocked square\n"],
  ["3 --print --json", "[]\n", "No solution\n"],
  ["3 --one --json", "null\n", "No solution\n"],
])("queens %s has no solution, and says why if it can", (args, stdout, stderr) => {
  expect(tightloop(`queens ${args}`)).toMatchObject({ stdout, stderr, status: 1 });
});

test.each([
  ["26", "from 0 to 25"],
  ["1e9 --print", "from 0 to 32"],
  ["8.5", "fraction"],
  ["8 --place i1", "runs from a1 to h8"],
  ["8 --place a0", "off the board"],
  ["8 --block 8:0", "runs from 0:0 to 7:7"],
  ["8 --place 3,4", "row:column"],
  ["8 --unique --place a1", "unique cannot go with"],
  ["8 --one --print", "--one cannot go with --print"],
  ["8 --seed 1", "need --one"],
  ["8 --print --method backtrack", "only for counting"],
  ["8 --method fast", '"auto", "backtrack"'],
])("queens %s is refused", (args, cause) => {
  expect(tightloop(`queens ${args}`)).toMatchObject({ stdout: "", stderr: expect.stringContaining(cause), status: 2 });
});
