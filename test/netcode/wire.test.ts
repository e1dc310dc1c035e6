import { RETREAT_FACTOR, WALK_SPEED } from "@hedgerow/shared";
import { Playback, TICK_MS } from "@hedgerow/shared/duel";
import { MAX_ALLOWANCE_TICKS, presentTick } from "@hedgerow/shared/netcode";
import { describe, expect, test } from "vitest";
import { callsIn, SimulatedRoom } from "../../testkit/simulated-room.ts";
import { botHands, botPair, pair, sweeper, watchedPair } from "./fixtures.ts";

const pacing = (view) => ({ move: Math.floor(view.tick / 20) % 3 === 0 ? 1 : -1 });

describe("the schema", () => {
  test("follows every event for a page, a watcher included, and none of them has to resync", () => {
    const { left, right, room, time, match, runUntil } = botPair();
    const watcher = room.join({ watch: true, rttMs: 120 });
    for (const touches of [1, 2, 3]) {
      runUntil(() => match.playerTouches + match.rivalTouches === touches);
      time.run(500);
      for (const { state } of [left, right, watcher])
        expect(state).toMatchObject({ line: match.line, state: "touch", fxSeq: match.fxSeq });
    }
    expect([left, right, watcher].map(({ session }) => session.stats.resyncs)).toEqual([0, 0, 0]);
  });

  test.each([{ line: 9 }, { state: "over" }, { fxSeq: 999 }])(
    "is believed over the feed, given %o",
    (lie) => {
      let lies = 0;
      const patches = (state) => (state.state === "touch" && lies++ === 0 ? { ...state, ...lie } : state);
      const { left, time, match, runUntil } = pair({ hands: sweeper, patches });
      runUntil(() => match.playerTouches === 1);
      time.run(500);
      expect(left.session.stats.resyncs).toBe(1);
    },
  );
});

describe("own footwork", () => {
  test.each([0, 80, 150, 250, 400])("a press shows on the next frame at %i ms", (rttMs) => {
    const { left, time } = pair({ rttMs });
    time.run(3000);
    const { x } = left.view.player;
    left.press({ move: 1 });
    time.run(TICK_MS);
    expect(left.view.player.x).toBeGreaterThan(x);
    left.press({ move: 0, commit: "lunge" });
    time.run(TICK_MS);
    expect(left.view.player).toMatchObject({ action: "lunge", phase: "windup" });
  });

  test.each([20, 150, 400])("10,000 ticks on a clean link of %i ms need no correction", (rttMs) => {
    const { left, time, match } = pair({
      rttMs,
      hands: (view) => (view.tick > 240 ? pacing(view) : undefined),
    });
    time.run(10_000 * TICK_MS);
    expect(match.tick).toBeGreaterThan(10_000);
    expect(left.sent).toBeGreaterThan(300);
    expect({ moved: left.moved, ...left.session.stats }).toMatchObject({
      moved: 0,
      corrections: 0,
      resyncs: 0,
    });
  });

  test.each([30, 60, 144, 240])("a display at %i Hz walks at the rule's speed", (frameRate) => {
    const { left, time, match } = pair({ frameRate });
    const from = match.player.x;
    left.press({ move: -1 });
    time.run(1000);
    left.press({ move: 0 });
    time.run(500);
    expect(from - match.player.x).toBeCloseTo(WALK_SPEED * RETREAT_FACTOR, 1);
    expect(left.view.player.x).toBeCloseTo(match.player.x, 6);
  });

  test("a correction fades in, and does not jump", () => {
    const xs = [];
    const { left, right, time } = pair({ rttMs: 250 }, { hands: (view) => void xs.push(view.player.x) });
    time.run(2000);
    left.press({ move: 1 });
    time.run(800);
    // He is first heard of eight ticks, or 32 cm, into his walk.
    const strides = xs.slice(1).map((x, at) => x - xs[at]);
    expect(Math.max(...strides)).toBeLessThan(0.13);
    expect(right.view.player.x).toBeCloseTo(left.view.player.x, 1);
  });
});

