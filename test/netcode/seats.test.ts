import { setImmediate } from "node:timers/promises";
import { ACTION_NAMES, Random } from "@hedgerow/shared/duel";
import { WINNER_STAYS_ON_MS } from "@hedgerow/shared/format";
import { describe, expect, test } from "vitest";
import { MAX_PAUSES, TIMEOUTS_MS } from "../../packages/server/src/features/duel/limits.ts";
import { callsIn, SimulatedRoom } from "../../testkit/simulated-room.ts";
import { botPair, pair, sweeper } from "./fixtures.ts";

/** Presses that depend on the tick alone. A bot's would turn on fractions of a millisecond in its client's clock. */
const byRote = (seed) => (view) => {
  const random = new Random(seed * 1e6 + (view.tick >> 3));
  return {
    move: random.chance(0.7) ? 1 : -1,
    commit: view.tick % 8 === 0 ? ACTION_NAMES[Math.floor(random.next() * 12)] : undefined,
  };
};

describe("a dropped fencer", () => {
  test("is waited for, and resumes with a salute at the same score", () => {
    const { left, right, time, match, controller, runUntil } = botPair();
    runUntil(() => match.postsDriven >= 3 && match.state === "salute");
    const { line, playerTouches, rivalTouches } = match;
    left.drop();
    time.run(10_500);
    expect([controller.stage, controller.countdown, right.view.paused]).toEqual(["paused", 35, true]);
    left.connect();
    runUntil(() => !left.view.paused && !right.view.paused && controller.stage === "fencing", 1000);
    expect(match).toMatchObject({ state: "salute", line, playerTouches, rivalTouches });
    runUntil(() => match.winner);
    time.run(500);
    expect(callsIn(left.events)).toEqual(controller.referee.eventsAfter(0));
  });

  test("who reloads with a direction held walks within 250 ms, and repeats no old input", () => {
    const { room, left, time, match } = pair({ rttMs: 40 });
    left.press({ move: -1, commit: "parry" });
    time.run(1500);
    const reloaded = room.join({ key: left.options.key, rttMs: 40 });
    reloaded.press({ move: 1 });
    const { x } = match.player;
    time.run(250);
    expect([left.closed, reloaded.view.mySeat, reloaded.view.player.name]).toEqual([
      "replaced",
      "player",
      "Left",
    ]);
    expect(match.player.x).toBeGreaterThan(x);
    expect(match.player.action).toBe("");
  });

  test("who presses a key before his new socket's snapshot stays in step", () => {
    const { left, time, match } = pair({ rttMs: 150 });
    left.drop();
    left.connect();
    time.run(50);
    left.press({ move: -1 });
    time.run(500);
    left.press({ move: 0 });
    time.run(2000);
    expect(left.session.stats.resyncs).toBe(0);
    expect(left.view.player.x).toBeCloseTo(match.player.x, 6);
  });

  test("who closed his tab gets his seat back in a new one, and a second open tab does not", () => {
    const identity = "browser-of-the-left";
    const { room, left, time } = pair({ identity });
    const secondTab = room.join({ identity });
    left.drop();
    const reopened = room.join({ identity, key: "another-key-entirely" });
    time.run(100);
    expect([secondTab.view.mySeat, reopened.view.mySeat]).toEqual([null, "player"]);
  });

  test("cannot dodge a blade that is on its way", () => {
    const { right, match, controller, runUntil } = pair({ hands: sweeper });
    runUntil(() => right.view.player.action === "sweep");
    right.drop();
    runUntil(() => controller.stage === "paused");
    expect(match.playerTouches).toBe(1);
  });

  test("cannot dodge the price of a whiff", () => {
    const { left, right, time, match, controller, runUntil } = pair();
    left.press({ move: 0, commit: "lunge" });
    runUntil(() => match.player.isOpen());
    left.drop();
    right.options.hands = sweeper;
    time.run(100);
    runUntil(() => controller.stage === "paused");
    expect(match.rivalTouches).toBe(1);
  });

  test("forfeits when his time away adds up, and comes back to the result", () => {
    const { room, left, right, time, match } = pair();
    left.drop();
    time.run(TIMEOUTS_MS.away - 5000);
    left.connect();
    time.run(2000);
    left.drop();
    time.run(4500);
    expect(match.winner).toBeNull();
    time.run(1000);
    expect(right.view).toMatchObject({ result: { winner: "rival", reason: "disconnected" } });
    left.connect();
    time.run(100);
    expect(left.view).toMatchObject({ mySeat: "player", state: "over", winner: "rival" });
    expect(room.kept).toHaveLength(1);
  });

  test("is not waited for again and again", () => {
    const { left, time, controller } = pair();
    const stages = Array.from({ length: MAX_PAUSES + 1 }, () => {
      left.drop();
      time.run(4000);
      const stage = `${controller.stage}${controller.countdown > 0 ? "" : " with no countdown"}`;
      left.connect();
      time.run(2000);
      return stage;
    });
    expect(stages).toEqual(["paused", "paused", "paused", "fencing"]);
  });

  test("is noticed by his silence, when his socket stays open", () => {
    const { left, time, controller } = pair();
    left.link.stall(10_000);
    time.run(4000);
    expect(controller.stage).toBe("paused");
    time.run(6200);
    expect([controller.stage, left.session.stats.resyncs]).toEqual(["fencing", 0]);
  });

  test("and his foe, both gone, leave one result and no room", async () => {
    const { room, left, right, time } = pair();
    right.drop();
    time.run(1000);
    left.drop();
    time.run(TIMEOUTS_MS.deserted + 1000);
    expect(room.kept.map(({ recording }) => recording.winner)).toEqual([null]);
    await setImmediate();
    time.run(200);
    expect(room.ended).toBe("idle");
  });
});

