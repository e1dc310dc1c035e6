import { defineConfig } from "vitest/config";

// A file's place decides its tier. Whatever in `test/` is not named here belongs to the server tier.
const UNIT = [
  "packages/*/src/**/*.test.{ts,tsx}",
  "test/netcode/**/*.test.ts",
  "test/archive/{fixtures,replay-file,sessions}.test.ts",
  "test/lab/rules-page.test.ts",
];
const BROWSER = ["test/{audio,browser}/**/*.test.ts", "test/netcode/golden.test.ts"];
const RELEASE = ["test/release/**/*.test.ts"];

const PATIENT = { testTimeout: 180_000, hookTimeout: 180_000 };

export default defineConfig({
  test: {
    reporters: ["default", "./testkit/retry-reporter.ts"],
    tags: [{ name: "timing", description: "Can fail because the machine stalled.", retry: 1 }],
    projects: [
      {
        name: "unit",
        include: UNIT,
        exclude: BROWSER,
        // Files share their modules, and the compiler's work on them, so a test must undo what it changes.
        isolate: false,
        maxWorkers: "100%",
        testTimeout: 60_000,
      },
      // These mostly wait for a server that keeps real time, so more files run than there are cores.
      {
        name: "server",
        include: ["test/**/*.test.ts"],
        exclude: [...UNIT, ...BROWSER, ...RELEASE],
        maxWorkers: 4,
        ...PATIENT,
      },
      {
        name: "browser",
        include: BROWSER,
        globalSetup: "testkit/browser-setup.ts",
        maxWorkers: 3,
        ...PATIENT,
      },
      { name: "release", include: RELEASE, maxWorkers: 2, ...PATIENT },
    ].map((tier, groupOrder) => ({ extends: true, test: { ...tier, sequence: { groupOrder } } })),
  },
});
