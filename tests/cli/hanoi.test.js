import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { CLI, tightloop } from "../support/cli.js";
import { answers } from "../support/data.js";

test.each([
  [6, 2],
  [9, 3],
])("prints the classic lines for %i disks of %i colours", (disks, colors) => {
  const { moves } = answers("hanoi-classic-moves").find((known) => known.disks === disks && known.colors === colors);
  const lines = moves.split(" ").map(([from, to]) => `move disk from ${from} to ${to}\n`);
  expect(tightloop(`hanoi ${disks} --colors ${colors}`).stdout).toBe(lines.join(""));
});

test("a long list is the same as text and as JSON", () => {
  const moves = JSON.parse(tightloop("hanoi 14 --json").stdout);
  expect(moves).toHaveLength(2 ** 14 - 1);
  expect(tightloop("hanoi 14").stdout).toBe(moves.map(({ from, to }) => `move disk from ${from} to ${to}\n`).join(""));
});

test.each([
  ["hanoi 64 --count", "18446744073709551615\n"],
  ["hanoi 64 --count --json", '"18446744073709551615"\n'],
  ["hanoi 6 --colors 2 --shortest --count", "23\n"],
  ["hanoi 10 --pegs 4 --count", "49\n"],
  ["hanoi 4 --colors 2 --goal ab --after 5", "A: 2a 1a\nB: 2b 1b\nC:\n"],
])("%s", (line, output) => {
  expect(tightloop(line).stdout).toBe(output);
});

test("refuses a count that the colours do not divide", () => {
  expect(tightloop("hanoi 7 --colors 2")).toMatchObject({ status: 2, stderr: expect.stringMatching(/multiple of 2/) });
});

test("a closed pipe ends the command quietly", async () => {
  const child = spawn(process.execPath, [CLI, "hanoi", "64"]);
  child.stdout.once("data", () => child.stdout.destroy());
  const [[status], stderr] = await Promise.all([once(child, "exit"), text(child.stderr)]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});
