/** FNV-1a, as eight hex digits. */
export function hash(bytes: ArrayLike<number>): string {
  let state = 0x811c9dc5 | 0;
  for (let i = 0; i < bytes.length; i++) state = Math.imul(state ^ bytes[i], 0x01000193);
  return (state >>> 0).toString(16).padStart(8, "0");
}
