import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { primesBySieving, primesByTesting, tupletsAmong } from "../primes/reference.js";
import { CLI, tightloop } from "../support/cli.js";

function output(args) {
  const { stdout, stderr, status } = tightloop(`primes ${args}`);
  expect({ stderr, status }).toEqual({ stderr: "", status: 0 });
  return stdout;
}

/** As primesieve prints them. */
const lines = (tuplets) => tuplets.map((all) => (all.length > 1 ? `(${all.join(", ")})\n` : `${all}\n`)).join("");

describe("tightloop primes", () => {
  test.each([
    ["1e12", "37607912018\n"],
    ["619 631", "2\n"],
    ["10 5", "0\n"],
    ["2^64-100 2^64-1", "3\n"],
    ["１，０００ -q -c --no-status --method sieve", "168\n"],
    ["100 -d 10 -p", "101\n103\n107\n109\n"],
    ["--dist=1e3", "168\n"],
    ["-p 10", "2\n3\n5\n7\n"],
    ["100 --tuplet 2", "8\n"],
    ["100 -c2", "8\n"],
    ["100 -c 2", "8\n"],
    ["10 --print 2 -q", "(3, 5)\n(5, 7)\n"],
    ["--count 1 100", "25\n"],
    ["100 -s 32 --size=256", "25\n"],
    ["100 --count=321", "Primes: 25\nTwin primes: 8\nPrime triplets: 8\n"],
    ["10 --print=2 -c", "(3, 5)\n(5, 7)\n4\n"],
    ["20 --tuplet 4 --print", "(5, 7, 11, 13)\n(11, 13, 17, 19)\n"],
    ["1e6 -n", "15485863\n"],
    ["2 100 --nth-prime", "103\n"],
  ])("%s prints its result alone", (args, expected) => {
    expect(output(args)).toBe(expected);
  });

  test("a digit that could be a tuplet's size or START is refused", () => {
    expect(tightloop("primes -c 2 100")).toMatchObject({ status: 2, stderr: expect.stringMatching(/write -c2/) });
  });

  test("the classic sieve lists the 168 primes up to 1000", () => {
    expect(output("1000 --print").trim().split("\n").map(Number)).toEqual(primesBySieving(0, 1000));
  });

  test.each([1, 2, 3, 4, 5, 6])("-p%i prints as primesieve does, wherever the digits roll over", (size) => {
    expect(output(`2e6 -p${size}`) === lines(tupletsAmong(primesBySieving(0, 2e6), size))).toBe(true);
  });

  test("it prints up to twenty digits", () => {
    for (const stop of [10n ** 19n + 15_000n, 2n ** 64n - 1n]) {
      expect(output(`${stop - 30_000n} ${stop} -p`)).toBe(
        lines(tupletsAmong(primesByTesting(stop - 30_000n, stop), 1)),
      );
    }
  });

  test.each([
    ["100", 25],
    ["2^64-100 2^64-1", "3"],
    ["100 -c12", { 1: 25, 2: 8 }],
    ["10 -p", [2, 3, 5, 7]],
    ["24 28 -p", []],
    ["5000 5010 -p", [5003, 5009]],
    ["5 11 -p3", [[5, 7, 11]]],
    ["2^64-60 2^64-1 -p", ["18446744073709551557"]],
    ["1e18 -d 200 -p2", tupletsAmong(primesByTesting(10n ** 18n, 10n ** 18n + 200n), 2).map((all) => all.map(String))],
    ["2^64-850 2^64-840 -p2", [["18446744073709550771", "18446744073709550773"]]],
    ["10 -n", 29],
    ["1 2^53 -n", "9007199254740997"],
  ])("%s --json is the function's result", (args, expected) => {
    expect(JSON.parse(output(`${args} --json`))).toEqual(expected);
  });

  test.each([
    ["-p", /give a STOP/],
    ["ten", /cannot read "ten"/],
    ["1.5", /fraction/],
    ["-5", /stop must be an integer from 0/],
    ["2^64 -p --json", /stop must be an integer from 0 to 18446744073709551615/],
    ["1 2 -d 3", /either STOP or --dist/],
    ["100 -p7", /tuplet must be an integer from 1 to 6/],
    ["100 -p2 --tuplet 3", /size once/],
    ["100 -n -p", /--nth cannot go with/],
    ["0 -n", /n must be/],
    ["100 --method fast", /method must be one of/],
  ])("%s is refused with the reason, and nothing on standard output", (args, reason) => {
    const { stdout, stderr, status } = tightloop(`primes ${args}`);
    expect({ stdout, status }).toEqual({ stdout: "", status: 2 });
    expect(stderr).toMatch(reason);
  });

  test("--time goes to standard error", () => {
    const { stdout, stderr } = tightloop("primes 100 --time");
    expect(stdout).toBe("25\n");
    expect(stderr).toMatch(/^Seconds: \d+\.\d{3}\n$/);
  });

  test("a closed pipe ends an endless list quietly", () => {
    const script = `"${process.execPath}" "${CLI}" primes 2^64-1 -p | head -n 2`;
    expect(spawnSync("sh", ["-c", script], { encoding: "utf8" })).toMatchObject({ stdout: "2\n3\n", stderr: "" });
  });

  test("it waits for a reader that has stopped reading", async () => {
    // Were it to run ahead, it would reach the end of the list and report its time.
    const child = spawn(process.execPath, [CLI, "primes", "1e7", "-p", "--time"]);
    let reported = "";
    child.stderr.on("data", (text) => {
      reported += text;
    });
    await once(child.stdout, "readable");
    await new Promise((resolve) => setTimeout(resolve, 300));
    expect(reported).toBe("");
    child.stdout.resume();
    await once(child, "close");
    expect(reported).toMatch(/Seconds/);
  });
});