describe("a room", () => {
  test("warns two fencers who stand still, forgives a step, and then stores no contest and closes", async () => {
    const { room, left, time, controller } = pair();
    time.run(TIMEOUTS_MS.idleWarning - 2000);
    expect(controller.countdown).toBe(0);
    time.run(12_000);
    expect(controller.countdown).toBe(20);
    left.press({ move: 0, commit: "parry" });
    time.run(300);
    expect(controller.countdown).toBe(0);
    time.run(TIMEOUTS_MS.idle);
    await setImmediate();
    time.run(200);
    expect(room.ended).toBe("idle");
    expect(room.kept).toMatchObject([{ recording: { winner: null, reason: "abandoned" } }]);
  });

  test("keeps an invite while the inviter is offline, and begins when he is back", () => {
    const room = new SimulatedRoom();
    const inviter = room.join({ key: "k".repeat(16) });
    inviter.drop();
    room.time.run(5 * 60_000);
    const friend = room.join();
    room.time.run(5000);
    expect([room.controller.stage, friend.view.mySeat]).toEqual(["waiting", "rival"]);
    inviter.connect();
    room.time.run(100);
    expect([room.controller.stage, inviter.view.mySeat]).toEqual(["fencing", "player"]);
  });

  test("gives the seat of an inviter who stays away to somebody who queues for it", () => {
    const room = new SimulatedRoom();
    room.join().drop();
    room.join();
    const third = room.join();
    third.send("queue", true);
    room.time.run(TIMEOUTS_MS.away - 1000);
    expect(third.view.mySeat).toBeNull();
    room.time.run(1500);
    expect([third.view.mySeat, room.controller.stage]).toEqual(["player", "fencing"]);
  });

  test("gives a group of spectators one and the same batch, and all of them the whole bout", () => {
    const room = new SimulatedRoom();
    const [left] = [room.join({ hands: sweeper }), room.join()];
    const batches = new Set();
    const hears = (message) => {
      if (message[0] === "b") batches.add(message[1]);
      return message;
    };
    const crowd = Array.from({ length: 42 }, () => room.join({ frameRate: 2, hears }));
    room.time.run(4000);
    batches.clear();
    room.time.run(1000);
    expect(batches.size, "five a second for each of two groups").toBe(10);
    left.leave();
    room.time.run(2000);
    const { line, result } = room.controller.referee.match;
    expect(line).toBeGreaterThan(0);
    for (const { view, session } of crowd)
      expect([view.line, view.result, session.stats.resyncs]).toEqual([line, result, 0]);
  });

  test("plays the same bout with spectators who come, press keys and go as with none", () => {
    const checksums = [false, true].map((watched) => {
      const { room, time, match, runUntil } = pair({ hands: byRote(1) }, { hands: byRote(2) });
      const refusals = [];
      if (watched) {
        time.every(4000, time.nowMs, () => {
          const spectator = room.join();
          spectator.send("intent", { move: 1, commit: "lunge" });
          spectator.send("rematch");
          time.at(time.nowMs + 2000, () => refusals.push(...spectator.refusals) && spectator.leave());
        });
      }
      runUntil(() => match.winner);
      expect(refusals.includes("Only a fencer can send an intent.")).toBe(watched);
      return match.checksum();
    });
    expect(checksums[1]).toBe(checksums[0]);
  });
});

