import { expect, test } from "vitest";
import { endingOf, verdictOf } from "./results.ts";

const names = { player: "Ann", rival: "Bob" };

test.for([
  ["hedge", "player", "Judgment given", "The garden is yours"],
  ["time", "rival", "Time ran out", "Bob takes the garden"],
  ["conceded", "player", "Bob conceded", "The garden is yours"],
  ["disconnected", "rival", "Ann lost the connection", "Bob takes the garden"],
  ["forfeit", "player", "Bob forfeited", "The garden is yours"],
  ["abandoned", null, "Left unfinished", "No contest"],
  ["server", null, "The server stopped", "No contest"],
])("Ann is told of an ending by %s", ([reason, winner, ending, verdict]) => {
  const result = { winner, reason, ticks: 62 * 60 + 59 };
  expect([endingOf(result, names), verdictOf(result, names, "player")]).toEqual([
    `${ending} after 1:02`,
    verdict,
  ]);
});

test("a watcher is not given the garden of a bout that nobody won", () => {
  expect(verdictOf({ winner: null, reason: "server", ticks: 0 }, names, null)).toBe("No contest");
});
