import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { COUNT_PRIMES, moduleOf } from "../compare/support.js";
import { CLI, scratchFolder, tightloop } from "../support/cli.js";

/** Runs a quick comparison in a folder that holds these files. */
function compare(args, files = {}, cwd = scratchFolder()) {
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  return { cwd, ...tightloop(`compare --budget 0 ${args}`, { cwd }) };
}

const linesOf = (stdout) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const idsOf = ({ stdout }) => linesOf(stdout).map(({ id }) => id);

describe("the report", () => {
  test("is a table with bars, which says where the algorithm changes", () => {
    const { status, stdout } = compare("--cases cases", { cases: "queens 6" });
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /^\* simd-backtrack +[\d.]+ [nµm]s ±[\d.]+% +[\d.]+ [µm]?s +[█▏▎▍▌▋▊▉]+ +[\d.,]+× +[\d.,]+× ([\d.]+–[\d.]+|tie)/m,
    );
    expect(stdout).toMatch(/^\* simd +joins top and bottom halves/m);
    expect(stdout).not.toContain("\x1b");
  });

  test("covers three sizes of a named workload, as JSON", () => {
    const report = JSON.parse(compare("queens --engines simd --json --budget 1").stdout);
    expect(report).toMatchObject({ schemaVersion: 1, ok: true, machine: { cores: expect.any(Number) } });
    expect(report.results.map(({ size, checksum }) => [size, checksum])).toEqual([
      [8, 92],
      [11, 2680],
      [14, 365_596],
    ]);
  });

  test("is one page that fetches nothing, where a user's text stays text", () => {
    const files = {
      cases: "primes 100\n<script>x</script> 5",
      "bad.js": "export default () => { throw new Error('<img src=x>'); }",
    };
    const { cwd } = compare("--cases cases --engines js,wasm --contender bad=bad.js --html out.html", files);
    const page = readFileSync(join(cwd, "out.html"), "utf8");
    expect(page).toContain("Primes, sieving to 100");
    expect(page).toContain("<svg");
    expect(page).toContain("&#60;img src=x&#62;");
    expect(page).not.toMatch(/<script|<img|https?:/);
  });
});

describe("many cases", () => {
  const json = '[{"workload":"primes","size":1e3},{"workload":"pi","size":"2^10","seed":7}]';

  test.each([
    ["a JSON array", json],
    ["an object with cases", `{\n"cases": ${json}}`],
    ["JSON lines", '{"workload":"primes","size":1000}\r\n\r\n{"workload":"pi","size":1024,"seed":7}\r\n'],
    ["plain lines", "# sizes\nprimes 1,000\nPi\t2^10  7\n"],
    ["CSV with a byte order mark", '\ufeffworkload,size,seed\r\n"primes",1e3,\r\npi, 1024, 7\r\n'],
  ])("are read from %s", (_, cases) => {
    expect(idsOf(compare("--cases cases --engines js --ndjson", { cases }))).toEqual([
      "primes/1000/1/js",
      "pi/1024/7/js",
    ]);
  });

  test.each([
    ["cases", /cases is not UTF-8 text/],
    ["absent", /cannot read absent: there is no such file/],
    [".", /cannot read \.: it is a folder/],
  ])("are refused from %s, with the cause", (path, cause) => {
    const result = compare(`--cases ${path}`, { cases: Buffer.from(`\ufeff${json}`, "utf16le") });
    expect(result).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
  });

  test("are split among shards, each once", () => {
    const cases = [1, 2, 3, 4, 5].map((size) => `queens ${size}`).join("\n");
    const shard = (index) => idsOf(compare(`--cases cases --engines js --ndjson --shard ${index}/2`, { cases }));
    expect(shard(1)).toEqual(["queens/1/1/js", "queens/3/1/js", "queens/5/1/js"]);
    expect(shard(2)).toEqual(["queens/2/1/js", "queens/4/1/js"]);
  });

  test("may leave a shard with none", () => {
    const { status, stdout } = compare("--cases cases --json --shard 2/2", { cases: "pi 5" });
    expect([status, JSON.parse(stdout).results]).toEqual([0, []]);
  });

  test("go on after one that fails, and the run then fails", () => {
    const files = {
      cases: "queens 99\nprimes 10\nprimes 100",
      "four.js": "console.log('hello'); export const primes = () => 4;",
    };
    const { status, stdout, stderr } = compare("--cases cases --engines js --contender four=four.js --ndjson", files);
    expect(linesOf(stdout).map(({ status }) => status)).toEqual(["failed", "ok", "ok", "ok", "failed"]);
    expect(stderr).toContain("primes/100/1/four failed: wrong answer: got 4, expected 25");
    expect(status).toBe(1);
  });

  test("are printed as they end, so a killed run keeps them", async () => {
    const child = spawn(process.execPath, [CLI, ..."compare --cases - --engines js --ndjson --budget 600".split(" ")]);
    child.stdin.end("primes 1000\n".repeat(10_000));
    const [chunk] = await once(child.stdout, "data");
    child.kill("SIGKILL");
    // The engines hold standard error open, so this also shows that they end with the harness.
    await once(child, "close");
    expect(linesOf(String(chunk))[0]).toMatchObject({ schemaVersion: 1, id: "primes/1000/1/js", checksum: 168 });
  });
});

