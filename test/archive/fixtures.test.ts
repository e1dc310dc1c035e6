import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { ownerOf } from "../../packages/server/src/storage/rows.ts";
import { Store } from "../../packages/server/src/storage/store.ts";
import { parseReplay } from "../../packages/shared/src/replay/index.ts";
import { removeFolder } from "../../testkit/processes.ts";
import { ADA, fixtureDataDir, IDS, REPLAY_FILE, ZOE_NAME } from "./fixtures.ts";

test("a replay of the first format plays out as it did", () => {
  const { message, replay, ending } = parseReplay(readFileSync(REPLAY_FILE, "utf8"));
  expect(message).toBeUndefined();
  expect(replay).toMatchObject({
    playedAt: "2026-12-25T12:00:00.000Z",
    player: { name: "Ada", touches: 13 },
    rival: { name: ZOE_NAME, touches: 9 },
    recording: { winner: "player", reason: "hedge", rules: { version: 1, BOUT_TIME: 0, START_LINE: 0 } },
  });
  expect([ending.tick, ending.checksum(), ending.exchanges.length]).toEqual([5363, 899582027, 35]);
  expect(
    ending.exchanges
      .filter(({ posts }) => posts > 0)
      .map(({ tick }) => tick)
      .join(" "),
  ).toBe(
    "158 386 628 994 1157 1319 1507 1720 1956 2198 2623 2896 3158 3334 3644 3849 4144 4404 4755 4991 5164 5363",
  );
  expect(new Set(ending.exchanges.map(({ verdict }) => verdict)).size).toBe(5);
});

test("a database of the first format opens, with its records and replays", async () => {
  const dataDir = fixtureDataDir();
  const store = await Store.open({ dataDir });
  onTestFinished(() => store.close().then(() => removeFolder(dataDir)));

  expect(await store.tallies(ownerOf(ADA))).toEqual([
    { foe: { name: "", neighbour: "pettifer" }, won: 0, lost: 1 },
    { foe: { name: "Bot", neighbour: null }, won: 1, lost: 0 },
    { foe: { name: ZOE_NAME, neighbour: null }, won: 1, lost: 0 },
  ]);
  const { bouts } = await store.bouts(ownerOf(ADA));
  expect(bouts.map(({ id }) => id)).toEqual([IDS.neighbour, IDS.forfeited, IDS.whole]);
  for (const { id, touchesFor, touchesAgainst, ticks } of bouts) {
    const { ending } = parseReplay(await store.replay(id));
    expect([ending.playerTouches, ending.rivalTouches, ending.tick]).toEqual([
      touchesFor,
      touchesAgainst,
      ticks,
    ]);
  }
  expect(parseReplay(await store.replay(IDS.forfeited)).replay.recording).toMatchObject({
    winner: "player",
    reason: "forfeit",
    rules: { POST_STEP: 0.5, WALK_SPEED: 3 },
  });
});
