import { sql } from "kysely";
import { intactText } from "../replay-bytes.ts";
import type { Db } from "../tables.ts";
import { type Dialect, runAll } from "./dialect.ts";

const PAGE_SIZE = 200;

const tables = ({ serial, rowKey, key, bytes, clustered }: Dialect) => [
  `create table results (
    seq ${serial} primary key,
    id ${key} not null unique,
    played_at bigint not null,
    winner text,
    reason text not null,
    ticks integer not null,
    player_name text not null,
    player_bot text,
    player_touches integer not null,
    rival_name text not null,
    rival_bot text,
    rival_touches integer not null
  )`,
  "create index results_by_time on results (played_at)",
  `create table replays (
    bout ${rowKey} primary key references results (seq) on delete cascade,
    file ${bytes} not null
  )`,
  "alter table entries rename to old_entries",
  `create table entries (
    owner ${key} not null,
    bout bigint not null references results (seq) on delete cascade,
    seat text not null,
    foe ${key} not null,
    constraint entries_by_owner primary key (owner, bout)
  ) ${clustered}`,
  `create table tallies (
    owner ${key} not null,
    foe ${key} not null,
    bouts integer not null,
    won integer not null,
    lost integer not null,
    latest bigint not null,
    named bigint,
    primary key (owner, foe)
  ) ${clustered}`,
  `create table expiring (
    kind ${key} not null,
    key ${key} not null,
    value text not null,
    expires_at bigint not null,
    primary key (kind, key)
  ) ${clustered}`,
];

/** All that the records say of each bout. A bout in no record is no contest until its replay says otherwise. */
const RESULTS_FROM_RECORDS = `
  insert into results
  select seq, bouts.id, bouts.played_at,
    case when p.won = 1 or r.won = 0 then 'player' when p.won = 0 or r.won = 1 then 'rival' end,
    case coalesce(p.forfeited, r.forfeited) when 1 then 'forfeit' when 0 then 'hedge' else 'server' end,
    coalesce(p.ticks, r.ticks, 0),
    coalesce(r.foe_name, ''), r.foe_neighbour, coalesce(p.touches_for, r.touches_against, 0),
    coalesce(p.foe_name, ''), p.foe_neighbour, coalesce(r.touches_for, p.touches_against, 0)
  from bouts
  left join old_entries as p on p.bout = seq and p.seat = 'player'
  left join old_entries as r on r.bout = seq and r.seat = 'rival'`;

const REST = [
  "insert into replays select seq, replay from bouts",
  "insert into entries select owner, bout, seat, foe from old_entries",
  `insert into tallies
    select owner, foe, count(*), sum(won), count(*) - sum(won), max(bout), max(case when foe_name <> '' then bout end)
    from old_entries group by owner, foe`,
  "drop table old_entries",
  "drop table bouts",
  "create index entries_by_bout on entries (bout)",
];

/** A record named only the foe, so a bout that is not in two records is completed from its replay. */
async function completeFromReplays(trx: Db): Promise<void> {
  for (let after = 0; ; ) {
    const { rows } = await sql<{ seq: number; replay: Uint8Array }>`
      select seq, replay from bouts
      where seq > ${after} and (select count(*) from old_entries where bout = seq) < 2
      order by seq limit ${sql.lit(PAGE_SIZE)}`.execute(trx);
    if (rows.length === 0) return;
    for (const { seq, replay } of rows) {
      after = seq;
      const text = intactText(replay);
      if (!text) continue;
      const { winner, forfeit, ticks, player, rival } = JSON.parse(text);
      await sql`update results set
        winner = ${winner}, reason = ${forfeit ? "forfeit" : "hedge"}, ticks = ${ticks},
        player_name = ${player.name}, player_bot = ${player.neighbour}, player_touches = ${player.touches},
        rival_name = ${rival.name}, rival_bot = ${rival.neighbour}, rival_touches = ${rival.touches}
        where seq = ${seq}`.execute(trx);
    }
  }
}

/** Parts each bout into a result and a replay. No replay's bytes change. */
export async function separateResults(trx: Db, dialect: Dialect): Promise<void> {
  await runAll(trx, [...tables(dialect), RESULTS_FROM_RECORDS]);
  await completeFromReplays(trx);
  await runAll(trx, REST);
}
