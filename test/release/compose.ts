import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { removeFolder, tempFolder } from "../../testkit/processes.ts";
import { findProgram } from "../../testkit/programs.ts";
import { repoRoot } from "../../testkit/server.ts";

/** Root reads every file, and PostgreSQL refuses to run as root. */
export const UNPRIVILEGED = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

/** What compose reads of a clone, in a folder of this name that anybody may enter, for the present test. */
export function cloneWith(dotEnv = {}, name = "hedgerow-assizes") {
  const parent = tempFolder("clone");
  onTestFinished(() => removeFolder(parent));
  const clone = join(parent, name);
  mkdirSync(join(clone, "content"), { recursive: true });
  for (const path of ["docker-compose.yml", "Dockerfile", "deploy"])
    cpSync(join(repoRoot, path), join(clone, path), { recursive: true });
  const lines = Object.entries(dotEnv).map(([key, value]) => `${key}='${value}'\n`);
  writeFileSync(join(clone, ".env"), lines.join(""));
  execFileSync("chmod", ["-R", "a+rwX", parent]);
  return clone;
}

/** The project as Docker's compose resolves it. */
export function projectOf(clone, args = [], env = {}) {
  const command = [...args, "config", "--format", "json"];
  const printed = execFileSync(findProgram("docker-compose"), command, { cwd: clone, env, encoding: "utf8" });
  // It prints a file that could be read again, so every $ is doubled.
  return JSON.parse(printed.replaceAll("$$", "$"));
}

/** Writes shell scripts that stand in for programs, and gives a PATH that finds them first. */
export function standIns(clone, scripts) {
  const bin = join(clone, "bin");
  mkdirSync(bin, { recursive: true });
  for (const [name, body] of Object.entries(scripts))
    writeFileSync(join(bin, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  return `${bin}:${process.env.PATH}`;
}

/** NAME=value pairs as an object. */
export const environmentOf = (pairs) => Object.fromEntries(pairs.map((pair) => pair.split(/=(.*)/s, 2)));

/** The environment with which the image's `hedgerow` command starts Node, in a container that is given this one. */
export function handedOn(clone, environment) {
  const env = { ...environment, PATH: standIns(clone, { node: "env" }) };
  const options = { cwd: clone, env, encoding: "utf8", stdio: "pipe", ...UNPRIVILEGED };
  return environmentOf(execFileSync("sh", ["deploy/hedgerow.sh", "serve"], options).trim().split("\n"));
}
