// Pattern files on disk, plain or gzipped.
import { formatLife, type Life, type LifeFormat } from "../../life/index.js";
import { MAX_TEXT_LENGTH } from "../../life/limits.js";
import { UsageError } from "../failure.js";
import { inputName, readInput, STANDARD_STREAM, tooLarge } from "../input.js";
import { write, writeWhole } from "../output.js";

const KINDS: Record<string, OutputKind> = {
  rle: "rle",
  cells: "cells",
  lif: "life106",
  life: "life106",
  mc: "macrocell",
  png: "png",
  gif: "gif",
};

export type OutputKind = LifeFormat | "png" | "gif";

const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

export async function readPatternText(path: string): Promise<string> {
  const bytes = await readInput(path, MAX_TEXT_LENGTH);
  if (!isGzip(bytes)) return bytes.toString();

  const { gunzipSync } = await import("node:zlib");
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_TEXT_LENGTH, chunkSize: 1 << 20 }).toString();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code === "ERR_BUFFER_TOO_LARGE"
      ? tooLarge(path, MAX_TEXT_LENGTH)
      : new UsageError(`${inputName(path)} is a damaged gzip file: ${message}`);
  }
}

/** What an output file is to hold, by its name. */
export function outputKindOf(path: string): OutputKind {
  const extension = /\.(png|gif)$|\.(rle|cells|life?|mc)(?:\.gz)?$/i.exec(path);
  if (extension) return KINDS[(extension[1] ?? extension[2]).toLowerCase()];
  if (path === STANDARD_STREAM) return "rle";
  throw new UsageError(`cannot tell the format of ${path}: end its name in .${Object.keys(KINDS).join(", .")}`);
}

export async function writePattern(path: string, life: Life, format: LifeFormat): Promise<void> {
  const text = formatLife(life, format);
  if (path === STANDARD_STREAM) return write(text);
  return writeWhole(path, /\.gz$/i.test(path) ? (await import("node:zlib")).gzipSync(text) : text);
}
