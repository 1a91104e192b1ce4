import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder, tightloop } from "../support/cli.js";

test("prints the oil puzzle's 9 pours, each with its amount", () => {
  const lines = tightloop("jugs").stdout.trimEnd().split("\n");
  expect(lines).toHaveLength(10);
  expect(lines[1]).toBe("1.  3 7 0  pour 7 from jug 1 to jug 2");
  expect(lines[9]).toBe("9.  5 5 0  pour 3 from jug 3 to jug 1");
});

test("--all prints all 20 solutions, and -o writes the same", () => {
  const folder = scratchFolder();
  const { stdout } = tightloop("jugs --all -o oil.txt", { cwd: folder });
  expect(stdout.match(/^Solution \d+/gm)).toHaveLength(20);
  expect(stdout).toMatch(/\n20 solutions; shortest 10 states \(9 pours\)\n$/);
  expect(readFileSync(join(folder, "oil.txt"), "utf8")).toBe(stdout);
  expect(readdirSync(folder)).toEqual(["oil.txt"]);
});

test.each(["8,5,3", "8, 5, 3", "8 5 3", "８，５，３", "[8,5,3]", "8,5,3 --goal 4, 4, 0"])(
  "reads the jugs %s",
  (jugs) => {
    expect(tightloop(`jugs ${jugs} --count`).stdout).toBe("16\n");
  },
);

test.each(["1,000,7", "1,500 700", "700, 1,500", "997,3 --goal 1,000"])("the commas in %s are ambiguous", (jugs) => {
  expect(tightloop(`jugs --goal 1 --tap ${jugs}`)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/commas/),
  });
});

test("takes a tap, and one amount as the goal", () => {
  const { moves } = JSON.parse(tightloop("jugs 5,3 --tap --goal 4 --json").stdout);
  expect(moves).toHaveLength(6);
  expect(moves[0]).toEqual({ from: "tap", to: 0, amount: 5 });
});

test("a start that is the goal is one solution", () => {
  expect(tightloop("jugs --goal 10,0,0 --all").stdout).toMatch(/1 solution; shortest 1 state \(0 pours\)/);
});

test("says why there is no solution, and exits 1", () => {
  expect(tightloop("jugs 10,6,4")).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(/divisor 2/) });
});

test.each(["jugs 10,x,3", "jugs 5,3 --tap", "jugs --goal 5,5", "jugs -o no/such/folder.txt"])("%s exits 2", (line) => {
  expect(tightloop(line)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(/^tightloop: .*\n$/) });
});
