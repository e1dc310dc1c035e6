import { lstatSync } from "node:fs";
import { join } from "node:path";
import { STOCK_TUNING } from "@hedgerow/shared/bots";
import type { Services } from "../base/services.ts";
import { readTuningFile } from "../base/tuning-file.ts";
import { openDuels } from "../features/duel/index.ts";
import { openLobby } from "../features/lobby/index.ts";
import { archiveRoutes } from "../features/replays/routes.ts";
import { openYard } from "../features/yard/index.ts";
import { openArchive } from "../storage/archive.ts";

/** Wires the duel, the lobby, the Yard and the archive together, and defines their rooms. */
export async function openGames({ settings, log, metrics }: Services) {
  const houseRules = join(settings.CONTENT_DIR, "tuning.json");
  // `lstat`, so that a broken symbolic link is reported and not taken for a missing file.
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
    openTelnet: yard.openTelnet,
    /** Called first on SIGTERM, for whatever should not wait for the live bouts. */
    beforeDrain: yard.close,
    /** Called once every room has closed; resolves when all results are stored. */
    close: () => archive.close(),
  };
}
