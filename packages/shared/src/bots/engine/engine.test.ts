import { describe, expect, it } from "vitest";
import { Simulation } from "../../duel/simulation.ts";
import { playSeries } from "../../lab/tally.ts";
import { DuelMatch } from "../../match/duel-match.ts";
import { FencerAI } from "../fencer-ai.ts";
import { STOCK_ENGINE } from "./engine.ts";
import { engineBot } from "./engine-bot.ts";

/** Every intent of the champion's in a bout with Wickham, and the tick of each. */
function championsIntents(seed, ticks, foeIntent = (_tick, own) => own) {
  const match = new Simulation();
  const champion = new FencerAI({ seat: "rival", neighbour: "thorne", seed });
  const foe = new FencerAI({ seat: "player", neighbour: "wickham", seed });
  return Array.from({ length: ticks }, (_, tick) => {
    const rival = champion.next(match);
    match.step({ player: foeIntent(tick, foe.next(match)), rival });
    return rival;
  });
}

describe("the champion", () => {
  it("answers nothing sooner than 250 ms", () => {
    const delays = [];
    for (let seed = 1; seed <= 60; seed++) {
      const fork = 80 + seed;
      const plain = championsIntents(seed, fork + 60);
      const forked = championsIntents(seed, fork + 60, (tick, own) =>
        tick < fork ? own : { move: 0, commit: "lunge" },
      );
      const differs = plain.findIndex((intent, tick) => intent !== forked[tick]);
      if (differs >= 0) delays.push(differs - fork);
    }
    expect(delays.length).toBeGreaterThan(30);
    expect(Math.min(...delays)).toBe(15);
  });

  it("keeps a step for 100 ms, unless she strikes or sees a touch", () => {
    const intents = championsIntents(1, 3000);
    const turns = intents.flatMap(({ move }, tick) =>
      tick > 0 && move !== intents[tick - 1].move ? tick : [],
    );
    const held = turns.slice(1).flatMap((tick, at) => (intents[tick].move === 0 ? [] : tick - turns[at]));
    expect(held.length).toBeGreaterThan(20);
    expect(Math.min(...held)).toBeGreaterThanOrEqual(6);
  });

  it("goes after a foe who does nothing, and beats Ashcombe", () => {
    const wins = (rival) => playSeries({ player: "thorne", rival, seed: 1 }, 20).summary().wins.player.count;
    expect(wins("statue")).toBe(20);
    expect(wins("ashcombe")).toBeGreaterThanOrEqual(16);
  });

  it("can take over a sword in mid-bout, be copied, and hand it back", () => {
    const match = new DuelMatch({ neighbour: "pettifer" });
    const play = (bout, ticks) => {
      for (let tick = 0; tick < ticks; tick++) bout.step();
    };
    play(match, 100);
    match.neighbourKey = "thorne";
    play(match, 200);
    const copy = match.clone();
    for (const bout of [match, copy]) {
      play(bout, 1200);
      expect(bout.rivalTouches).toBeGreaterThan(0);
      bout.neighbourKey = "wickham";
      play(bout, 600);
    }
    expect(copy.checksum()).toBe(match.checksum());
  });
});

it("an engine that has given up a stroke never makes it", () => {
  const thrusts = (handicap) =>
    playSeries({ player: engineBot(STOCK_ENGINE, handicap), rival: "wickham", seed: 1 }, 3).summary().strokes
      .player.thrust.thrown;
  expect(thrusts({})).toBeGreaterThan(0);
  expect(thrusts({ without: "thrust" })).toBe(0);
});
