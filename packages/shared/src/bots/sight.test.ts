import { expect, test } from "vitest";
import { Simulation } from "../duel/simulation.ts";
import { Sight } from "./sight.ts";
import { STOCK_TUNING } from "./tuning.ts";

const REACTION_TICKS = 15;

/** Has watched a foe who walks in, and begins `stroke` on every tick from `strokesFrom`. */
function sightAfter(ticks, stroke, strokesFrom) {
  const match = new Simulation(STOCK_TUNING);
  const sight = new Sight("player", STOCK_TUNING, 0);
  for (let tick = 0; tick < ticks; tick++) {
    sight.observe(match);
    while (sight.advance(REACTION_TICKS));
    match.step({ rival: tick < strokesFrom ? { move: 1 } : { move: 0, commit: stroke } });
  }
  return sight;
}

function allThatItShows(sight) {
  const tells = Array.from({ length: 40 }, (_, reactionTicks) => sight.tellAt(reactionTicks));
  const glimpses = [structuredClone(sight.before)];
  do glimpses.push(structuredClone(sight.seen));
  while (sight.advance(0));
  return { tells, glimpses };
}

test("a copy shows what its original does, and nothing of the later bout that it was laid over", () => {
  const original = sightAfter(110, "thrust", 102);
  const copy = sightAfter(400, "sweep", 0);
  copy.copyFrom(original);
  const expected = allThatItShows(original);
  expect(new Set(expected.tells)).toEqual(new Set(["thrust", ""]));
  expect(allThatItShows(copy)).toEqual(expected);
});
