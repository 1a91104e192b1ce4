/** The build inlines a kernel as base64. */
declare module "*.wasm" {
  const base64: string;
  export default base64;
}

/** The build inlines a worker's bundled source as text. */
declare module "*.txt" {
  const source: string;
  export default source;
}
