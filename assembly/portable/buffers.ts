// WASM's stub allocator never frees, so the kernels keep their buffers and replace only those that are too short.
// Doubling bounds the waste.

export function bytesFor(buffer: Uint8Array, length: i32): Uint8Array {
  if (buffer.length >= length) return buffer;
  return new Uint8Array(length > 2 * buffer.length ? length : 2 * buffer.length);
}

export function wordsFor(buffer: Int32Array, length: i32): Int32Array {
  if (buffer.length >= length) return buffer;
  return new Int32Array(length > 2 * buffer.length ? length : 2 * buffer.length);
}
