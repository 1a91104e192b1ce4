import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { pathFaultOf, UsageError } from "./failure.js";

/** In place of a path: standard input or output. */
export const STANDARD_STREAM = "-";

export const inputName = (path: string): string => (path === STANDARD_STREAM ? "the input" : path);

export const tooLarge = (path: string, maxBytes: number): UsageError =>
  new UsageError(`${inputName(path)} holds more than ${maxBytes / 2 ** 20} MB of text`);

/** A file or standard input, up to a limit. */
export async function readInput(path: string, maxBytes: number): Promise<Buffer> {
  const isFile = path !== STANDARD_STREAM;
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    if (isFile && (await stat(path)).size > maxBytes) throw tooLarge(path, maxBytes);
    for await (const chunk of isFile ? createReadStream(path, { highWaterMark: 1 << 20 }) : process.stdin) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > maxBytes) throw tooLarge(path, maxBytes);
    }
  } catch (error) {
    const cause = pathFaultOf(error);
    throw cause ? new UsageError(`cannot read ${inputName(path)}: ${cause}`) : error;
  }
  return Buffer.concat(chunks);
}
