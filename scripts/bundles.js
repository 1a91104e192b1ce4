// Bundles src/ into dist/.
import { cpSync, existsSync, readdirSync } from "node:fs";
import { build } from "esbuild";
import { inlineKernel } from "./kernels.js";
import { wholeFolders } from "./whole-folders.js";

/** @type {import("esbuild").BuildOptions} */
export const COMMON = { bundle: true, format: "esm", target: "es2023", platform: "node", packages: "external" };

/** @param {(file: string) => string} textOf @returns {import("esbuild").Plugin} */
const kernelsAs = (textOf) => ({
  name: "kernels",
  setup: (bundler) => bundler.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({ contents: textOf(path), loader: "text" })),
});

export const withKernels = kernelsAs(inlineKernel);
/** A pool posts its workers the compiled modules, so they need no bytes. */
const withoutKernels = kernelsAs(() => "");

/** @type {import("esbuild").BuildOptions} */
const LIBRARY = {
  ...COMMON,
  plugins: [withKernels],
  // Bundled, so that a bare <script type="module"> needs no import map.
  alias: {
    "@assemblyscript/loader": "./node_modules/@assemblyscript/loader/index.js",
    tinybench: "./node_modules/tinybench/dist/index.js",
  },
};

/** Each worker is one self-contained script: text for the pool to inline, and a file for `tightloop/worker`. */
export async function bundleWorkers() {
  for (const host of ["node", "browser"]) {
    const pool = { entryPoints: [`src/parallel/${host}/worker.ts`], outfile: `dist/worker.${host}.js` };
    await build({ ...LIBRARY, ...pool, format: "iife", minify: true, plugins: [withoutKernels] });
    cpSync(pool.outfile, `build/inline/pool.${host}.txt`);
    // What `compare` runs in each engine's process. It inlines the pool's worker in turn.
    const engine = { entryPoints: [`src/compare/${host}/engine.ts`], outfile: `build/inline/engine.${host}.txt` };
    await build({ ...LIBRARY, ...engine, minify: true });
  }
}

export async function bundleLibrary() {
  const subpaths = readdirSync("src").filter((folder) => existsSync(`src/${folder}/index.ts`));
  const withBrowserForm = subpaths.filter((folder) => existsSync(`src/${folder}/browser/index.ts`));
  await build({
    ...LIBRARY,
    entryPoints: {
      index: "src/index.ts",
      ...Object.fromEntries(subpaths.map((name) => [name, `src/${name}/index.ts`])),
      ...Object.fromEntries(withBrowserForm.map((name) => [`${name}.browser`, `src/${name}/browser/index.ts`])),
    },
    outdir: "dist",
    splitting: true,
    plugins: [withKernels, wholeFolders],
    chunkNames: "chunks/[name]-[hash]",
  });
}

/** Apart from the library and minified, commander included, so that a command starts by reading a few short files. */
export async function bundleCommandLine() {
  await build({
    ...LIBRARY,
    entryPoints: { cli: "src/cli/main.ts" },
    outdir: "dist",
    splitting: true,
    minify: true,
    alias: { ...LIBRARY.alias, commander: "./node_modules/commander/index.js" },
    // commander is CommonJS, and requires Node's own modules.
    banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
    plugins: [withKernels, wholeFolders],
    chunkNames: "cli/[name]-[hash]",
  });
}
