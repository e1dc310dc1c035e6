import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    projects: [
      { test: { name: "unit", include: ["packages/*/src/**/*.test.{ts,tsx}"], testTimeout: 60_000 } },
      {
        // These start real servers and browsers, which must keep real time: one file at a time.
        test: {
          name: "whole",
          include: ["test/**/*.test.ts"],
          fileParallelism: false,
          // A shared machine can stall a page for seconds. A test that needed its second try is named in the report.
          retry: process.env.CI ? 1 : 0,
          testTimeout: 180_000,
          hookTimeout: 180_000,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
