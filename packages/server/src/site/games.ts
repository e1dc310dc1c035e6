import { lstatSync } from "node:fs";
import { join } from "node:path";
import { STOCK_TUNING } from "@hedgerow/shared/bots";
import type { Log } from "../base/log.ts";
import type { Metrics } from "../base/metrics.ts";
import type { Settings } from "../base/settings.ts";
import { readTuningFile } from "../base/tuning-file.ts";
import { openDuels } from "../features/duel/index.ts";
import { openLobby } from "../features/lobby/index.ts";
import { archiveRoutes } from "../features/replays/routes.ts";
import { openYard } from "../features/yard/index.ts";
import { openArchive } from "../storage/archive.ts";

interface Parts {
  settings: Settings;
  log: Log;
  metrics: Metrics;
}

/** Wires the duel, the lobby, the Yard and the archive together, and defines their rooms. */
export async function openGames({ settings, log, metrics }: Parts) {
  const houseRules = join(settings.CONTENT_DIR, "tuning.json");
  // A link that leads nowhere is an error, not a wish for the stock rules.
  const hasHouseRules = lstatSync(houseRules, { throwIfNoEntry: false }) !== undefined;
  const tuning = hasHouseRules ? await readTuningFile(houseRules) : STOCK_TUNING;
  const { DATA_DIR: dataDir, DATABASE_URL: databaseUrl, REPLAY_DAYS: replayDays } = settings;
  const archive = await openArchive({ dataDir, databaseUrl, replayDays, log });
  metrics.counter("replays_kept", "Finished bouts that were stored.", () => archive.counts.kept);
  metrics.counter("replays_lost", "Finished bouts that could not be stored.", () => archive.counts.lost);

  openDuels({ tuning, keeper: archive, log, metrics });
  const lobby = openLobby(log);
  const yard = await openYard(settings, log);

  return {
    /** The file of house rules in force, or "stock". */
    tuning: hasHouseRules ? houseRules : "stock",
    routes: [lobby.routes, archiveRoutes(archive, log)],
    findRoom: lobby.findRoom,
    /** Called once rooms can be made. Gives the telnet port, if one was opened. */
    open: yard.openTelnet,
    /** Called first on SIGTERM, for whatever should not wait for the live bouts. */
    beforeDrain: yard.close,
    /** Called once every room has closed; resolves when all results are stored. */
    close: () => archive.close(),
  };
}
