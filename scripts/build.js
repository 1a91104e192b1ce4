// Builds dist/. --checked adds the kernels with assertions for the tests, and --bench the benchmarks.
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, readdirSync, rmSync } from "node:fs";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { compileKernels, kernelNames } from "./kernels.js";

const { values: flags } = parseArgs({ options: { checked: { type: "boolean" }, bench: { type: "boolean" } } });

/** @type {import("esbuild").BuildOptions} */
const shared = { bundle: true, splitting: true, format: "esm", target: "es2023", platform: "node" };

async function buildPackage() {
  const subpaths = readdirSync("src").filter((folder) => existsSync(`src/${folder}/index.ts`));
  rmSync("dist", { recursive: true, force: true });
  await build({
    ...shared,
    entryPoints: {
      index: "src/index.ts",
      cli: "src/cli/main.ts",
      ...Object.fromEntries(subpaths.map((name) => [name, `src/${name}/index.ts`])),
    },
    outdir: "dist",
    chunkNames: "chunks/[name]-[hash]",
    loader: { ".wasm": "base64" },
    packages: "external",
    // Bundled, so that a bare <script type="module"> needs no import map.
    alias: { "@assemblyscript/loader": "./node_modules/@assemblyscript/loader/index.js" },
  });
  for (const name of kernelNames) copyFileSync(`build/release/${name}.wasm`, `dist/${name}.wasm`);
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json"], {
    stdio: "inherit",
  });
}

async function buildBenchmarks() {
  rmSync("build/bench", { recursive: true, force: true });
  // Without tsconfig's paths, "tightloop" is the built package, as users import it.
  await build({ ...shared, entryPoints: ["bench/*.ts"], outdir: "build/bench", packages: "external", tsconfigRaw: {} });
}

await compileKernels("release");
await buildPackage();
if (flags.checked) await compileKernels("checked");
if (flags.bench) await buildBenchmarks();