describe("the shared clock", () => {
  test.each([0.999, 1.001])("is followed without a jump by a clock that runs at %f", (clockRate) => {
    const { left, time } = pair({ rttMs: 100, jitterMs: 10, clockRate, hands: pacing });
    time.run(3000);
    let last = left.session.clock.read(left.localMs);
    for (let step = 0; step < 6000; step++) {
      time.run(20);
      const read = left.session.clock.read(left.localMs);
      expect(Math.abs(read - last - 20)).toBeLessThan(0.7);
      expect(Math.abs(read - time.nowMs)).toBeLessThan(TICK_MS);
      last = read;
    }
  });

  test("an allowance follows the link, and stops at the cap", () => {
    const { left, time } = pair({ rttMs: 20, hands: pacing });
    const allowances = [20, 140, 600, 20].map((rttMs) => {
      left.link.shape = { rttMs };
      time.run(8000);
      return left.session.stats.allowanceTicks;
    });
    expect(allowances).toEqual([3, 6, MAX_ALLOWANCE_TICKS, 3]);
  });

  test("a server that stalls for 500 ms catches up in bounded steps, and loses no tick", () => {
    const { room, time, match } = watchedPair({ hands: pacing });
    const from = match.tick;
    time.run(30_000);
    room.stalledUntilMs = time.nowMs + 500;
    const stalledAt = match.tick;
    time.run(500 + TICK_MS);
    expect(match.tick - stalledAt).toBe(6);
    time.run(29_500 - TICK_MS);
    expect(match.tick - from).toBe(3600);
  });

  test("a server that stalls for a minute resumes with a salute", () => {
    const { room, time, match, left } = pair();
    time.run(500);
    room.stalledUntilMs = time.nowMs + 60_000;
    time.run(62_000);
    expect(match.tick).toBeLessThan(300);
    expect(callsIn(left.events)).toEqual(["salute", "allez", "salute", "allez"]);
    expect(room.ended).toBeNull();
  });
});

describe("stamps", () => {
  test("packets held for 2 s and released together give no burst of speed, and the delay is normal within 1 s", () => {
    const { left, time, match } = watchedPair({ hands: pacing });
    time.run(2000);
    left.link.stall(2000);
    let fastest = 0;
    for (let tick = 0; tick < 180; tick++) {
      const { x } = match.player;
      time.run(TICK_MS);
      fastest = Math.max(fastest, Math.abs(match.player.x - x));
    }
    expect(fastest).toBeCloseTo(WALK_SPEED / 60, 9);
    const { moved } = left;
    expect(moved).toBeGreaterThan(0);
    time.run(5000);
    expect({ moved: left.moved, resyncs: left.session.stats.resyncs }).toEqual({ moved, resyncs: 0 });
  });

  test.each([
    ["the far past", -1e9, -3],
    ["the present", 0, 0],
    ["the far future", 1e9, 14],
  ])("a stamp from %s is brought within bounds", (_, offset, expected) => {
    const { left, time, controller } = pair({}, { rttMs: 250 });
    time.run(2000);
    const present = presentTick(time.nowMs);
    controller.intent(left.participant, { move: 1, tick: present + offset }, time.nowMs);
    expect(controller.referee.pending[0] - present).toBe(expected);
  });

  test("a hundred intents for one tick move him once, and an accepted commit stands", () => {
    const { left, time, match, controller } = watchedPair();
    time.run(500);
    const tick = presentTick(time.nowMs);
    const from = match.player.x;
    for (let copy = 0; copy < 100; copy++)
      controller.intent(left.participant, { move: copy % 2, tick }, time.nowMs);
    controller.intent(left.participant, { move: 0, commit: "parry", tick: tick + 1 }, time.nowMs);
    controller.intent(left.participant, { move: 0, commit: "thrust", tick: tick - 2 }, time.nowMs);
    time.run(200);
    expect(match.player.x - from).toBeCloseTo(WALK_SPEED / 60, 9);
    expect(match.player.action).toBe("parry");
  });
});

