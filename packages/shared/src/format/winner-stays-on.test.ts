import { expect, it } from "vitest";
import { winnerStaysOn } from "./winner-stays-on.ts";

const here = { connected: true, present: true, ready: false };
const ready = { ...here, ready: true };
const gone = { connected: false, present: false, ready: false };
const won = [{ winner: "player" }];
const seat = (which, evict) => ({ kind: "seat", seat: which, ...(evict && { evict }) });

it.each([
  ["waits for a second fencer", [], here, null, 0, null, { kind: "wait" }],
  ["seats the first who comes", [], here, null, 0, 0, seat("rival")],
  ["begins when both are there", [], here, here, 0, null, { kind: "begin" }],
  ["holds an absent inviter's seat", [], gone, here, 60_000, 44_999, { kind: "wait", countdownMs: 1 }],
  ["gives that seat away after 45 s of queueing", [], gone, here, 60_000, 45_000, seat("player")],
  ["lets an invitation run out", [], here, null, 900_000, null, { kind: "finish" }],
  ["waits for both to want a rematch", won, ready, here, 5000, null, { kind: "wait" }],
  ["begins a rematch", won, ready, ready, 5000, null, { kind: "begin" }],
  ["gives up on a rematch", won, ready, here, 600_000, null, { kind: "finish" }],
  ["lets no rematch pass a challenger", won, ready, ready, 3999, 3999, { kind: "wait", countdownMs: 1 }],
  ["gives the loser's seat to the challenger", won, ready, ready, 4000, 4000, seat("rival")],
  [
    "waits longer for a winner who is not ready",
    won,
    here,
    ready,
    14_999,
    14_999,
    { kind: "wait", countdownMs: 1 },
  ],
  ["gives away an absent winner's seat", won, gone, here, 15_000, 15_000, seat("player")],
  ["seats a challenger at once when both have left", won, null, null, 0, 0, seat("player")],
  ["frees both seats if both have gone", won, gone, gone, 15_000, 15_000, seat("rival", "player")],
])("%s", (_, results, player, rival, waitedMs, challengedMs, step) => {
  expect(winnerStaysOn()({ results, seats: { player, rival }, waitedMs, challengedMs })).toEqual(step);
});
