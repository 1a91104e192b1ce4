import { once } from "node:events";
import { request } from "node:http";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { tightloop } from "../support/cli.js";
import { startPlayground } from "../support/playground.js";

let server;
beforeAll(async () => {
  server = await startPlayground();
});
afterAll(() => server.stop());

/** Unlike `fetch`, this sends the path as it is written. */
async function statusOf(path, method = "GET") {
  const [response] = await once(request(server.printed, { path, method }).end(), "response");
  return response.resume().statusCode;
}

test("prints an address on loopback, which serves the page", async () => {
  expect(server.printed).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const response = await fetch(`${server.printed}?from=a-link`);
  expect(response.headers.get("content-type")).toBe("text/html; charset=utf-8");
  expect(await response.text()).toContain("<title>tightloop</title>");
});

test("serves its scripts as JavaScript", async () => {
  const response = await fetch(`${server.printed}life/worker.js`);
  expect(response.headers.get("content-type")).toBe("text/javascript; charset=utf-8");
});

test.each([
  "/../cli.js",
  "/%2e%2e/cli.js",
  "/..%2f..%2fpackage.json",
  "/..\\cli.js",
  "/chunks",
  "/chunks/",
  "/%",
  "//",
])("serves nothing but its own files: %s", async (path) => expect(await statusOf(path)).toBe(404));

test("takes only GET and HEAD", async () => {
  expect(await statusOf("/", "HEAD")).toBe(200);
  expect(await statusOf("/", "PUT")).toBe(405);
});

test("says so when the chosen port is in use", () => {
  const { status, stderr } = tightloop(["playground", "--port", new URL(server.printed).port]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/port \d+ is in use/)]);
});

test("without --port, a second playground finds a free one", async () => {
  const urls = new Set();
  for (const _ of ["first", "second"]) {
    const { printed, stop } = await startPlayground(["--json"]);
    onTestFinished(stop);
    urls.add(JSON.parse(printed).url);
  }
  expect(urls.size).toBe(2);
});

test.each(["70000", "-1", "http"])("refuses the port %s", (port) => {
  expect(tightloop(["playground", "--port", port]).status).toBe(2);
});
