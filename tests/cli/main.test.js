import { spawn } from "node:child_process";
import { expect, test } from "vitest";
import { version } from "../../src/core/version.ts";
import { CLI, tightloop } from "../support/cli.js";
import { ending } from "../support/waiting.js";

const COMMANDS = [
  "primes",
  "queens",
  "life",
  "pi",
  "integrate",
  "area",
  "jugs",
  "hanoi",
  "compare",
  "playground",
  "worker",
];

/** Node flags that run a script before the command. */
const preloading = (source) => ["--import", `data:text/javascript,${encodeURIComponent(source)}`];

const runWith = (source, line) => spawn(process.execPath, [...preloading(source), CLI, ...line.split(" ")]);

test.each(COMMANDS)("%s has --json, and an example in its help", (command) => {
  const { status, stdout } = tightloop([command, "--help"]);
  expect(status).toBe(0);
  expect(stdout).toContain("--json");
  expect(stdout).toMatch(new RegExp(`Examples?:\\n +tightloop ${command}`));
});

test("--help lists every command, and --version prints the version", () => {
  const { stdout } = tightloop("--help");
  for (const command of COMMANDS) expect(stdout).toContain(`\n  ${command} `);
  expect(tightloop("--version").stdout).toBe(`${version}\n`);
});

test.each(["queen 8", "queens", "queens 8 --fast", "queens 8 -t 0"])("%s exits 2 with no stack trace", (line) => {
  const { status, stdout, stderr } = tightloop(line);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).not.toMatch(/^\s+at /m);
});

test.each([
  ["queens 10 -t 2", 0],
  ["queens 17 -t 1", 0],
  ["queens 17 -t 2", 2],
])("%s starts %i threads", async (line, threads) => {
  const { stderr } = await ending(runWith(`process.on("worker", () => console.error("thread"))`, line));
  expect(stderr).toBe("thread\n".repeat(threads));
});

test.each([1, 2])("on a terminal, %i threads show the time left, and Ctrl-C ends them cleanly", async (threads) => {
  const child = runWith("process.stderr.isTTY = true", `pi --samples 1e14 -t ${threads}`);
  const ended = new Promise((resolve) => child.on("close", resolve));
  let shown = "";
  child.stderr.on("data", (data) => {
    shown += data;
    if (shown.includes(" left") && !child.killed) child.kill("SIGINT");
  });
  expect(await ended).toBe(130);
  expect(shown).toMatch(/░ 0% +[\d.]+ \w+ left/);
  expect(shown).not.toMatch(/error|tightloop:/i);
});

test("a raised digit is a power or is refused, and never joins the number before it", () => {
  expect(tightloop("life --size 10²x1 --random 1").stdout).toContain("population 100\n");
  expect(tightloop("queens 12 --place a1²").status).toBe(2);
  expect(tightloop("compare --shard 1/2²").stderr).toContain("--shard must be");
});
