import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { NUISANCES } from "./nuisances.ts";

const TRIAL = ["--import", "tsx", join(import.meta.dirname, "isolation-trial.ts")];

/** What each nuisance does to other people's bouts. A trial has a process to itself, since it lowers its priority for good. */
export const isolation = (seconds: number, only = ""): object[] =>
  NUISANCES.flatMap(({ name }, index) =>
    name.includes(only)
      ? JSON.parse(execFileSync(process.execPath, [...TRIAL, `${index}`, `${seconds}`], { encoding: "utf8" }))
      : [],
  );
