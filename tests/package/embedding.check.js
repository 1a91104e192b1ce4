import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import * as vite from "vite";
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from "vitest";
import webpack from "webpack";
import { launchChromium } from "../support/browser.js";
import { codeBlocks } from "../support/docs.js";
import { lacks } from "../support/programs.js";
import { sh } from "./shell.js";
import { SMOKE_ANSWERS } from "./smoke-answers.js";

const app = inject("app");
const LOOPBACK = { host: "127.0.0.1", port: 0 };

beforeAll(() => {
  for (const { title, code } of codeBlocks("docs/embedding.md")) if (title) writeFileSync(join(app, title), code);
  for (const name of ["react", "react-dom"])
    symlinkSync(resolve("node_modules", name), join(app, "node_modules", name));
});

test.each([
  ["primes.mjs", "37607912018\n"],
  ["modules.mjs", "78498\n"],
])("the recipe %s runs in Node", (file, output) => {
  expect(sh(`node ${file}`, app)).toBe(output);
});

function writePage(folder, script) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, "index.html"),
    `<!doctype html><div id="root"></div><script type="module" src="${script}"></script>`,
  );
}

function urlOf(server) {
  onTestFinished(() => server.close());
  return `http://127.0.0.1:${server.httpServer.address().port}/`;
}

/** Serves a folder's files as they are. */
async function serve(outDir, headers) {
  return urlOf(
    await vite.preview({ root: app, logLevel: "error", build: { outDir }, preview: { ...LOOPBACK, headers } }),
  );
}

/** Each takes an entry script, and gives the URL of a page that runs it. */
const BUNDLERS = {
  async "Vite dev"(entry) {
    writePage(app, `/${entry}`);
    const server = await vite.createServer({
      root: app,
      logLevel: "warn",
      server: LOOPBACK,
      optimizeDeps: { force: true },
    });
    return urlOf(await server.listen());
  },
  async "Vite build"(entry, headers) {
    writePage(app, `/${entry}`);
    await vite.build({ root: app, logLevel: "warn" });
    return serve("dist", headers);
  },
  async webpack(entry) {
    const path = join(app, "webpack");
    const stats = await promisify(webpack)({ mode: "production", context: app, entry: `./${entry}`, output: { path } });
    expect(stats.toJson().errors).toEqual([]);
    writePage(path, "/main.js");
    return serve(path);
  },
  async esbuild(entry) {
    const { warnings } = await esbuild.build({
      entryPoints: [join(app, entry)],
      bundle: true,
      outfile: join(app, "esbuild/main.js"),
    });
    expect(warnings).toEqual([]);
    writePage(join(app, "esbuild"), "/main.js");
    return serve("esbuild");
  },
};

describe.skipIf(lacks("chromium", "the embedding checks"))("in Chromium", () => {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  async function open(url) {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    onTestFinished(() => page.close());
    await page.goto(url);
    return { page, errors };
  }

  /** Waits for the page's text, or else its first error, to match. */
  async function expectShown(url, text) {
    const { page, errors } = await open(url);
    await expect.poll(async () => errors[0] ?? (await page.innerText("body")), { timeout: 20_000 }).toMatch(text);
  }

  describe.each(Object.entries(BUNDLERS))("%s", (_, bundle) => {
    test("runs every topic and the pool", async () => expectShown(await bundle("smoke.mjs"), SMOKE_ANSWERS));
    test("runs the bundler recipe", async () => expectShown(await bundle("main.js"), "14772512"));
  });

  test("a bare module script runs every topic and the pool", async () => {
    const byPath = readFileSync(join(app, "smoke.mjs"), "utf8")
      .replace("tightloop/parallel", "tightloop/parallel.browser")
      .replace(/"tightloop\/(.+)"/g, '"./node_modules/tightloop/dist/$1.js"');
    writeFileSync(join(app, "bare.js"), byPath);
    writePage(app, "/bare.js");
    const url = await serve(".");
    await expectShown(url, SMOKE_ANSWERS);
    await expectShown(`${url}plain.html`, "50847534");
  });

  test.each(["Vite build", "webpack"])("%s runs the worker recipe", async (bundler) => {
    await expectShown(await BUNDLERS[bundler]("life-page.js"), "116");
  });

  test("the React recipe animates under StrictMode", async () => {
    const { page, errors } = await open(await BUNDLERS["Vite dev"]("app.jsx"));
    const pictures = new Set();
    const picture = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
    await expect.poll(async () => pictures.add(await picture()).size, { timeout: 20_000 }).toBeGreaterThan(3);
    expect(errors).toEqual([]);
  });

  test.each([
    ["main.js", "script-src 'self'", /Add 'wasm-unsafe-eval' to script-src/],
    ["main.js", "script-src 'self' 'wasm-unsafe-eval'", /pass createPool a createWorker/],
    ["strict.js", "script-src 'self' 'wasm-unsafe-eval'", /^2279184$/],
  ])("%s under %s gives %s", async (entry, policy, text) => {
    await expectShown(await BUNDLERS["Vite build"](entry, { "Content-Security-Policy": policy }), text);
  });
});
