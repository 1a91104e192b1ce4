// Bundles the page into dist/playground/, from the built package, as a user's bundler would.
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";

const SOURCE = "src/playground";

export async function bundlePlayground() {
  const workers = readdirSync(SOURCE, { recursive: true, encoding: "utf8" }).filter(
    (file) => basename(file) === "worker.ts",
  );
  await build({
    entryPoints: ["index.html", "icon.svg", "style.css", "main.ts", ...workers].map((file) => join(SOURCE, file)),
    outdir: "dist/playground",
    chunkNames: "chunks/[name]-[hash]",
    loader: { ".html": "copy", ".svg": "copy" },
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: "es2023",
    // Without tsconfig's paths, "tightloop" is resolved through the package's exports.
    tsconfigRaw: {},
    // The package's chunks import one another for their order alone, and dropping those imports is right.
    logOverride: { "ignored-bare-import": "silent" },
  });
}
