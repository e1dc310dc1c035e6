import type { Db } from "../tables.ts";
import { type Dialect, runAll } from "./dialect.ts";

export const createBouts = (trx: Db, { serial, key, bytes, clustered }: Dialect): Promise<void> =>
  runAll(trx, [
    `create table bouts (
      seq ${serial} primary key,
      id ${key} not null unique,
      played_at bigint not null,
      replay ${bytes} not null
    )`,
    "create index bouts_by_time on bouts (played_at)",
    `create table entries (
      owner ${key} not null,
      bout bigint not null references bouts (seq) on delete cascade,
      id ${key} not null,
      played_at bigint not null,
      seat text not null,
      foe ${key} not null,
      foe_name text not null,
      foe_neighbour text,
      won integer not null,
      forfeited integer not null,
      touches_for integer not null,
      touches_against integer not null,
      ticks integer not null,
      primary key (owner, bout)
    ) ${clustered}`,
    "create index entries_by_bout on entries (bout)",
  ]);
