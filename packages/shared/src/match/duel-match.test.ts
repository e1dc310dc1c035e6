import { describe, expect, it } from "vitest";
import {
  afterParry,
  boutAt,
  commit,
  exchange,
  onGuard,
  run,
  ticks,
  until,
} from "../../../../testkit/staged-bouts.ts";
import {
  DuelMatch,
  LINE_LIMIT,
  NEIGHBOURS,
  postDrive,
  SALUTE_TIME,
  STANCE,
  STOCK_TUNING,
  TOUCH_PAUSE,
} from "../index.ts";

function wonBy(seat) {
  const match = new DuelMatch();
  while (match.state !== "over")
    exchange(onGuard(match, 2), ...(seat === "player" ? [] : [undefined]), "thrust");
  return match;
}

describe("the course of a bout", () => {
  it("runs salute, fence, touch, salute, with the fencers placed about the new line", () => {
    const match = new DuelMatch();
    expect(match).toMatchObject({
      state: "salute",
      line: 0,
      winner: null,
      lastTouch: null,
      fxQueue: ["salute"],
    });
    expect(match.player).toMatchObject({ role: "player", facing: 1, x: -STANCE });
    expect(match.rival).toMatchObject({ role: "rival", facing: -1, x: STANCE });
    expect(until(match, () => match.state === "fence")).toBe(ticks(SALUTE_TIME));
    expect(match.fxQueue).toEqual(["allez"]);

    exchange(onGuard(match, 2), "thrust");
    expect(match).toMatchObject({ state: "touch", lastTouch: "player", playerTouches: 1, rivalTouches: 0 });
    expect(match).toMatchObject({ line: 1.15, lastDrive: 1.15, lastPosts: 1, postsDriven: 1 });
    expect(match.fxQueue).toEqual(["touch:player", "post"]);

    expect(until(match, () => match.state === "salute")).toBe(ticks(TOUCH_PAUSE));
    expect(match.player.x).toBeCloseTo(1.15 - STANCE, 12);
    expect(match.rival.x).toBeCloseTo(1.15 + STANCE, 12);
  });

  it("the rival's touch lowers the line, on ground that earlier posts have broken", () => {
    const match = exchange(boutAt(2), "thrust");
    exchange(onGuard(match, 2), undefined, "thrust");
    expect(match.line).toBeCloseTo(1.15 - 1.15 * 1.05 * 0.65, 12);
    expect(match.lastDrive).toBeCloseTo(postDrive(1.15, -1, 1, 1), 12);
  });

  it.each([
    ["salute", () => new DuelMatch()],
    ["touch", () => exchange(boutAt(2), "thrust")],
    ["over", () => wonBy("player")],
  ])("fencers are frozen in %s, and a restart begins afresh from it", (state, make) => {
    const match = make();
    const { x } = match.rival;
    expect(run(match, 10, { rival: { move: 1, commit: "lunge" } })).toEqual([]);
    expect(match).toMatchObject({ state, player: { frozen: true }, rival: { frozen: true, x, action: "" } });

    const { fxSeq } = match;
    match.restart();
    expect(match.checksum()).toBe(new DuelMatch().checksum());
    expect(match).toMatchObject({ exchanges: [], matchClock: 0, fxSeq: fxSeq + 1, fxEvent: "salute" });
  });

  it.each([
    ["player", LINE_LIMIT],
    ["rival", -LINE_LIMIT],
  ])("the %s wins at the hedge, where the line is clamped", (seat, line) => {
    const match = wonBy(seat);
    expect(match.fxQueue).toEqual([`touch:${seat}`, "post", `over:${seat}`]);
    expect(run(match, 600)).toEqual([]);
    expect(match).toMatchObject({ state: "over", winner: seat, line });
  });

  it("the clock starts at the first allez and runs through later salutes", () => {
    const match = boutAt(2);
    const { tick } = match;
    expect(match.matchClock).toBe(0);
    onGuard(exchange(match, "thrust"), 2);
    expect(match.matchClock).toBeCloseTo((match.tick - tick) / 60, 12);
  });

  it("a missing intent means standing still", () => {
    const match = boutAt(4);
    match.step({ player: { move: 1 } });
    const { gap } = match;
    run(match, 10);
    expect(match.gap).toBe(gap);
  });

  it("is played under the tuning that it was given", () => {
    const match = exchange(boutAt(2, { tuning: { ...STOCK_TUNING, LINE_LIMIT: 1 } }), "thrust");
    expect(match).toMatchObject({ winner: "player", line: 1 });
  });
});

