import { defineConfig } from "vitest/config";

// These install the package as users do, so they need the npm registry, and stay out of `npm test`.
export default defineConfig({
  test: {
    include: ["tests/package/*.check.js"],
    globalSetup: ["tests/package/pack.js"],
    fileParallelism: false,
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
