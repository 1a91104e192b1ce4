/** The build inlines a kernel's bytes as the text of a JSON array, which parses sooner and gzips smaller than base64. */
declare module "*.wasm" {
  const inlined: string;
  export default inlined;
}

/** The build inlines a worker's bundled source as text. */
declare module "*.txt" {
  const source: string;
  export default source;
}
