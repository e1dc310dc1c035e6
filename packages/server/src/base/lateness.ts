import { TICK_MS } from "@hedgerow/shared/duel";
import type { Metrics } from "./metrics.ts";
import type { Lateness } from "./ticker.ts";

const WINDOW_MS = 60_000;
const BUCKETS_MS = [1, 2, 3, 4, 6, 8, 10, 12, 14, TICK_MS, 20, 25, 33, 50, 100, 250, 1000, 10_000];

/** Publishes how late ticks run, in figures that reading does not change. Gives the function to call for each tick. */
export function publishLateness(metrics: Metrics): (lateness: Lateness) => void {
  const recent = new Array<{ atMs: number; lateMs: number }>(Math.round(WINDOW_MS / TICK_MS));
  let ticks = 0;

  metrics.gauge(
    "tick_lateness_p99_seconds",
    "How late the last minute's ticks ran, at the 99th percentile.",
    () => {
      const sinceMs = performance.now() - WINDOW_MS;
      const sorted = recent
        .flatMap(({ atMs, lateMs }) => (atMs > sinceMs ? lateMs : []))
        .sort((a, b) => a - b);
      return (sorted[Math.ceil(sorted.length * 0.99) - 1] ?? 0) / 1000;
    },
  );
  const buckets = BUCKETS_MS.map((ms) => ms / 1000);
  const everyRoom = metrics.histogram("tick_lateness_seconds", "How late every tick ran.", buckets);
  const firstTurn = metrics.histogram(
    "first_turn_lateness_seconds",
    "How late every tick ran, leaving out the rooms that waited behind others of their own address.",
    buckets,
  );

  return ({ firstTurnMs, everyRoomMs }) => {
    recent[ticks++ % recent.length] = { atMs: performance.now(), lateMs: everyRoomMs };
    everyRoom(everyRoomMs / 1000);
    firstTurn(firstTurnMs / 1000);
  };
}
