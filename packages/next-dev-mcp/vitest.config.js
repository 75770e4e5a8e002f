import { defineConfig } from "vitest/config";

// Generous, because a Next dev server on a busy machine is slow.
export default defineConfig({
  test: {
    include: ["test/{unit,e2e}/*.test.js"],
    testTimeout: 400_000,
    hookTimeout: 400_000,
    expect: { poll: { timeout: 180_000, interval: 100 } },
  },
});
