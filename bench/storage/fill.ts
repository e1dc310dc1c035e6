import { sql } from "kysely";
import type { Database } from "../../packages/server/src/storage/tables.ts";

/** Whatever the size of the archive, so that a record costs the same work in both. */
export const BOUTS_PER_FENCER = 100;

export const fencersIn = (bouts: number): number => (2 * bouts) / BOUTS_PER_FENCER;

/** As long as a real owner's key. */
export const ownerNumbered = (fencer: number): string => `fencer-${100_000_000_000_000 + fencer}`;

/**
 * Fills a migrated database with copies of real replays under random ids. Each fencer's bouts are spread over
 * the whole history, against many foes, as on a busy server.
 */
export async function fill({ kind, db }: Database, bouts: number, replays: Uint8Array[]): Promise<void> {
  const run = (text: string) => sql.raw(text).execute(db);
  const sqlite = kind === "sqlite";
  if (sqlite)
    for (const pragma of ["journal_mode = off", "cache_size = -400000"]) await run(`pragma ${pragma}`);

  await run(`create table samples (n integer primary key, replay ${sqlite ? "blob" : "bytea"})`);
  for (const [n, replay] of replays.entries())
    await sql`insert into samples values (${n}, ${replay})`.execute(db);
  const id = sqlite ? "hex(randomblob(11))" : "substr(md5(at::text), 1, 22)";
  await run(`
    with recursive numbers (at) as (select 0 union all select at + 1 from numbers where at + 1 < ${bouts})
    insert into bouts (id, played_at, replay)
    select ${id}, 1800000000000 + at, (select replay from samples where n = at % ${replays.length}) from numbers`);
  await run("drop table samples");

  const fencers = fencersIn(bouts);
  const owner = (number: string) => `'fencer-' || (100000000000000 + (${number}) % ${fencers})`;
  const [player, rival] = [owner("seq"), owner(`seq + 1 + (seq - 1) / ${fencers} % 10`)];
  await run(`
    insert into entries
    select case when won = 1 then ${player} else ${rival} end, seq, id, played_at,
      case when won = 1 then 'player' else 'rival' end, case when won = 1 then ${rival} else ${player} end,
      'A neighbour', null, won, 0, 10, 10, 4500
    from bouts cross join (select 1 as won union all select 0) as sides`);
  await run(sqlite ? "pragma journal_mode = wal" : "vacuum analyze");
}
