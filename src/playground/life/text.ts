// A pattern file's text, gzipped or not.

/** As much as `parseLife` reads. A small gzip can hold far more. */
const MAX_BYTES = 2 ** 28;

export async function textOf(file: Blob): Promise<string> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const isGzip = first === 0x1f && second === 0x8b;
  const reader = (isGzip ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream()).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let length = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    length += read.value.length;
    if (length > MAX_BYTES) throw new RangeError(`a pattern file must hold at most ${MAX_BYTES / 2 ** 20} MB`);
    chunks.push(read.value);
  }
  // Chromium's `Blob.text()` would guess the encoding, and so read files that the command refuses.
  return new TextDecoder().decode(await new Blob(chunks).arrayBuffer());
}
