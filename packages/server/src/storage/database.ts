import { Failure } from "../base/failure.ts";
import type { Db } from "./tables.ts";

export interface Location {
  dataDir: string;
  /** PostgreSQL, in place of the SQLite file in `dataDir`. */
  databaseUrl?: string | undefined;
}

export interface DatabaseName {
  kind: "sqlite" | "postgres";
  /** The file, or `host:port/database`. It holds no password. */
  name: string;
}

export interface Database extends DatabaseName {
  db: Db;
  /**
   * One transaction, on disk when it resolves. It has the database to itself, across processes, unless it is
   * `concurrent`: then it may run beside others that are.
   */
  write<Result>(work: (trx: Db) => Promise<Result>, options?: { concurrent: boolean }): Promise<Result>;
  close(): Promise<void>;
}

/** The database is not to be trusted, and nothing more may be written into it. */
export class Damage extends Failure {
  constructor(name: string, cause: string) {
    super(`${name} is damaged: ${cause}`);
  }
}

/** Closes the database once `use` has settled. */
export const closing = <Result>(database: Database, use: (database: Database) => Promise<Result>) =>
  use(database).finally(() => database.close());

/** The clock of deadlines: every thread shares it, and setting the time does not move it. */
export const monotonicMs = (): number => Number(process.hrtime.bigint()) / 1e6;
