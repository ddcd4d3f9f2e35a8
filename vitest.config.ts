import { defineConfig } from "vitest/config";

/** `--mode browser` runs the tests that need Chromium, and only those. */
export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === "browser" ? "test/browser/*.test.ts" : "test/**/*.test.ts"],
    exclude: mode === "browser" ? [] : ["test/browser/**"],
    fileParallelism: mode !== "browser",
    setupFiles: ["test/support/seed.ts"],
    // Only a guard against hangs: no test passes or fails on speed.
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000, interval: 20 } },
  },
}));
