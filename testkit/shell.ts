import { delimiter } from "node:path";
import { launch } from "./processes.ts";

const OURS =
  /^(npm_(package|lifecycle|config_local_prefix)|HEDGEROW_|VITEST|NODE_ENV$|INIT_CWD$)|_(URL|DIR|PORT)$/;

/** A newcomer's shell: this machine's npm set-up, and nothing from this checkout or this test run. */
export const newcomerEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OURS.test(name))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .join(delimiter),
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_update_notifier: "false",
};

/** Runs a shell command that must succeed, and gives its output. */
export async function run(command, cwd, env = {}) {
  const program = launch(command, [], { cwd, shell: true, env: { ...newcomerEnv, ...env } });
  if ((await program.exited) !== 0) throw new Error(`${command} failed:\n${program.output()}`);
  return program.output();
}
