// Standard output and result files.
import { once } from "node:events";
import { existsSync, rmSync } from "node:fs";
import { mkdtemp, realpath, rename, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { EXIT, UsageError } from "./failure.js";

/** About what a pipe holds. */
const CHUNK_LENGTH = 1 << 16;

/** Waits for a slow reader, so that output of any length takes constant memory. */
export async function write(data: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(data)) await once(process.stdout, "drain");
}

export function print(line: string | number | bigint): Promise<void> {
  return write(`${line}\n`);
}

/** Joins many short texts into few long ones. */
export function* inChunks(texts: Iterable<string>): Generator<string> {
  let chunk = "";
  for (const text of texts) {
    chunk += text;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
  }
  if (chunk) yield chunk;
}

export async function writeAll(texts: Iterable<string>): Promise<void> {
  for (const chunk of inChunks(texts)) await write(chunk);
}

/** JSON with bigints as strings. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, (_, item) => (typeof item === "bigint" ? String(item) : item));
}

/** A JSON array in pieces, for lists too long to hold. */
export function* jsonArray<Item>(items: Iterable<Item>, encode: (item: Item) => string = toJson): Generator<string> {
  let before = "[";
  for (const item of items) {
    yield before + encode(item);
    before = ",\n";
  }
  yield before === "[" ? "[]\n" : "]\n";
}

/** For a command to call before a long run, rather than find out after it. */
export function checkFolderOf(path: string): void {
  if (!existsSync(dirname(path))) throw new UsageError(`cannot write ${path}: its folder does not exist`);
}

type FileData = string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** Writes a file whole or not at all: the old content stays until the new is complete. */
export async function writeWhole(path: string, data: FileData): Promise<void> {
  const existing = await stat(path).catch(() => null);
  // A device or a pipe, such as /dev/stdout, cannot be replaced.
  if (existing && !existing.isFile()) return writeFile(path, data);
  const target = existing ? await realpath(path) : path;
  const folder = await mkdtemp(join(dirname(target), ".tightloop-")).catch((error: NodeJS.ErrnoException) => {
    throw new UsageError(`cannot write ${path}: ${error.code === "ENOENT" ? "its folder does not exist" : error.code}`);
  });
  const removeDraft = (): void => rmSync(folder, { recursive: true, force: true });
  const interrupt = (): never => process.exit(EXIT.interrupted);
  process.once("exit", removeDraft).once("SIGINT", interrupt);
  try {
    await writeFile(join(folder, "draft"), data, { mode: existing?.mode });
    await rename(join(folder, "draft"), target);
  } finally {
    process.off("exit", removeDraft).off("SIGINT", interrupt);
    removeDraft();
  }
}
