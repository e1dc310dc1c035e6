import type { BotId, Seat } from "@hedgerow/shared/duel";
import type { Generated, Kysely } from "kysely";

/** The schema after the last migration. Times are milliseconds since 1970, and flags are 0 or 1. */
export interface Tables {
  migrations: { version: number };
  bouts: {
    seq: Generated<number>;
    id: string;
    played_at: number;
    /** The replay's file, deflated. */
    replay: Uint8Array;
  };
  /** A line of one fencer's record. It repeats what a list shows, so that a list never reads `bouts`. */
  entries: {
    owner: string;
    bout: number;
    id: string;
    played_at: number;
    seat: Seat;
    foe: string;
    foe_name: string;
    foe_neighbour: BotId | null;
    won: number;
    forfeited: number;
    touches_for: number;
    touches_against: number;
    ticks: number;
  };
}

export interface Database {
  kind: "sqlite" | "postgres";
  db: Kysely<Tables>;
}
