import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { launchChromium, openPage } from "../support/browser.js";
import { lacks } from "../support/programs.js";
import { COUNT_PRIMES } from "./support.js";

const FILES = {
  "/": `<!doctype html><link rel="icon" href="data:,">
    <script type="module">import * as library from "./dist/compare.browser.js"; Object.assign(window, library);</script>`,
  "/mine.js": COUNT_PRIMES,
  "/stuck.js": "export function primes() { for (;;); }",
};

describe.skipIf(lacks("chromium", "compare in a browser"))("from a bare module script in Chromium", () => {
  const server = createServer(async ({ url }, response) => {
    const body = FILES[url] ?? (await readFile(`.${url}`).catch(() => ""));
    response.writeHead(body ? 200 : 404, { "content-type": url === "/" ? "text/html" : "text/javascript" }).end(body);
  });
  let browser;
  const open = () => openPage(browser, `http://127.0.0.1:${server.address().port}/`);

  beforeAll(async () => {
    await once(server.listen(0, "127.0.0.1"), "listening");
    browser = await launchChromium();
  });
  afterAll(async () => {
    await browser.close();
    server.close();
  });

  test.each([true, false])("every rung and a contender run, with isolate: %s", async (isolate) => {
    const { page, errors } = await open();
    const cases = [
      { workload: "life", size: 32 },
      { workload: "primes", size: 1000 },
      { workload: "queens", size: 6 },
      { workload: "pi", size: 10_000 },
    ];
    const options = { cases, isolate, budgetMs: 0, contenders: { mine: "mine.js" } };
    const { ok, machine, results } = await page.evaluate((options) => window.compare(options), options);
    expect(ok).toBe(true);
    expect(machine.runtime).toContain("Chrome");
    expect(results.filter(({ medianMs }) => medianMs > 0)).toHaveLength(22);
    expect(results.find(({ id }) => id === "primes/1000/1/mine").checksum).toBe(168);
    expect(errors).toEqual([]);
  });

  test("the threads rung starts workers from its own worker", async () => {
    const { page, errors } = await open();
    const options = { cases: [{ workload: "pi", size: 2e8 }], engines: ["threads"], budgetMs: 1000 };
    const { results } = await page.evaluate((options) => window.compare(options), options);
    expect(results).toMatchObject([{ status: "ok", checksum: expect.closeTo(Math.PI, 2) }]);
    expect(errors).toEqual([]);
  });

  test("a signal stops an engine that never returns", async () => {
    const { page } = await open();
    const options = { cases: [{ workload: "primes", size: 10 }], engines: [], contenders: { stuck: "stuck.js" } };
    const stopped = (options) =>
      window.compare({ ...options, signal: AbortSignal.timeout(300) }).catch(({ name }) => name);
    expect(await page.evaluate(stopped, options)).toBe("TimeoutError");
  });
});
