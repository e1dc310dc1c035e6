import { STOCK_TUNING } from "@hedgerow/shared/bots";
import { WINNER_STAYS_ON_MS } from "@hedgerow/shared/format";
import { describe, expect, test } from "vitest";
import { TIMEOUTS_MS } from "../../packages/server/src/features/duel/limits.ts";
import { callsIn, SimulatedRoom } from "../../testkit/simulated-room.ts";
import { pair, sweeper } from "./fixtures.ts";

/** A regular has invited a newcomer. */
const friends = (host = {}, options = {}) => pair({ newcomer: false, ...host }, { newcomer: true }, options);

describe("who warms up", () => {
  test.for([
    ["a regular and a newcomer", false, true, {}, true],
    ["two newcomers", true, true, {}, true],
    ["two regulars", false, false, {}, false],
    ["a newcomer and a program that says nothing", undefined, true, {}, false],
    ["strangers in a listed room", true, true, { listed: true }, false],
  ])("%s", ([, host, guest, options, warmsUp]) => {
    const { left, right } = pair({ newcomer: host }, { newcomer: guest }, options);
    expect([left.view.warmUp, right.view.warmUp, left.state.warmUp]).toEqual([warmsUp, warmsUp, warmsUp]);
  });

  test("not a newcomer who calls on a neighbour", () => {
    const room = new SimulatedRoom({ neighbour: "pettifer" });
    const caller = room.join({ newcomer: true });
    room.time.run(500);
    expect(caller.state).toMatchObject({ stage: "fencing", warmUp: false });
  });
});

describe("a warm-up", () => {
  test("cannot be won, ends after 30 s, and leaves nothing in the bout that follows", () => {
    const tuning = { ...STOCK_TUNING, LINE_LIMIT: 1 };
    const { room, left, right, time, runUntil } = friends({ hands: sweeper }, { tuning });
    const watcher = room.join({ watch: true });
    time.run(28_000);
    expect(watcher.view).toMatchObject({ warmUp: true, line: 0, result: null });
    expect(watcher.view.player.touches).toBeGreaterThan(5);
    runUntil(() => !left.state.warmUp, 5000);
    expect(time.nowMs).toBeGreaterThan(30_000);
    expect(left.state).toMatchObject({ state: "salute", player: { touches: 0, wins: 0 } });
    expect(room.kept).toEqual([]);

    runUntil(() => watcher.view.winner);
    expect(room.kept).toMatchObject([
      { touches: { player: 1, rival: 0 }, recording: { rules: { POST_STEP: 1.15 } } },
    ]);
    expect(callsIn(left.events)).toEqual(callsIn(right.events));
    expect([left, right, watcher].map(({ session }) => session.stats.resyncs)).toEqual([0, 0, 0]);
  });

  test.for(["left", "right"])("ends when the %s fencer says so, and is not given again", (who) => {
    const made = friends({ hands: sweeper });
    const { room, left, right, time, runUntil } = made;
    const watcher = room.join({ watch: true });
    watcher.send("begin");
    time.run(500);
    expect([left.view.warmUp, watcher.refusals]).toEqual([true, ["Only a fencer can end a warm-up."]]);
    made[who].send("begin");
    runUntil(() => !left.view.warmUp && !right.view.warmUp, 200);
    runUntil(() => left.view.winner);
    for (const fencer of [left, right]) fencer.send("rematch");
    runUntil(() => !left.view.winner);
    left.send("begin");
    time.run(500);
    expect([left.view.warmUp, left.refusals]).toEqual([false, ["No warm-up is being fenced."]]);
  });

  test("waits for a dropped fencer, whose time away is not held against the bout", () => {
    const { left, right, time, controller, runUntil } = friends();
    right.drop();
    time.run(40_000);
    expect(left.state).toMatchObject({ stage: "paused", warmUp: true });
    right.connect();
    runUntil(() => right.view.state === "fence" && !right.view.paused && controller.stage === "fencing");
    expect(right.view.warmUp).toBe(true);
    runUntil(() => !right.view.warmUp, 31_000);
    right.drop();
    time.run(10_500);
    expect(left.state).toMatchObject({ stage: "paused", countdown: 35 });
  });

  test.for([
    ["leaves", ({ right }) => right.leave()],
    ["stays away", ({ right }) => right.drop()],
  ])("has no result if a fencer %s, and the invitation stands", ([, go]) => {
    const made = friends();
    const { room, left, time, runUntil } = made;
    go(made);
    time.run(TIMEOUTS_MS.away + 1000);
    expect(left.state).toMatchObject({ stage: "waiting", warmUp: false, winner: "", player: { wins: 0 } });
    expect([room.kept, room.ended]).toEqual([[], null]);

    const next = room.join({ newcomer: false });
    next.send("queue", true);
    runUntil(() => next.view.mySeat && next.view.state === "fence", WINNER_STAYS_ON_MS.absentInviter + 5000);
    expect(next.view).toMatchObject({ warmUp: false, rules: { POST_STEP: 1.15 } });
  });

  test("is given to a second friend, who takes the seat that the first has left", () => {
    const { room, left, right, runUntil } = pair({ newcomer: false }, { newcomer: false });
    right.leave();
    left.send("rematch");
    const second = room.join({ newcomer: true });
    runUntil(() => second.view.warmUp && second.view.mySeat, 10_000);
    second.leave();
    runUntil(() => left.state.stage === "waiting", 1000);
    expect(room.kept).toHaveLength(1);
  });

  test("is broken off by a drain, with the invitation still good", () => {
    const { room, controller, time } = friends();
    expect(controller.invitationLeftMs(time.nowMs)).toBeGreaterThan(WINNER_STAYS_ON_MS.invite - 5000);
    controller.drain(time.nowMs);
    expect([controller.stage, room.ended, room.kept]).toEqual(["waiting", "shutdown", []]);
  });
});
