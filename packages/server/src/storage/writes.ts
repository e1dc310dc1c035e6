// Every change to the archive, the same for both databases. An `owner` is the hash of an identity.
import type { Database } from "./database.ts";
import { appliedVersion } from "./migrations/index.ts";
import type { BoutRows } from "./rows.ts";
import type { Db } from "./tables.ts";
import { count, repoint, uncount } from "./tallies.ts";

/** Bulk deletes go this many bouts at a time, so that a new result never waits long behind one. */
export const BATCH_SIZE = 25;

export interface Deletion {
  bout: number;
  /** What the foe keeps. Null if there is no foe, or the replay is too damaged to take a name out of. */
  replay: Uint8Array | null;
}

/** Another process may have upgraded the database since this one opened it. Its results then wait for a newer process. */
const change: <Result>(
  database: Database,
  work: (trx: Db) => Promise<Result>,
  options?: { concurrent: boolean },
) => Promise<Result> = (database, work, options) =>
  database.write((trx) => appliedVersion(trx).then(() => work(trx)), options);

/** Safe to repeat when it is not known whether the commit arrived, even after the bout has been deleted. */
export function insertBout(database: Database, { result, entries, replay }: BoutRows): Promise<void> {
  async function insert(trx: Db): Promise<void> {
    const added = await trx
      .insertInto("results")
      .values(result)
      .onConflict((conflict) => conflict.column("id").doNothing())
      .returning("seq")
      .executeTakeFirst();
    if (!added) return;
    const bout = added.seq;
    if ("file" in replay) await trx.insertInto("replays").values({ bout, file: replay.file }).execute();
    // In one order, so that two bouts between the same fencers cannot deadlock.
    for (const entry of entries.toSorted((a, b) => (a.owner < b.owner ? -1 : 1))) {
      await trx
        .insertInto("entries")
        .values({ ...entry, bout })
        .execute();
      await count(trx, { ...entry, bout }, result);
    }
  }
  return change(database, insert, { concurrent: true });
}

const entriesOf = (trx: Db, bout: number) =>
  trx
    .selectFrom("entries")
    .innerJoin("results", "seq", "bout")
    .select(["owner", "bout", "seat", "foe", "winner"])
    .where("bout", "=", bout)
    .execute();

async function deleteOne(trx: Db, owner: string, { bout, replay }: Deletion): Promise<boolean> {
  const entries = await entriesOf(trx, bout);
  const own = entries.find((entry) => entry.owner === owner);
  const foe = entries.find((entry) => entry !== own);
  if (!own) return false;
  await trx.deleteFrom("entries").where("owner", "=", owner).where("bout", "=", bout).execute();
  const names = foe ? { [`${own.seat}_name`]: "" } : { player_name: "", rival_name: "" };
  await trx.updateTable("results").set(names).where("seq", "=", bout).execute();
  if (foe && replay)
    await trx.updateTable("replays").set({ file: replay }).where("bout", "=", bout).execute();
  else await trx.deleteFrom("replays").where("bout", "=", bout).execute();
  await uncount(trx, own, own);
  if (foe) await repoint(trx, foe);
  return true;
}

/**
 * Takes bouts out of one record, and tells how many were in it. A bout still in the foe's record stays there without
 * this fencer's name. Of any other, only a result with no names is left.
 */
export function deleteFromRecord(database: Database, owner: string, deletions: Deletion[]): Promise<number> {
  return change(database, async (trx) => {
    let deleted = 0;
    for (const deletion of deletions) deleted += Number(await deleteOne(trx, owner, deletion));
    return deleted;
  });
}

/** Deletes all trace of a batch of the bouts that ended before `time`, and tells how many that was. */
export function purgeBouts(database: Database, time: number): Promise<number> {
  return change(database, async (trx) => {
    const old = await trx
      .selectFrom("results")
      .select("seq")
      .where("played_at", "<", time)
      .orderBy("played_at")
      .limit(BATCH_SIZE)
      .execute();
    for (const { seq } of old) {
      const entries = await entriesOf(trx, seq);
      await trx.deleteFrom("results").where("seq", "=", seq).execute();
      for (const entry of entries) await uncount(trx, entry, entry);
    }
    return old.length;
  });
}