describe("an evening", () => {
  test("a rematch takes both fencers, and keeps a running score", () => {
    const { left, right, time, controller, runUntil } = pair({ hands: sweeper });
    for (const wins of [1, 2]) {
      runUntil(() => controller.stage === "result");
      expect(controller.roster.wins).toEqual({ player: wins, rival: 0 });
      left.send("rematch");
      time.run(5000);
      expect(controller.stage).toBe("result");
      right.send("rematch");
      time.run(200);
      expect(right.view).toMatchObject({ state: "salute", line: 0, winner: null, exchanges: [] });
    }
  });

  test("the winner stays on, and the loser goes to the back of the queue", () => {
    const { room, left, right, time, controller, runUntil } = pair({ hands: sweeper });
    const [third, fourth, idler] = ["Third", "Fourth", "Idler"].map((name) => room.join({ name }));
    third.send("queue", true);
    fourth.send("queue", true);
    runUntil(() => controller.stage === "result");
    left.send("rematch");
    right.send("rematch");
    time.run(WINNER_STAYS_ON_MS.challengerIfReady + 300);
    expect([left, right, third, fourth].map(({ view }) => view.mySeat)).toEqual([
      "player",
      null,
      "rival",
      null,
    ]);
    expect(controller.roster.queue.map(({ name }) => name)).toEqual(["Fourth", "Right"]);

    runUntil(() => controller.stage === "result");
    time.run(WINNER_STAYS_ON_MS.challenger + 3000);
    expect(fourth.view.mySeat).toBe("rival");
    expect(idler.view).toMatchObject({ mySeat: null, winner: null, rival: { name: "Fourth" } });
    expect(room.kept.map(({ seats }) => seats.rival.name)).toEqual(["Right", "Third"]);
    expect(callsIn(idler.events).filter((call) => call === "over:player")).toHaveLength(2);
    for (const { session } of [left, right, third, fourth, idler]) expect(session.stats.resyncs).toBe(0);
  });

  test("a fencer who has gone silent loses his seat to the queue, and is not queued again", () => {
    const { room, left, right, time, controller, runUntil } = pair({ hands: sweeper });
    const third = room.join({ name: "Third" });
    third.send("queue", true);
    runUntil(() => controller.stage === "result");
    left.link.stall(60_000);
    time.run(WINNER_STAYS_ON_MS.challenger + 300);
    expect([third.view.mySeat, right.view.mySeat, left.participant.seat]).toEqual(["player", "rival", null]);
    expect([controller.stage, controller.roster.queue]).toEqual(["fencing", []]);
  });

  test("a challenge long after the result still gives the winner his notice", () => {
    const { room, right, time, controller } = pair();
    right.leave();
    time.run(60_000);
    room.join();
    time.run(WINNER_STAYS_ON_MS.challenger - 500);
    expect(controller.stage).toBe("result");
    time.run(1000);
    expect(controller.stage).toBe("fencing");
  });

  test("a seat that is left goes to the next to come, and not to one who only watches", () => {
    const { room, left, right, time } = pair();
    right.leave();
    const watcher = room.join({ watch: true });
    const newcomer = room.join({ name: "New" });
    time.run(WINNER_STAYS_ON_MS.challenger + 300);
    expect([left, watcher, newcomer].map(({ view }) => view.mySeat)).toEqual(["player", null, "rival"]);
    expect(left.view).toMatchObject({ state: "salute", rival: { name: "New" } });
  });
});
