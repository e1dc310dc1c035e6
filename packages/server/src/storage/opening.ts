// What a server checks before it trusts a database. A `Failure` here is a mistake in set-up, which stops a start.
import { existsSync, rmSync } from "node:fs";
import { plural } from "@hedgerow/shared/text";
import { causeOf, Failure } from "../base/failure.ts";
import { findDamagedReplays, saveSnapshot } from "./copies/snapshot.ts";
import {
  lockDataFolder,
  postgresNote,
  refuseToOverlookPostgres,
  safetyCopy,
  sqliteFile,
} from "./data-folder.ts";
import { closing, Damage, type Database, type Location } from "./database.ts";
import { makePrivateFolder } from "./files.ts";
import {
  appliedVersion,
  hasHeldBouts,
  hasHistory,
  migrate,
  SCHEMA_VERSION,
  versionOf,
} from "./migrations/index.ts";
import { openPostgres, refuseNarrowEncoding } from "./postgres.ts";
import { checkSqlite, hasLog, readSqlite, writeSqlite } from "./sqlite.ts";

export interface OpenDatabase extends Database {
  /** Fails if the database is out of reach, replaced or upgraded. It writes nothing. */
  check(): Promise<void>;
  /** Where the database was copied to, if opening it upgraded it. */
  upgradeCopy?: string | undefined;
}

/**
 * Migrates, and gives the safety copy if there was anything to copy. That is read through `reopen` while the write lock
 * is held, so it is exactly what is migrated, and processes that start together make only one.
 */
async function upgrade(database: Database, reopen: () => Database, dataDir: string) {
  let copy: string | undefined;
  try {
    await database.write(async (trx) => {
      const version = await versionOf(database, trx);
      if (version > 0 && version < SCHEMA_VERSION) {
        makePrivateFolder(dataDir);
        copy = (await closing(reopen(), (old) => saveSnapshot(old, safetyCopy(dataDir, "upgrade")))).file;
      }
      await migrate(database, trx);
    });
    return copy;
  } catch (error) {
    // The next try makes its own copy. But a commit whose answer was lost may have arrived, so ask.
    if (copy && (await versionOf(database, database.db)) < SCHEMA_VERSION) rmSync(copy, { force: true });
    throw error;
  }
}

/** Gives the version of a file that can be trusted, and otherwise throws `Damage`. It writes nothing. */
function inspectSqlite(file: string): Promise<number> {
  checkSqlite(file);
  return closing(readSqlite(file), async (database) => {
    const version = await versionOf(database, database.db);
    // SQLite applies any log that it finds, and its own checks do not look inside a value.
    const damaged = version > 0 && hasLog(file) ? await findDamagedReplays(database.db, version) : [];
    if (damaged.length === 0) return version;
    throw new Damage(
      file,
      `with the -wal file beside it, it has ${plural(damaged.length, "damaged replay")}`,
    );
  });
}

async function openBuiltIn(dataDir: string): Promise<OpenDatabase> {
  refuseToOverlookPostgres(dataDir);
  const file = sqliteFile(dataDir);
  const unlock = lockDataFolder(dataDir, "server");
  let database: Database | undefined;
  try {
    const version = existsSync(file) ? await inspectSqlite(file) : 0;
    const opened = writeSqlite(file);
    database = opened;
    const upgradeCopy =
      version < SCHEMA_VERSION ? await upgrade(opened, () => readSqlite(file), dataDir) : undefined;
    await opened.check();
    return { ...opened, upgradeCopy, close: () => opened.close().finally(unlock) };
  } catch (error) {
    await database?.close();
    unlock();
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
  let upgradeCopy: string | undefined;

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
    if (noted && !(await hasHeldBouts(database)))
      throw new Failure(
        `this site's bouts are in PostgreSQL at ${noted}, but DATABASE_URL leads to an empty database at ` +
          `${database.name}. Point it, and its search_path, at the bouts again; or \`hedgerow restore\` a backup ` +
          `of them; or delete ${note.file} to go on without them`,
      );
    const connect = () => openPostgres(url, "bulk");
    if ((await versionOf(database, database.db)) < SCHEMA_VERSION)
      upgradeCopy = await closing(connect(), (bulk) => upgrade(bulk, connect, dataDir));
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
  return { ...database, write, check, upgradeCopy };
}

/** Checks, migrates and opens for writing. */
export const openDatabase = ({ dataDir, databaseUrl }: Location): Promise<OpenDatabase> =>
  databaseUrl ? openExternal(dataDir, databaseUrl) : openBuiltIn(dataDir);

/** Connections of its own, to a database that `openDatabase` has opened. */
export const openForReading = ({ dataDir, databaseUrl }: Location): Database =>
  databaseUrl ? openPostgres(databaseUrl, "server") : readSqlite(sqliteFile(dataDir));
