// A snapshot is the whole archive in one SQLite file, at its source's version of the schema, whichever the source.
import { rmSync, statSync } from "node:fs";
import { sql } from "kysely";
import { Failure } from "../../base/failure.ts";
import { closing, Damage, type Database } from "../database.ts";
import { partialName, publish, touchPrivate } from "../files.ts";
import { countBouts, migrate, resumeNumbering, SCHEMA_VERSION, versionOf } from "../migrations/index.ts";
import { intactText } from "../replay-bytes.ts";
import { explainSqlite, openScratch, readSqlite } from "../sqlite.ts";
import type { Db } from "../tables.ts";
import { copyTables, pagesOf, tablesOf } from "./tables.ts";

const PAGE_BYTES = 4096;

export interface Contents {
  bouts: number;
  /** Replays that no longer match their seals. */
  damagedReplays: number;
  schema: number;
}

/** Lends a name for a private working file beside `file`. It is deleted afterwards, or if the process exits first. */
export async function withPartial<Result>(file: string, use: (partial: string) => Promise<Result>) {
  const partial = partialName(file);
  const remove = () => {
    for (const suffix of ["", "-wal", "-shm", "-journal"]) rmSync(partial + suffix, { force: true });
  };
  touchPrivate(partial);
  process.on("exit", remove);
  try {
    return await use(partial);
  } finally {
    process.off("exit", remove);
    remove();
  }
}

/** Copies one moment of `source`, which may be in use, into the empty `file`. */
export async function takeSnapshot(source: Database, file: string): Promise<void> {
  if (source.kind === "sqlite") {
    await sql`vacuum into ${file}`.execute(source.db).catch((error) => {
      throw explainSqlite(source.name, error);
    });
    // A server takes a count of commits that has gone back for a file that was copied over its own.
    await closing(openScratch(file), ({ db }) => sql`pragma user_version = 0`.execute(db));
    return;
  }
  const moment = source.db.transaction().setIsolationLevel("repeatable read");
  await closing(openScratch(file), (copy) =>
    moment.execute((from) =>
      copy.write(async (to) => {
        await migrate(copy, to, await versionOf(source, from));
        await copyTables(from, to, await tablesOf(to));
      }),
    ),
  );
}

/** The numbers of the bouts whose replays no longer match their seals. */
export async function findDamagedReplays(db: Db, schema: number): Promise<number[]> {
  const replays =
    schema < 2
      ? { name: "bouts", columns: ["replay", "seq"], key: ["seq"] }
      : { name: "replays", columns: ["file", "bout"], key: ["bout"] };
  const damaged: number[] = [];
  for await (const page of pagesOf(db, replays))
    for (const [bytes, bout] of page) if (!intactText(bytes as Uint8Array)) damaged.push(bout as number);
  return damaged;
}

/** Keeps their results, which takes the present schema. A server would stop writing when it came on one. */
export function dropDamagedReplays(file: string): Promise<void> {
  return closing(openScratch(file), (copy) =>
    copy.write(async (trx) => {
      await migrate(copy, trx);
      for (const bout of await findDamagedReplays(trx, SCHEMA_VERSION))
        await trx.deleteFrom("replays").where("bout", "=", bout).execute();
    }),
  );
}

/** Reads all of a snapshot, and throws unless it is a whole archive. Errors call it `name`. */
export function inspectSnapshot(file: string, name: string): Promise<Contents> {
  return closing(readSqlite(file), async (copy) => {
    const { db } = copy;
    const { rows } = await sql<{ integrity_check: string }>`pragma integrity_check(1)`.execute(db);
    const verdict = rows[0]?.integrity_check ?? "";
    if (verdict !== "ok") throw new Damage(name, verdict.split("\n").at(-1) ?? "");
    // SQLite reads a last page that was cut short as if it ended in zeros.
    if (statSync(file).size % PAGE_BYTES !== 0) throw new Damage(name, "it is cut short");
    const tables = await tablesOf(db);
    if (!tables.some((table) => table.name === "entries"))
      throw new Failure(`${name} is ${tables.length > 0 ? "another program's database" : "empty"}`);
    const schema = await versionOf(copy, db);
    const damagedReplays = (await findDamagedReplays(db, schema)).length;
    return { bouts: await countBouts(db, schema), damagedReplays, schema };
  }).catch((error) => Promise.reject(explainSqlite(name, error)));
}

/** Makes `file` a whole, checked snapshot of `source`, or makes nothing. It never replaces a file. */
export function saveSnapshot(source: Database, file: string): Promise<Contents & { file: string }> {
  return withPartial(file, async (partial) => {
    await takeSnapshot(source, partial);
    const contents = await inspectSnapshot(partial, source.name);
    await publish(partial, file);
    return { file, ...contents };
  });
}

/** Drops the tables that the snapshot `old` was taken of, and no other program's. */
export async function dropTables(trx: Db, old: string): Promise<void> {
  const tables = await closing(readSqlite(old), ({ db }) => tablesOf(db));
  const names = [...tables.map(({ name }) => name), "migrations"];
  await sql`drop table ${sql.join(names.map((name) => sql.id(name)))}`.execute(trx);
}

/** Replaces the tables that the snapshot `old` was taken of, if any, with those of `file`. All or nothing. */
export async function loadIntoPostgres(target: Database, file: string, old: string | null): Promise<void> {
  await closing(readSqlite(file), (copy) =>
    target.write(async (trx) => {
      const version = await versionOf(copy, copy.db);
      if (old) await dropTables(trx, old);
      await migrate(target, trx, version);
      await copyTables(copy.db, trx, await tablesOf(copy.db));
      await resumeNumbering(target, trx, version);
    }),
  );
}
