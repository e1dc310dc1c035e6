import { Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import type { Database } from "./tables.ts";

const TIMEOUT_MS = 3000;

/** Connects on first use, and again whenever a connection has dropped. */
export function openPostgres(url: string): Database {
  const types = new pg.TypeOverrides();
  // Times and counts all fit in a double.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    application_name: "hedgerow",
    max: 4,
    keepAlive: true,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: 2 * TIMEOUT_MS,
    // Only in this mode does a timeout close the connection, which would otherwise be lent out again, still stuck.
    pipeline: true,
    types,
  });
  // A dropped connection fails the query that needs it; with no listener, its event would also end the thread.
  const ignore = () => {};
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  return { kind: "postgres", db: new Kysely({ dialect: new PostgresDialect({ pool }) }) };
}