describe("events and verdicts", () => {
  test.each([1, 2, 3, 4, 5, 6])(
    "reach fencers and a spectator once and in order through stalls (seed %i)",
    (seed) => {
      const { room, left, right, time, match, controller, runUntil } = botPair(
        { rttMs: 40 * seed, jitterMs: 25 },
        {},
        seed,
      );
      const before = match.fxSeq;
      const spectator = room.join({ rttMs: 120, jitterMs: 30 });
      time.every(3000, time.nowMs, () => [left, spectator].map(({ link }) => link.stall(300)));
      const lines = new Set();
      time.every(TICK_MS, time.nowMs, () => [left, right, spectator].map(({ view }) => lines.add(view.line)));
      runUntil(() => match.winner);
      time.run(2000);

      const truth = controller.referee.eventsAfter(0);
      expect(callsIn(left.events)).toEqual(truth);
      expect(callsIn(right.events)).toEqual(truth);
      expect(callsIn(spectator.events)).toEqual(controller.referee.eventsAfter(before));
      expect(lines).toEqual(new Set([0, ...match.exchanges.map(({ line }) => line)]));
      for (const { view, session } of [left, right, spectator]) {
        expect(view).toMatchObject({ state: "over", winner: match.winner, line: match.line });
        expect(session.stats.resyncs).toBe(0);
      }
    },
  );

  test.each([1, 2, 3])(
    "are confirmed on the tick that they fall due, though a room rests between them (seed %i)",
    (seed) => {
      const { time, match, controller, runUntil } = botPair({ rttMs: 100 }, {}, seed);
      const { referee, feed } = controller;
      const stepped = feed.stepped.bind(feed);
      const behind = new Set();
      const wakings = new Set();
      time.run(1000);
      feed.stepped = () => {
        wakings.add(time.nowMs);
        if (match.fxQueue.length > 0) behind.add(presentTick(time.nowMs) - referee.tick);
        stepped();
      };
      runUntil(() => match.winner);
      expect([...behind]).toEqual([controller.roster.player.meter.allowanceTicks + 1]);
      expect(wakings.size).toBeLessThan(match.tick / 3);
    },
  );

  test("a windup is cued once, however often it is simulated", () => {
    const { left, right, time } = pair({ rttMs: 150 }, { hands: pacing });
    left.press({ move: 0, commit: "lunge" });
    time.run(3000);
    for (const { events } of [left, right]) {
      expect(events.filter(({ kind }) => kind === "windup")).toEqual([
        { kind: "windup", seat: "player", action: "lunge", riposte: false },
      ]);
    }
  });

  test("a touch that a late parry undoes is never shown", () => {
    const shown = new Set();
    const thruster = (view) => {
      shown.add(`${view.state} ${view.rival.action === "" && view.rival.phase === "recover"}`);
      return view.rival.x - view.player.x > 2.4
        ? { move: 1 }
        : { move: 0, commit: view.exchanges.length ? undefined : "thrust" };
    };
    const parrier = ({ player }) => ({
      move: 0,
      commit: player.phase === "windup" && player.phaseTicks >= 11 ? "parry" : undefined,
    });
    const { time, match, runUntil } = pair({ hands: thruster }, { rttMs: 150, hands: parrier });
    shown.clear();
    runUntil(() => match.exchanges.length > 0);
    time.run(300);
    expect(match.exchanges.map(({ verdict }) => verdict)).toEqual(["PARRIED"]);
    expect([...shown]).toEqual(["fence false"]);
  });

  test("a client that disagrees recovers by itself, and loses no event", () => {
    let relays = 0;
    const losesOne = (message) =>
      message[0] === "r" && message[1][1] >= 6 && ++relays === 3 ? ["r", [message[1][0], 3]] : message;
    const { left, time, match, controller, runUntil } = botPair({ hears: losesOne });
    let counted = 0;
    controller.host.resynced = () => counted++;
    runUntil(() => match.winner);
    time.run(500);
    expect([left.session.stats.resyncs, counted]).toEqual([1, 1]);
    expect(callsIn(left.events)).toEqual(controller.referee.eventsAfter(0));
    expect(left.view.line).toBe(match.line);
  });

  test("a tab hidden for half a minute stays in the bout, and jumps to the present in silence", () => {
    const { left, right, time, match, controller } = pair(
      {},
      { hands: (view) => (view.rival.touches < 3 ? sweeper(view) : pacing(view)) },
    );
    left.hidden = true;
    const heard = left.events.length;
    time.run(30_000);
    left.hidden = false;
    time.run(TICK_MS);
    expect(match.rivalTouches).toBe(3);
    expect([controller.stage, left.sent, left.events.length]).toEqual(["fencing", 0, heard]);
    expect(left.view.line).toBe(match.line);
    expect(Math.abs(left.view.tick - right.view.tick)).toBeLessThanOrEqual(1);
  });

  test("the record of a bout that was interrupted plays back to its checksum", () => {
    const { room, left, time, match, controller, runUntil } = botPair({ rttMs: 100, jitterMs: 20 });
    runUntil(() => match.postsDriven >= 3);
    left.drop();
    runUntil(() => controller.stage === "paused");
    left.connect();
    time.run(10_000);
    left.leave();
    const { recording } = room.kept[0];
    const playback = new Playback(recording);
    while (playback.step());
    expect(playback.match.checksum()).toBe(match.checksum());
    expect(recording).toMatchObject({ winner: "rival", reason: "conceded", checksum: match.checksum() });
  });
});

test.each([20, 80, 140])("a neighbour's tells arrive on time at %i ms", (rttMs) => {
  const room = new SimulatedRoom({ neighbour: "ashcombe" });
  const bot = botHands("player");
  const firstSeen = [];
  room.join({
    rttMs,
    hands(view, events) {
      if (events.some(({ kind, seat }) => kind === "windup" && seat === "rival"))
        firstSeen.push(Math.floor(view.rival.phaseTicks));
      return bot(view);
    },
  });
  expect(room.time.run(600_000, () => room.controller.stage === "result")).toBe(true);
  expect(firstSeen.length).toBeGreaterThan(5);
  expect(firstSeen.filter((ticks) => ticks > 1)).toEqual([]);
});
