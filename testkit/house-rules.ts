import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "./processes.ts";

/** What a tuning file holds: any of the stock tuning's keys. */
export type HouseRules = Record<string, unknown>;

/** The stock game, with the least salute and the least pause after a touch that a tuning file may ask for. */
export const SHORT_PAUSES = { SALUTE_TIME: 0.2, TOUCH_PAUSE: 0.2 };
/** The first touch wins, so a whole bout takes seconds. */
export const ONE_TOUCH = { ...SHORT_PAUSES, LINE_LIMIT: 1 };

export function writeRules(contentDir: string, rules: HouseRules): void {
  writeFileSync(join(contentDir, "tuning.json"), JSON.stringify({ version: 1, ...rules }));
}

/** A new folder for `CONTENT_DIR`, which the caller removes. */
export function contentWith(rules: HouseRules): string {
  const folder = tempFolder("content");
  writeRules(folder, rules);
  return folder;
}
