// Node spends most of a millisecond on each file that it imports, and esbuild cuts a chunk for every set of files that
// the entry points share. This plugin makes whatever uses part of a folder reach all of it, so the folder is one chunk.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";

const FOLDERS = ["core", "life", "primes", "queens", "montecarlo", "jugs", "hanoi"];
/** One inlines package.json, which no topic needs, and the other runs the command line. */
const LEFT_OUT = /version\.ts$|main\.ts$|\.d\.ts$/;

const ABOVE_CLI_HELPERS = /^cli\/(main\.ts|.+\/)/;

/** @param {string} path */
const folderOf = (path) => relative("src", path).split(sep)[0];

/** @type {import("esbuild").Plugin} */
export const wholeFolders = {
  name: "whole-folders",
  setup(bundler) {
    bundler.onResolve({ filter: /^whole:/ }, ({ path }) => ({ path: path.slice("whole:".length), namespace: "whole" }));

    bundler.onLoad({ filter: /./, namespace: "whole" }, ({ path }) => {
      const resolveDir = resolve("src", path);
      // Each of the command line's subfolders serves only some commands.
      const files = readdirSync(resolveDir, { recursive: path !== "cli", encoding: "utf8" });
      const sources = files.filter((file) => file.endsWith(".ts") && !LEFT_OUT.test(file));
      return { resolveDir, contents: sources.map((file) => `import ${JSON.stringify(`./${file}`)};`).join("") };
    });

    bundler.onLoad({ filter: /\.ts$/, namespace: "file" }, ({ path }) => {
      const source = readFileSync(path, "utf8");
      const imports = source.matchAll(/^(?:import|export) (?!type)[^;]*?from "(\..*?)"/gm);
      const used = new Set(Array.from(imports, ([, target]) => folderOf(resolve(dirname(path), target))));
      if (!path.endsWith(`${sep}index.ts`)) used.delete(folderOf(path));
      // At the end, so that modules still run in the order of their own imports.
      const whole = FOLDERS.filter((folder) => used.has(folder));
      if (ABOVE_CLI_HELPERS.test(relative("src", path).replaceAll(sep, "/"))) whole.push("cli");
      return { contents: source + whole.map((folder) => `import "whole:${folder}";`).join(""), loader: "ts" };
    });
  },
};
