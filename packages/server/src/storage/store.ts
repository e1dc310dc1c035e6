import type { BoutPage, RecordedBout, ScoreAgainst } from "@hedgerow/shared/replay";
import { sql } from "kysely";
import { migrate } from "./migrations.ts";
import { openPostgres } from "./postgres.ts";
import { type BoutRows, unpack, withoutName } from "./rows.ts";
import { openSqlite } from "./sqlite.ts";
import type { Database, Tables } from "./tables.ts";

const PAGE_SIZE = 25;

/** Bulk deletes go this many bouts at a time, so that a new result never waits long behind one. */
const BATCH_SIZE = 50;

export interface Location {
  dataDir: string;
  /** PostgreSQL, in place of the SQLite file in `dataDir`. */
  databaseUrl?: string | undefined;
}

function boutOf(row: Tables["entries"]): RecordedBout {
  return {
    id: row.id,
    playedAt: new Date(row.played_at).toISOString(),
    seat: row.seat,
    foe: { name: row.foe_name, neighbour: row.foe_neighbour },
    won: row.won === 1,
    forfeited: row.forfeited === 1,
    touchesFor: row.touches_for,
    touchesAgainst: row.touches_against,
    ticks: row.ticks,
  };
}

/** Every query of the archive, the same for both databases. An `owner` is the hash of an identity. */
export class Store {
  readonly #kind: Database["kind"];
  readonly #db: Database["db"];

  constructor({ kind, db }: Database) {
    this.#kind = kind;
    this.#db = db;
  }

  /** Opens and migrates. */
  static async open({ dataDir, databaseUrl }: Location): Promise<Store> {
    const database = databaseUrl ? openPostgres(databaseUrl) : openSqlite(dataDir);
    try {
      await migrate(database);
    } catch (error) {
      await database.db.destroy().catch(() => {});
      throw error;
    }
    return new Store(database);
  }

  /** Safe to repeat when it is not known whether the commit arrived. */
  async insert({ bout, entries }: BoutRows): Promise<void> {
    await this.#db.transaction().execute(async (trx) => {
      const added = await trx
        .insertInto("bouts")
        .values(bout)
        .onConflict((conflict) => conflict.column("id").doNothing())
        .returning("seq")
        .executeTakeFirst();
      if (!added || entries.length === 0) return;
      const rows = entries.map((entry) => ({ ...entry, bout: added.seq }));
      await trx.insertInto("entries").values(rows).execute();
    });
  }

  /** The text of a replay's file. */
  async replay(id: string): Promise<string | undefined> {
    const row = await this.#db.selectFrom("bouts").select("replay").where("id", "=", id).executeTakeFirst();
    return row && unpack(row.replay);
  }

  async bouts(owner: string, before?: number): Promise<BoutPage> {
    let query = this.#db.selectFrom("entries").selectAll().where("owner", "=", owner);
    if (before !== undefined) query = query.where("bout", "<", before);
    const rows = await query
      .orderBy("bout", "desc")
      .limit(PAGE_SIZE + 1)
      .execute();
    const last = rows.length > PAGE_SIZE ? rows[PAGE_SIZE - 1] : undefined;
    return { bouts: rows.slice(0, PAGE_SIZE).map(boutOf), next: last ? String(last.bout) : null };
  }

  /** Each foe is shown under the last name that the foe gave. */
  async tallies(owner: string): Promise<ScoreAgainst[]> {
    const { rows } = await sql<ScoreAgainst["foe"] & { won: number; bouts: number }>`
      select won, bouts, neighbour,
        coalesce((select foe_name from entries where owner = ${owner} and bout = named), '') as name
      from (
        select sum(won) as won, count(*) as bouts, max(foe_neighbour) as neighbour, max(bout) as latest,
          max(case when foe_name <> '' then bout end) as named
        from entries where owner = ${owner} group by foe
      ) as foes
      order by bouts desc, latest desc`.execute(this.#db);
    return rows.map(({ name, neighbour, won, bouts }) => ({
      foe: { name, neighbour },
      won,
      lost: bouts - won,
    }));
  }

  /**
   * Takes the bout `id`, or else a batch of any, out of one record, and tells how many that was. A bout still
   * in the foe's record stays there without this fencer's name; any other is gone.
   */
  forget(owner: string, id?: string): Promise<number> {
    return this.#db.transaction().execute(async (trx) => {
      let query = trx
        .selectFrom("entries")
        .innerJoin("bouts", "bouts.seq", "entries.bout")
        .select(["bout", "seat", "replay"])
        .where("owner", "=", owner);
      if (id !== undefined) query = query.where("bouts.id", "=", id);
      // Without the lock, two fencers deleting at once would each leave the bout to the other.
      if (this.#kind === "postgres") query = query.forUpdate("bouts");
      const mine = await query.orderBy("bout").limit(BATCH_SIZE).execute();

      for (const { bout, seat, replay } of mine) {
        await trx.deleteFrom("entries").where("owner", "=", owner).where("bout", "=", bout).execute();
        const foe = await trx
          .updateTable("entries")
          .set({ foe_name: "" })
          .where("bout", "=", bout)
          .executeTakeFirst();
        const change =
          foe.numUpdatedRows === 0n
            ? trx.deleteFrom("bouts").where("seq", "=", bout)
            : trx
                .updateTable("bouts")
                .set({ replay: withoutName(replay, seat) })
                .where("seq", "=", bout);
        await change.execute();
      }
      return mine.length;
    });
  }

  /** Deletes a batch of the bouts that ended before `time`, and tells how many that was. */
  async purge(time: number): Promise<number> {
    let old = this.#db
      .selectFrom("bouts")
      .select("seq")
      .where("played_at", "<", time)
      .orderBy("played_at")
      .limit(BATCH_SIZE);
    if (this.#kind === "postgres") old = old.forUpdate().skipLocked();
    const { numDeletedRows } = await this.#db.deleteFrom("bouts").where("seq", "in", old).executeTakeFirst();
    return Number(numDeletedRows);
  }

  close(): Promise<void> {
    return this.#db.destroy();
  }
}
