import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Kysely, SqliteDialect, type SqliteStatement } from "kysely";
import Libsql from "libsql";
import { refuseNewer } from "./migrations.ts";
import type { Database } from "./tables.ts";

const BUSY_MS = 2000;

export const sqliteFile = (dataDir: string): string => join(dataDir, "hedgerow.db");

/** Runs `read` on a read-only connection, which cannot even fold the write-ahead log into the file. */
function withReader<Result>(file: string, read: (reader: Libsql.Database) => Result): Result {
  const reader = new Libsql(`${pathToFileURL(file)}?mode=ro`, { timeout: BUSY_MS });
  try {
    return read(reader);
  } finally {
    reader.close();
  }
}

function versionOf(file: string): number {
  if (!existsSync(file)) return 0;
  return withReader(file, (reader) => {
    if (reader.prepare("select 1 from sqlite_schema where name = 'migrations'").all().length === 0) return 0;
    return Math.max(0, ...reader.prepare("select version from migrations").pluck().all().map(Number));
  });
}

/** Blocks its thread on every query. A commit has reached the disk when it returns. */
export function openSqlite(dataDir: string): Database {
  mkdirSync(dataDir, { recursive: true });
  const file = sqliteFile(dataDir);
  refuseNewer(versionOf(file));
  const connection = new Libsql(file, { timeout: BUSY_MS });
  try {
    connection.exec(`
      pragma journal_mode = wal;
      pragma synchronous = full;
      pragma foreign_keys = on;
      pragma secure_delete = on;
    `);
  } catch (error) {
    connection.close();
    throw error;
  }

  // A statement holds native memory that the garbage collector cannot see, so each is prepared once.
  const statements = new Map<string, SqliteStatement>();
  function prepare(text: string): SqliteStatement {
    // A transaction that reads first could not wait for another process's write: take the lock at once.
    const statement = statements.get(text) ?? connection.prepare(text === "begin" ? "begin immediate" : text);
    statements.set(text, statement);
    return statement;
  }
  const database = {
    prepare,
    get inTransaction() {
      return connection.inTransaction;
    },
    close() {
      // libsql really closes only when its last statement is collected, so the log is emptied here.
      connection.exec("pragma wal_checkpoint(truncate)");
      connection.close();
    },
  };
  return { kind: "sqlite", db: new Kysely({ dialect: new SqliteDialect({ database }) }) };
}

/** Writes a whole, compact copy of the database to a new file, while a server may be using it. */
export function copySqlite(file: string, target: string): void {
  withReader(file, (reader) => reader.prepare("vacuum into ?").run([target]));
}
