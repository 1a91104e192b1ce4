import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { expect, test } from "vitest";

const BUDGETS_KB = { life: 45, primes: 35, montecarlo: 35, queens: 15, jugs: 6, hanoi: 6 };

async function bundle(topic, options) {
  const stdin = { contents: `export * from "tightloop/${topic}"`, resolveDir: process.cwd() };
  return build({ stdin, bundle: true, format: "esm", write: false, logLevel: "error", tsconfigRaw: {}, ...options });
}

test.each(Object.entries(BUDGETS_KB))("tightloop/%s gzips to at most %i KB", async (topic, budget) => {
  const { outputFiles } = await bundle(topic, { minify: true });
  expect(gzipSync(outputFiles[0].contents).length).toBeLessThanOrEqual(budget * 1000);
});

test.each(Object.keys(BUDGETS_KB))("tightloop/%s loads no other topic", async (topic) => {
  const { metafile } = await bundle(topic, { metafile: true, treeShaking: false, ignoreAnnotations: true });
  const files = Object.keys(metafile.inputs).filter((file) => file.startsWith("dist/"));
  // The bundler heads each module's code with the path of its source.
  const sources = files.flatMap((file) => [
    ...readFileSync(file, "utf8").matchAll(/^\/\/ (?:src|build\/release)\/(\w+)/gm),
  ]);
  expect(new Set(sources.map((match) => match[1]))).toEqual(new Set(["core", topic]));
});
