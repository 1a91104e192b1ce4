/** The part of gifenc that we use. It ships no types. */
declare module "gifenc" {
  interface Encoder {
    writeFrame(
      indexes: Uint8Array,
      width: number,
      height: number,
      options: { palette?: number[][]; delay: number; colorDepth: number },
    ): void;
    finish(): void;
    bytesView(): Uint8Array;
  }
  const gifenc: { GIFEncoder(): Encoder };
  export default gifenc;
}
