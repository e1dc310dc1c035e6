import { lstatSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type Engine, STOCK_TUNING, type Tuning } from "@hedgerow/shared/bots";
import { parseEngineFile } from "@hedgerow/shared/training";
import { Failure } from "./failure.ts";
import { readTextFile } from "./text-file.ts";

export const ENGINE_FILE = "engine.json";
/** Several times the size of one that an editor has put one weight to a line. */
const MAX_BYTES = 512 * 1024;

/** Throws a `Failure` that names the file and its problem. */
export async function readEngineFile(path: string): Promise<Engine> {
  const text = await readTextFile(path, "an engine file", MAX_BYTES);
  const result = parseEngineFile(text);
  if (result.ok) return result.engine;
  throw new Failure(`${path} is not a usable engine: ${result.problem}`);
}

/** The engine that a content folder gives the champion, if it has one. */
export async function readHouseEngine(contentDir: string): Promise<Engine | undefined> {
  const path = join(contentDir, ENGINE_FILE);
  return lstatSync(path, { throwIfNoEntry: false }) && readEngineFile(path);
}

/** The rules on which the engine's timing and distance rest. */
const LEARNED = ["ACTIONS", "WALK_SPEED", "RETREAT_FACTOR", "RIPOSTE_QUICK", "RIPOSTE_REACH"] as const;

/** What to tell a host who has these house rules and no engine, if they are not what the stock one learned. */
export function stockEngineWarning(tuning: Tuning): string | undefined {
  if (LEARNED.every((key) => isDeepStrictEqual(tuning[key], STOCK_TUNING[key]))) return undefined;
  return (
    "Thorne learned the stock strokes and footwork, and may fence badly under these house rules. " +
    `In their folder, run: hedgerow train ${ENGINE_FILE} --tuning tuning.json`
  );
}