test("a contender in an endless loop ends with a harness that is killed", async () => {
  const stuck = 'import fs from "node:fs"; export function queens() { fs.writeSync(2, "stuck"); for (;;); }';
  const args = ["compare", "queens", "--engines", "js", "--contender", `stuck=${moduleOf(stuck)}`];
  const child = spawn(process.execPath, [CLI, ...args], { stdio: ["ignore", "ignore", "pipe"] });
  expect(String(await once(child.stderr, "data"))).toBe("stuck");
  child.kill("SIGKILL");
  // The contender's process holds standard error open for as long as it lives.
  expect(await once(child, "close")).toEqual([null, "SIGKILL"]);
});

describe("--baseline", () => {
  const RUN = "--cases cases --engines js --contender mine=mine.js";
  const FILES = { cases: "primes 1000", "mine.js": COUNT_PRIMES };

  /** Against a report with these times, which are far enough from any real ones that noise plays no part. */
  function against(times, { cpu, flags = "" } = {}) {
    const report = JSON.parse(compare(`${RUN} --json`, FILES).stdout);
    for (const [i, result] of report.results.entries()) result.samplesMs.fill(times[i]);
    report.machine.cpu = cpu ?? report.machine.cpu;
    return compare(`${RUN} --baseline old.json${flags}`, { ...FILES, "old.json": JSON.stringify(report, null, 2) });
  }

  test("exits with 3 on a slowdown past the threshold, and names it", () => {
    const { status, stderr } = against([1e6, 1e-9]);
    expect(stderr).toMatch(/primes\/1000\/1\/mine is [\d,]+× as slow as the baseline\n.*1 of 2 results slower/);
    expect(status).toBe(3);
    expect(against([1e6, 1e-9], { flags: " --threshold 1e15%" }).status).toBe(0);
  });

  test("says so when the threshold lies within the noise", () => {
    const { status, stderr } = against([1e6, 1e6], { flags: " --threshold 1%" });
    expect(stderr).toContain("can differ by 5% between runs, so only a slowdown beyond that counts");
    expect(status).toBe(0);
  });

  test("runs a case that seems slower once more", () => {
    const counting =
      'import fs from "node:fs"; const seen = new Set(); export function primes(input) { if (!seen.has(input)) fs.appendFileSync("runs", "."); seen.add(input); return 168; }';
    const files = { ...FILES, "mine.js": counting };
    const report = JSON.parse(compare(`${RUN} --json`, files).stdout);
    const runsAgainst = (ms) => {
      for (const { samplesMs } of report.results) samplesMs.fill(ms);
      return readFileSync(
        join(compare(`${RUN} --baseline old`, { ...files, old: JSON.stringify(report) }).cwd, "runs"),
        "utf8",
      );
    };
    expect([runsAgainst(1e6), runsAgainst(1e-9)]).toEqual([".", ".."]);
  });

  test("compares only ratios with another CPU's report", () => {
    expect(against([1e-12, 1e-6], { cpu: "another" }).status).toBe(0);
    expect(against([1e9, 1e3], { cpu: "another" })).toMatchObject({
      status: 3,
      stderr: expect.stringContaining("relative to js"),
    });
  });

  test("takes the lines of a killed run, and refuses a report with nothing in common", () => {
    const old = compare(`${RUN} --ndjson`, FILES).stdout.slice(0, -20);
    expect(compare(`${RUN} --baseline old`, { ...FILES, old }).stderr).toContain("of 1 result slower");
    expect(compare(`${RUN} --baseline old`, { ...FILES, old, cases: "primes 10" }).status).toBe(2);
  });
});

