import { Playback } from "@hedgerow/shared/duel";
import { momentsOf } from "@hedgerow/shared/review";
import { expect, test } from "vitest";
import { playBout } from "../../../../../testkit/stored-bouts.ts";
import { takeoverSession } from "./takeover-session.ts";

test("a fencer who tries a moment again, and does as before, is shown what he saw before", () => {
  const { recording } = playBout({ player: 4, rival: "wickham" });
  const moments = momentsOf(recording, "player").filter(({ retryTick, seenTick }) => retryTick < seenTick);
  expect(moments.length).toBeGreaterThan(1);
  for (const { retryTick, seenTick } of moments) {
    const takeover = { tick: retryTick, seat: "player", neighbour: "ashcombe", recordedUntil: seenTick };
    const { match } = takeoverSession(recording, takeover, 1);
    const playback = new Playback(recording);
    while (playback.match.tick < retryTick) playback.step();
    while (playback.match.tick < seenTick) playback.step(({ player }) => match.step({ player }));
    expect(match.checksum()).toBe(playback.match.checksum());
  }
});
