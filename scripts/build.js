// Builds dist/. --checked adds the kernels with assertions for the tests, and --bench the benchmarks.
import { execFileSync } from "node:child_process";
import { copyFileSync, rmSync } from "node:fs";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { bundleCommandLine, bundleLibrary, bundleWorkers, COMMON, withKernels } from "./bundles.js";
import { compileKernels, kernelNames } from "./kernels.js";
import { bundlePlayground } from "./playground.js";

const { values: flags } = parseArgs({ options: { checked: { type: "boolean" }, bench: { type: "boolean" } } });

async function buildPackage() {
  rmSync("dist", { recursive: true, force: true });
  await bundleWorkers();
  await bundleLibrary();
  await bundleCommandLine();
  await bundlePlayground();
  for (const name of kernelNames) copyFileSync(`build/release/${name}.wasm`, `dist/${name}.wasm`);
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json"], {
    stdio: "inherit",
  });
}

async function buildBenchmarks() {
  rmSync("build/bench", { recursive: true, force: true });
  // Without tsconfig's paths, "tightloop" is the built package, as users import it.
  const files = { entryPoints: ["bench/*.ts"], outdir: "build/bench" };
  await build({ ...COMMON, ...files, splitting: true, plugins: [withKernels], tsconfigRaw: {} });
}

await compileKernels("release");
await buildPackage();
if (flags.checked) await compileKernels("checked");
if (flags.bench) await buildBenchmarks();