describe("your own file", () => {
  const own = (source, args) => compare(`mine.ts --args ${args} --json`, { "mine.ts": source });

  test("has each function timed as JS and as WASM", () => {
    const { status, stdout } = compare(`${resolve("examples/recursion.ts")} --args 10,5`);
    expect(stdout).toMatch(
      /fibonacci\(10\)\n.*\n {2}js .*\n {2}wasm .*\n {2}(WASM wins|JS wins|A tie).* Both answer 55\./,
    );
    expect(stdout).toMatch(/binomial\(10, 5\)[\s\S]*Both answer 252\./);
    expect(status).toBe(0);
  });

  test("may be the other example", () => {
    const { results } = JSON.parse(compare(`${resolve("examples/mandelbrot.ts")} --args 3,50 --json`).stdout);
    expect(results).toMatchObject([
      { id: "mandelbrot(3,50)/js", checksum: 2 },
      { id: "mandelbrot(3,50)/wasm", checksum: 2 },
    ]);
  });

  test("may use every kind of number, builtins, memory and state", () => {
    const source = `
      export function wide(n: i64): i64 { return n * 1000000000; }
      export function unsigned(n: u32): u32 { return n + 4000000000; }
      export default function even(n: i32): bool { return n % 2 == 0; }
      export function sine(n: number, scale: f64 = 1): number { return Math.sin(n * scale); }
      export function allocating(n: i32): i32 { const all = new Int32Array(n << 16); return unchecked(all[3]) + i32(n / 4); }
      let calls = 0;
      export function counting(): i32 { return ++calls; }
      export function silent(n: i32): void {}
      export function textual(text: string): i32 { return text.length; }`;
    const { status, stdout } = own(source, "6,-0.5");
    const wasm = JSON.parse(stdout).results.filter(({ engine }) => engine === "wasm");
    expect(wasm.map(({ checksum, reason }) => checksum ?? reason)).toEqual([
      6e9,
      4_000_000_006,
      "true",
      expect.closeTo(Math.sin(-3), 12),
      1,
      1,
      "it returns nothing that could be checked",
      "its parameter text is not a number",
    ]);
    expect(status).toBe(0);
  });

  test("fails when the answers differ, and names the usual causes", () => {
    const source =
      "export function square(n: i32): i32 { return n * n; }\nexport function half(n: i32): i32 { return n / 2; }";
    const { status, stderr } = own(source, "100001");
    expect(stderr).toMatch(/JS gives 10000200001 and WASM 1410265409.*integer overflow.*integer division/);
    expect(stderr).toContain("JS gives 50000.5 and WASM 50000");
    expect(status).toBe(1);
  });

  test("gets compiler errors with file and line", () => {
    const { status, stderr } = own("export function f(n: i32): i32 {\n  return missing;\n}", "1");
    expect(stderr).toMatch(/Cannot find name 'missing'[\s\S]*mine\.ts:2:10/);
    expect(status).toBe(2);
  });

  test("is told which arguments it lacks", () => {
    const { status, stderr } = own("export function add(a: i32, b: i32): i32 { return a + b; }", "1");
    expect([status, stderr]).toEqual([2, "tightloop: cannot time add: it needs 2 numbers from --args: a, b\n"]);
  });

  test("names the compiler that is not installed", () => {
    const folder = scratchFolder();
    cpSync("dist", join(folder, "dist"), { recursive: true, filter: (path) => !path.endsWith("types") });
    mkdirSync(join(folder, "node_modules"));
    for (const name of ["commander", "esbuild"])
      symlinkSync(realpathSync(`node_modules/${name}`), join(folder, "node_modules", name));
    writeFileSync(join(folder, "package.json"), '{"type":"module"}');
    const { status, stderr } = spawnSync(
      process.execPath,
      [join(folder, "dist/cli.js"), "compare", "examples/recursion.ts"],
      { encoding: "utf8" },
    );
    expect(stderr).toMatch(/needs assemblyscript, .*npm install --save-dev assemblyscript\n$/);
    expect(status).toBe(1);
  });
});

test.each([
  ["chess", /cannot compare "chess"/],
  ["nothing.ts", /nothing\.ts/],
  ["--shard 0/2", /I from 1 to N/],
  ["--engines rust", /engine must be one of/],
  ["--json --ndjson", /cannot go with/],
  ["--args 3", /file of your own/],
  ["--contender mine", /NAME=FILE/],
  ["--contender mine=nothing.js", /nothing\.js does not exist/],
  ["--cases junk", /junk, line 2: cannot read "many"/],
  ["--baseline list", /not a report/],
  ["--baseline list --threshold 5", /ambiguous: write 5% or 500%/],
  ["--html nowhere/out.html", /folder does not exist/],
])("compare %s is refused before anything is timed", (args, message) => {
  const { status, stdout, stderr } = compare(args, { junk: "pi 5\npi many", list: "[1]" });
  expect(stderr).toMatch(message);
  expect([status, stdout]).toEqual([2, ""]);
});
