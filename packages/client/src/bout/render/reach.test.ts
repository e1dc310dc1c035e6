import { STOCK_TUNING } from "@hedgerow/shared/bots";
import { DuelMatch } from "@hedgerow/shared/match";
import { describe, expect, it } from "vitest";
import { blankView, showPoses } from "../../session/view.ts";
import { bandOf } from "./reach.ts";

const HAIR = 0.001;

function fencingAt(gap, riposte) {
  const match = new DuelMatch();
  while (match.state !== "fence") match.step();
  match.player.x = -gap / 2;
  match.rival.x = gap / 2;
  if (riposte) match.player.openRiposte();
  return match;
}

function playerOf(match, from = match.player.x, fraction = 0) {
  const view = blankView();
  showPoses(view, match, { player: from, rival: match.rival.x }, fraction);
  return view.player;
}

function verdictAt(gap, attack, riposte) {
  const match = fencingAt(gap, riposte);
  match.step({ player: { move: 0, commit: attack } });
  while (!match.lastExchange) match.step();
  return match.lastExchange.verdict;
}

describe.each(["thrust", "sweep", "lunge"])("the band of a %s", (attack) => {
  it.each([false, true])("ends where the umpire stops giving a touch (riposte: %s)", (riposte) => {
    const { near, far } = bandOf(playerOf(fencingAt(3, riposte)), attack, STOCK_TUNING);
    expect(verdictAt(far - HAIR, attack, riposte)).toBe("TOUCH");
    expect(verdictAt(far + HAIR, attack, riposte)).toBe("SHORT");
    expect(verdictAt(Math.max(near, STOCK_TUNING.MIN_GAP) + HAIR, attack, riposte)).toBe("TOUCH");
    if (near > 0) expect(verdictAt(near - HAIR, attack, riposte)).toBe("CROWDED");
  });

  it("keeps its far end on one spot of the lawn while he steps in, and goes when he recovers", () => {
    const match = fencingAt(6, false);
    const spot = match.player.x + bandOf(playerOf(match), attack, STOCK_TUNING).far;
    for (let commit = attack; ; commit = undefined) {
      const from = match.player.x;
      match.step({ player: { move: 0, commit } });
      if (match.player.phase === "recover") break;
      const fencer = playerOf(match, from, 0.4);
      expect(fencer.x + bandOf(fencer, attack, STOCK_TUNING).far).toBeCloseTo(spot, 9);
    }
    expect(bandOf(playerOf(match), attack, STOCK_TUNING)).toBeNull();
  });
});
