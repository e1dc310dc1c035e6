import type { RequestHandler } from "express";
import type { Log } from "./log.ts";
import type { Metrics } from "./metrics.ts";
import type { Settings } from "./settings.ts";

interface Parts {
  settings: Settings;
  log: Log;
  metrics: Metrics;
}

interface Games {
  routes: RequestHandler[];
  telnetPort?: number;
  /** Called once every room has closed; resolves when all results are stored. */
  close(): Promise<void>;
}

/** Wires the duel, the Yard and the archive together, and defines their rooms. */
export async function openGames(_parts: Parts): Promise<Games> {
  return { routes: [], async close() {} };
}
