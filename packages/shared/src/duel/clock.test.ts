import { describe, expect, it } from "vitest";
import { boutAt, exchange, run, until } from "../../../../testkit/staged-bouts.ts";
import { DuelMatch } from "../match/duel-match.ts";

const tuning = { BOUT_TIME: 10 };

describe("at time", () => {
  it("the ground decides, whoever has more touches", () => {
    const match = boutAt(4, { tuning });
    match.line = -0.3;
    match.player.touches = 5;
    expect(run(match, 599)).toEqual([]);
    expect(run(match, 1)).toEqual(["over:rival"]);
    expect(match).toMatchObject({
      announce: "time",
      matchClock: 10,
      result: { winner: "rival", reason: "time" },
    });
  });

  it("level ground goes to the next touch", () => {
    const match = boutAt(2.2, { tuning });
    match.line = 0.04;
    run(match, 2000);
    expect([match.state, match.ticksLeft]).toEqual(["fence", 0]);
    exchange(match, undefined, "thrust");
    expect(match.result).toMatchObject({ winner: "rival", reason: "time" });
  });

  it("a blade already on its way still counts", () => {
    const match = boutAt(2.2, { tuning });
    match.line = -0.3;
    run(match, 595);
    match.step({ player: { move: 0, commit: "thrust" } });
    until(match, () => match.result);
    expect([match.winner, match.playerTouches]).toEqual(["player", 1]);
  });

  it("a leader who has run must come back to within half a metre of the mark", () => {
    const match = new DuelMatch({ tuning: { ...tuning, START_LINE: 1 } });
    run(match, 1000, { player: { move: -1 } });
    expect([match.ticksLeft, match.player.x, match.result]).toEqual([0, -3.5, null]);
    while (!match.result) match.step({ player: { move: 1 } });
    expect(match.result).toMatchObject({ winner: "player", reason: "time" });
    expect(match.player.x).toBeCloseTo(-1.8, 1);
  });

  it("a leader who has run gains nothing by an interruption", () => {
    const match = new DuelMatch({ tuning: { ...tuning, START_LINE: 1 } });
    run(match, 1000, { player: { move: -1 } });
    match.resumeInPlace();
    run(match, 200);
    expect([match.state, match.ticksLeft, match.player.x]).toEqual(["fence", 0, -3.5]);
  });

  it("nothing happens with no clock", () => {
    const match = boutAt(4, { tuning: { BOUT_TIME: 0 } });
    match.line = 3;
    run(match, 20_000);
    expect(match.result).toBeNull();
  });
});

it("a handicap starts the line, and both fencers, off the middle", () => {
  const match = new DuelMatch({ tuning: { START_LINE: -3 } });
  expect([match.line, match.player.x, match.rival.x]).toEqual([-3, -5.3, -3 + 2.3]);
  expect(() => new DuelMatch({ tuning: { START_LINE: 8 } })).toThrow(
    /START_LINE must lie between the hedges/,
  );
});

it("an interruption moves nobody, and costs no time on the clock", () => {
  const match = boutAt(2, { tuning });
  run(match, 200, { player: { move: -1 }, rival: { move: 1 } });
  const before = [match.player.x, match.rival.x, match.ticksLeft];
  match.resumeInPlace();
  run(match, 20);
  match.resumeInPlace();
  until(match, () => match.state === "fence");
  expect([match.player.x, match.rival.x, match.ticksLeft]).toEqual(before);
});

it("a bout that is called off has no winner", () => {
  const match = boutAt(4);
  match.callOff("server");
  expect([match.fxQueue, match.result]).toEqual([
    ["no-contest"],
    { winner: null, reason: "server", ticks: 54 },
  ]);
});
