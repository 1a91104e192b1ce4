// Serves the page. A request picks from the files that were read at the start, so no path in it reaches the disk.
import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";

const LOOPBACK = "127.0.0.1";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
};

const HEADERS = {
  "Cache-Control": "no-cache",
  "X-Content-Type-Options": "nosniff",
  // An isolated page gets a finer clock, which the comparison needs.
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

type Files = Map<string, { type: string; body: Buffer }>;

async function readPage(): Promise<Files> {
  const folder = fileURLToPath(new URL("dist/playground", import.meta.resolve("tightloop/package.json")));
  const files: Files = new Map();
  for (const name of await readdir(folder, { recursive: true })) {
    const type = TYPES[extname(name)];
    if (type) files.set(`/${name.replaceAll(sep, "/")}`, { type, body: await readFile(join(folder, name)) });
  }
  return files;
}

function serving(files: Files): RequestListener {
  return ({ method, url = "" }, response) => {
    const [path] = url.split("?");
    const file = files.get(path === "/" ? "/index.html" : path);
    if (method !== "GET" && method !== "HEAD") response.writeHead(405, { Allow: "GET, HEAD" }).end();
    else if (!file) response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
    else response.writeHead(200, { ...HEADERS, "Content-Type": file.type }).end(file.body);
  };
}

/** Gives the page's address. Port 0 is any free one. */
export async function servePlayground(port: number): Promise<string> {
  const server = createServer(serving(await readPage())).listen(port, LOOPBACK);
  await once(server, "listening");
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}
