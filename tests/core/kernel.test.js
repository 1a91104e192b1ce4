import { spawn } from "node:child_process";
import { expect, test } from "vitest";
import { useModules } from "../../src/index.ts";
import { ending } from "../support/waiting.js";

const run = (source) => ending(spawn(process.execPath, ["--input-type=module", "-e", source]));

/** As under a Content-Security-Policy: modules that exist work, and no more can be compiled. */
const FORBID_COMPILING = `WebAssembly.Module = new Proxy(WebAssembly.Module, {
  construct() { throw new WebAssembly.CompileError("forbidden"); },
});`;

test("useModules serves every topic and the pool where compiling from bytes is forbidden", async () => {
  const { stdout, stderr } = await run(`
    import { readFileSync } from "node:fs";
    import { countPrimes, countQueens, estimatePi, Life, useModules } from "tightloop";
    import { createPool } from "tightloop/parallel";
    const compiled = (name) => new WebAssembly.Module(readFileSync(new URL(import.meta.resolve("tightloop/" + name + ".wasm"))));
    useModules(Object.fromEntries(["life", "primes", "queens", "montecarlo"].map((name) => [name, compiled(name)])));
    ${FORBID_COMPILING}
    const life = new Life({ width: 5, height: 5 });
    for (const x of [1, 2, 3]) life.set(x, 2);
    life.step();
    const pi = estimatePi({ seed: 1, samples: 1e6 }).value.toFixed(1);
    console.log([countPrimes(1e6), countQueens(10), life.get(2, 1), pi, await createPool().countQueens(14)].join());`);
  expect({ stdout, stderr }).toEqual({ stdout: "78498,724,true,3.1,365596\n", stderr: "" });
});

test.each([
  ["compiling is forbidden", FORBID_COMPILING, /wasm-unsafe-eval.*tightloop\/queens\.wasm.*useModules/],
  ["there is no SIMD", `${FORBID_COMPILING} WebAssembly.validate = () => false;`, /needs WebAssembly SIMD/],
])("where %s, the error names the cause", async (_, setUp, message) => {
  const { stderr } = await run(`import { countQueens } from "tightloop/queens"; ${setUp} countQueens(12);`);
  expect(stderr).toMatch(message);
});

test("useModules takes compiled modules of the four topics alone", () => {
  expect(() => useModules({ primes: new Uint8Array(8) })).toThrow(/must be a WebAssembly.Module/);
  expect(() => useModules({ hanoi: 1 })).toThrow(/unknown key "hanoi"/);
});
