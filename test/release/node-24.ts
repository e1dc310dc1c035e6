// Runs again, on the image's Node, the tests that Node's version can change: all but the pages and the packaging.
import { spawnSync } from "node:child_process";
import { delimiter, dirname, join } from "node:path";
import { repoRoot } from "../../testkit/server.ts";

const node = process.env.NODE_24 || process.execPath;
const version = spawnSync(node, ["--version"], { encoding: "utf8" }).stdout ?? "";

function vitest(...args: string[]): void {
  const PATH = `${dirname(node)}${delimiter}${process.env.PATH}`;
  const { status } = spawnSync(node, [join(repoRoot, "node_modules/vitest/vitest.mjs"), "run", ...args], {
    cwd: repoRoot,
    env: { ...process.env, PATH },
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}

if (version.startsWith("v24.")) {
  console.log(`Testing on Node ${version}`);
  vitest("--project", "unit", "--project", "server");
  vitest("test/netcode/golden.test.ts");
} else if (process.env.NODE_24 || process.env.CI === "true") {
  console.error(`${node} is not Node 24. Name its program in NODE_24.`);
  process.exitCode = 1;
} else {
  console.error("SKIPPED: the run on Node 24, for want of its program's path in NODE_24.");
}
