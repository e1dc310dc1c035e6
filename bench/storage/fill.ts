import { sql } from "kysely";
import type { Database } from "../../packages/server/src/storage/database.ts";
import { resumeNumbering, SCHEMA_VERSION } from "../../packages/server/src/storage/migrations/index.ts";
import { countAll } from "../../packages/server/src/storage/tallies.ts";

/** Whatever the size of the archive, so that a record costs the same work in both. */
export const BOUTS_PER_FENCER = 100;

export const fencersIn = (bouts: number): number => (2 * bouts) / BOUTS_PER_FENCER;

/** As long as a real owner's key. */
export const ownerNumbered = (fencer: number): string => `fencer-${100_000_000_000_000 + fencer}`;

/**
 * Fills a migrated database with copies of real replays under random ids. Each fencer's bouts are spread over
 * the whole history, against many foes, as on a busy server.
 */
export async function fill(
  database: Database,
  bouts: number,
  replays: Uint8Array[],
  fencers = fencersIn(bouts),
): Promise<void> {
  const { kind, db } = database;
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
    insert into results
    select at + 1, ${id}, 1800000000000 + at, 'player', 'hedge', 4500, 'A fencer', null, 10, 'A neighbour', null, 9
    from numbers`);
  await run(
    `insert into replays select seq, (select replay from samples where n = seq % ${replays.length}) from results`,
  );
  await run("drop table samples");

  const owner = (number: string) => `'fencer-' || (100000000000000 + (${number}) % ${fencers})`;
  const [player, rival] = [
    owner("seq"),
    owner(`seq + 1 + (seq - 1) / ${fencers} % ${Math.min(10, fencers - 1)}`),
  ];
  await run(`
    insert into entries
    select ${player}, seq, 'player', ${rival} from results union all
    select ${rival}, seq, 'rival', ${player} from results`);
  await countAll(db);
  await resumeNumbering(database, db, SCHEMA_VERSION);
  await run(sqlite ? "pragma journal_mode = wal" : "vacuum analyze");
}
