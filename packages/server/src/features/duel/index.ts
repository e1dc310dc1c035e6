import { matchMaker } from "@colyseus/core";
import type { Tuning } from "@hedgerow/shared/bots";
import { publishLateness } from "../../base/lateness.ts";
import type { Log } from "../../base/log.ts";
import type { Metrics } from "../../base/metrics.ts";
import { Ticker } from "../../base/ticker.ts";
import type { BoutKeeper } from "../../storage/keeper.ts";
import { duelRoom } from "./room.ts";

interface Parts {
  tuning: Tuning;
  keeper: BoutKeeper;
  log: Log;
  metrics: Metrics;
}

/** Defines the room `duel` and its metrics. */
export function openDuels({ tuning, keeper, log, metrics }: Parts): void {
  const ticker = new Ticker(undefined, publishLateness(metrics));
  const counts = { bouts: 0, resyncs: 0, faults: 0 };
  matchMaker.defineRoomType("duel", duelRoom({ tuning, ticker, keeper, log, counts }));

  metrics.gauge("duel_rooms", "Open duel rooms.", () => ticker.size);
  metrics.counter("bouts", "Bouts finished.", () => counts.bouts);
  metrics.counter(
    "resyncs",
    "Times that a client disagreed with the server's checksum.",
    () => counts.resyncs,
  );
  metrics.counter("room_faults", "Duel rooms closed because something threw.", () => counts.faults);
}
