// What a server checks before it trusts a database. A `Failure` here is a mistake in set-up, which stops a start.
import { existsSync, rmSync } from "node:fs";
import { causeOf, Failure } from "../base/failure.ts";
import { saveSnapshot } from "./copies/snapshot.ts";
import {
  lockDataFolder,
  postgresNote,
  refuseToOverlookPostgres,
  safetyCopy,
  sqliteFile,
} from "./data-folder.ts";
import { closing, type Database, type Location } from "./database.ts";
import { appliedVersion, hasHistory, migrate, SCHEMA_VERSION, versionOf } from "./migrations/index.ts";
import { openPostgres, refuseNarrowEncoding } from "./postgres.ts";
import { checkSqlite, readSqlite, writeSqlite } from "./sqlite.ts";

export interface OpenDatabase extends Database {
  /** Fails as a write would, without writing. */
  check(): Promise<void>;
  /** Where the database was copied to, if opening it upgraded it. */
  upgradeCopy?: string | undefined;
}

async function openBuiltIn(dataDir: string): Promise<OpenDatabase> {
  refuseToOverlookPostgres(dataDir);
  const file = sqliteFile(dataDir);
  const unlock = lockDataFolder(dataDir, "server");
  let database: OpenDatabase | undefined;
  let upgradeCopy: string | undefined;
  try {
    let version = 0;
    if (existsSync(file)) {
      checkSqlite(file);
      await closing(readSqlite(file), async (old) => {
        version = await versionOf(old, old.db);
        if (version > 0 && version < SCHEMA_VERSION)
          upgradeCopy = (await saveSnapshot(old, safetyCopy(dataDir, "upgrade"))).file;
      });
    }
    const opened = writeSqlite(file);
    database = opened;
    if (version < SCHEMA_VERSION) await opened.write((trx) => migrate(opened, trx));
    await opened.check();
    return { ...opened, upgradeCopy, close: () => opened.close().finally(unlock) };
  } catch (error) {
    await database?.close();
    unlock();
    // The database is as it was, and the next try makes its own copy.
    if (upgradeCopy) rmSync(upgradeCopy, { force: true });
    throw error;
  }
}

async function refuseToHideSqlite(dataDir: string): Promise<void> {
  const file = sqliteFile(dataDir);
  if (!existsSync(file)) return;
  const holds = await Promise.resolve()
    .then(() => closing(readSqlite(file), hasHistory))
    .then(
      (bouts) => bouts && "holds bouts",
      (error) => `may hold bouts (${causeOf(error)})`,
    );
  if (holds)
    throw new Failure(
      `${file} ${holds}, which DATABASE_URL would hide. \`hedgerow transfer\` adds them to PostgreSQL; or move ` +
        "that file away to go on without them",
    );
}

async function openExternal(dataDir: string, url: string): Promise<OpenDatabase> {
  await refuseToHideSqlite(dataDir);
  const database = openPostgres(url, "server");
  const note = postgresNote(dataDir);
  let isNoted = false;

  async function check(): Promise<void> {
    await appliedVersion(database.db);
    if (isNoted || !(await hasHistory(database))) return;
    try {
      note.write(database.name);
      isNoted = true;
    } catch {
      // The database serves without it. A data folder that cannot be written is reported as the outbox's.
    }
  }

  try {
    await refuseNarrowEncoding(database);
    const noted = note.read();
    if (noted && noted !== database.name && !(await hasHistory(database)))
      throw new Failure(
        `this site's bouts are in PostgreSQL at ${noted}, and DATABASE_URL names an empty database at ` +
          `${database.name}. Move them with \`hedgerow backup\` and \`hedgerow restore\`; or delete ${note.file} ` +
          "to go on without them",
      );
    if ((await versionOf(database, database.db)) < SCHEMA_VERSION)
      await closing(openPostgres(url, "bulk"), (bulk) => bulk.write((trx) => migrate(bulk, trx)));
    await check();
  } catch (error) {
    await database.close().catch(() => {});
    throw error;
  }
  const write: Database["write"] = async (work, options) => {
    const result = await database.write(work, options);
    if (!isNoted) await check();
    return result;
  };
  return { ...database, write, check };
}

/** Checks, migrates and opens for writing. */
export const openDatabase = ({ dataDir, databaseUrl }: Location): Promise<OpenDatabase> =>
  databaseUrl ? openExternal(dataDir, databaseUrl) : openBuiltIn(dataDir);

/** Connections of its own, to a database that `openDatabase` has opened. */
export const openForReading = ({ dataDir, databaseUrl }: Location): Database =>
  databaseUrl ? openPostgres(databaseUrl, "server") : readSqlite(sqliteFile(dataDir));
