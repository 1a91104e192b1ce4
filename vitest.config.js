import { basename } from "node:path";
import { defineConfig } from "vitest/config";
import { inlineKernel } from "./scripts/kernels.js";

/** Tests that import `src/` get the kernels built with assertions. Tests that run `dist/` get the release build. */
const checkedKernels = {
  name: "checked-kernels",
  enforce: "pre",
  load(id) {
    if (!id.endsWith(".wasm")) return null;
    return `export default "${inlineKernel(`build/checked/${basename(id)}`)}";`;
  },
};

export default defineConfig({
  plugins: [checkedKernels],
  test: {
    include: [process.env.SLOW ? "tests/**/*.slow.js" : "tests/**/*.test.js"],
    setupFiles: ["tests/support/setup.js"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
