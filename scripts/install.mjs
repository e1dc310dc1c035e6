// Runs before any dependency exists, so it may import only Node itself.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const packagesIn = (file) => JSON.parse(readFileSync(join(root, file), "utf8")).packages;

/** Compares npm's record of what it installed with the lock file; file dates say nothing after a checkout. */
function upToDate() {
  const record = "node_modules/.package-lock.json";
  if (!existsSync(join(root, record))) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn("package-lock.json")).every(([path, wanted]) => {
    if (!path.includes("node_modules/")) return true;
    return installed[path] ? installed[path].version === wanted.version : wanted.optional;
  });
}

if (!upToDate()) {
  console.log("Installing dependencies...");
  // No dependency needs an install script, and our own `prepare` would only build twice.
  const command = "npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error";
  process.exitCode = spawnSync(command, { cwd: root, shell: true, stdio: "inherit" }).status ?? 1;
}
