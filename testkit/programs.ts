import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Debian keeps PostgreSQL's server programs and its games off the PATH. */
function searchPath(): string[] {
  const postgres = "/usr/lib/postgresql";
  const versions = existsSync(postgres) ? readdirSync(postgres).sort((a, b) => Number(b) - Number(a)) : [];
  const extra = [...versions.map((version) => join(postgres, version, "bin")), "/usr/games"];
  return [...(process.env.PATH ?? "").split(delimiter), ...extra];
}

export function findProgram(name: string): string | undefined {
  return searchPath()
    .map((folder) => join(folder, name))
    .find((file) => existsSync(file));
}

/**
 * For `describe.skipIf(lacks("the cluster", "redis-server"))`: true if a program is missing, which it
 * says aloud. CI must skip nothing, so there a missing program is a failure.
 */
export function lacks(suite: string, ...programs: string[]): boolean {
  const missing = programs.filter((name) => !findProgram(name)).join(", ");
  if (!missing) return false;
  if (process.env.CI === "true") throw new Error(`Cannot test ${suite} without ${missing}.`);
  // Vitest holds back the console of a file whose tests are all skipped.
  process.stderr.write(`SKIPPED: ${suite}, for want of ${missing}.\n`);
  return true;
}