describe("events and exchanges", () => {
  it("fxSeq counts every event, repeats included, and the queue lasts for one tick", () => {
    const match = boutAt(8);
    const { fxSeq } = match;
    expect(run(match, 160, { player: commit("thrust"), rival: commit("thrust") })).toEqual(
      Array(3).fill(["short:player", "short:rival"]).flat(),
    );
    expect(match).toMatchObject({ fxSeq: fxSeq + 6, fxEvent: "short:rival", fxQueue: [] });
  });

  it.each([
    [4, "SHORT"],
    [1.2, "CROWDED"],
  ])("a thrust from %f m is called short, and recorded as %s", (gap, verdict) => {
    const match = exchange(boutAt(gap), undefined, "thrust");
    expect(match.fxQueue).toEqual(["short:rival"]);
    expect(match.lastExchange).toMatchObject({ seat: "rival", action: "thrust", verdict, posts: 0 });
  });

  it("a parry that meets nothing is no event", () => {
    const match = boutAt(2);
    expect([...run(match, 1, { player: commit("parry") }), ...run(match, 90)]).toEqual([]);
  });

  it("records who struck with what, into what, and at which gap", () => {
    const match = exchange(afterParry(), "sweep");
    expect(match.exchanges).toMatchObject([
      { seq: 1, seat: "rival", action: "thrust", into: "parry", riposte: false, verdict: "PARRIED" },
      {
        seq: 2,
        seat: "player",
        action: "sweep",
        into: "thrust",
        riposte: true,
        opening: true,
        verdict: "TOUCH",
      },
    ]);
    expect(match.exchanges[0].gap).toBeCloseTo(2.2 - (0.35 * 14) / 19, 9);
    expect(match).toMatchObject({ lastExchange: match.exchanges[1], lastExchangeSeq: 2 });
  });
});

describe("a neighbour", () => {
  it.each(NEIGHBOURS)("index, key and skill are three views of $key", ({ index, key, skill }) => {
    const all = { neighbour: index, neighbourKey: key, skill };
    for (const [field, value] of Object.entries(all)) {
      const match = new DuelMatch({ neighbour: (index % 3) + 1 });
      match[field] = value;
      expect(match).toMatchObject(all);
    }
  });

  it("supplies the rival's intent, and ignores anybody else's", () => {
    const [left, pushed] = [{}, { rival: { move: -1, commit: "parry" } }].map((intents) => {
      const match = new DuelMatch({ neighbour: "ashcombe", seed: 4 });
      run(match, 1800, intents);
      return match;
    });
    expect(left.rivalTouches).toBeGreaterThan(0);
    expect(pushed.checksum()).toBe(left.checksum());
  });

  it("is retuned in mid-bout", () => {
    const match = new DuelMatch({ neighbour: 1, seed: 4 });
    run(match, 100);
    const changed = match.clone();
    changed.neighbourKey = "ashcombe";
    for (const each of [match, changed]) run(each, 900);
    expect(changed.exchanges).not.toEqual(match.exchanges);
  });

  it("who does not live in the lane is refused by name", () => {
    expect(() => new DuelMatch({ neighbour: "smith" })).toThrow(/"smith".*dimmock, pettifer, .*, thorne/);
  });
});
