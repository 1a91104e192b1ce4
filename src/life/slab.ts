// Allocating a typed array takes longer than stepping a small board, so small ones are cut from a slab, as Node's
// buffers are.

/** A larger slab would be allocated less often, but one small array can keep all of it alive. */
const SLAB_BYTES = 8192;

let slab = new ArrayBuffer(0);
let used = 0;

/** A copy that may share its buffer with others. The length is a multiple of 16, which keeps them aligned. */
export function copyOf(bytes: Uint8Array): Uint8Array {
  if (bytes.length > SLAB_BYTES / 2) return bytes.slice();
  if (used + bytes.length > slab.byteLength) {
    slab = new ArrayBuffer(SLAB_BYTES);
    used = 0;
  }
  const copy = new Uint8Array(slab, used, bytes.length);
  copy.set(bytes);
  used += bytes.length;
  return copy;
}
