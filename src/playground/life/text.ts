// A pattern file's text, as people save it: perhaps gzipped, perhaps in UTF-16.

/** As much as `parseLife` reads. A small gzip can hold far more. */
const MAX_BYTES = 2 ** 28;
const GZIP_MARK = 0x1f8b;
const ENCODINGS: Record<number, string | undefined> = { 65534: "utf-16le", 65279: "utf-16be" };

const markOf = ([first, second]: Uint8Array): number => (first << 8) | second;

export async function textOf(file: Blob): Promise<string> {
  const isGzip = markOf(new Uint8Array(await file.slice(0, 2).arrayBuffer())) === GZIP_MARK;
  const reader = (isGzip ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream()).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let length = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    length += read.value.length;
    if (length > MAX_BYTES) throw new RangeError(`a pattern file must hold at most ${MAX_BYTES / 2 ** 20} MB`);
    chunks.push(read.value);
  }
  const bytes = new Uint8Array(await new Blob(chunks).arrayBuffer());
  return new TextDecoder(ENCODINGS[markOf(bytes)]).decode(bytes);
}
