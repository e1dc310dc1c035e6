import { rulesOf, STOCK_TUNING } from "@hedgerow/shared/bots";
import { describe, expect, test } from "vitest";
import { tickIn } from "../../packages/client/src/screens/replay/moments.ts";
import { PlaybackControls } from "../../packages/client/src/screens/replay/playback-controls.ts";
import { ReplaySession } from "../../packages/client/src/screens/replay/replay-session.ts";
import { takeoverSession, takeoverTick } from "../../packages/client/src/screens/replay/takeover-session.ts";
import { TICK_MS } from "../../packages/shared/src/duel/index.ts";
import { playBout, replayOf } from "../../testkit/stored-bouts.ts";

const bout = playBout({
  player: 4,
  rival: 4,
  resumeAt: 700,
  rules: { ...rulesOf(STOCK_TUNING), POST_STEP: 1.3 },
});
const replay = replayOf(bout);
const touchTicks = bout.ending.exchanges.filter(({ posts }) => posts > 0).map(({ tick }) => tick);

/** Gives the events of that many seconds, drawn at `hz`. */
function watch(session, seconds, hz = 60) {
  const events = [];
  for (let frame = 0; frame <= seconds * hz; frame++)
    events.push(...session.advance((frame * 1000) / hz + frame * 1e-6));
  return events;
}

describe("a replay on stage", () => {
  test.each([
    [30, 1, 120],
    [144, 1, 120],
    [60, 0.25, 30],
    [60, 4, 480],
  ])("at %d Hz and %d times speed plays %d ticks in two seconds", (hz, speed, ticks) => {
    const session = Object.assign(new ReplaySession(replay), { speed });
    watch(session, 2, hz);
    expect(session.view.tick).toBe(ticks);
  });

  test("calls every touch once, ends on the result, and lets the ceremony run", () => {
    const session = Object.assign(new ReplaySession(replay), { speed: 4 });
    const kinds = watch(session, replay.recording.ticks / 240 + 3).map(({ kind }) => kind);
    expect(kinds.filter((kind) => kind === "touch")).toHaveLength(touchTicks.length);
    expect(kinds.filter((kind) => kind === "over")).toHaveLength(1);
    expect(session.match.checksum()).toBe(replay.recording.checksum);
    expect(session.view.stateTicks).toBeGreaterThan(170);
  });

  test("shows the same picture at a tick however it got there, and jumps in silence", () => {
    const [stepped, sought] = [new ReplaySession(replay), new ReplaySession(replay)];
    sought.playing = false;
    for (const tick of [1, touchTicks[0], 700, 701, touchTicks[3] - 1, replay.recording.ticks].sort(
      (a, b) => a - b,
    )) {
      while (stepped.view.tick < tick) stepped.nudge(1);
      sought.seek(Number.POSITIVE_INFINITY);
      const { cut } = sought.view;
      sought.seek(tick + 1);
      if (tick < replay.recording.ticks) sought.nudge(-1);
      expect(sought.advance(tick)).toEqual([]);
      expect(sought.view.cut).not.toBe(cut);
      expect({ ...sought.view, cut: 0 }).toEqual({ ...stepped.view, cut: 0 });
      expect(sought.view.player.x).toBe(sought.match.player.x);
    }
  });

  test.each([0, 400])("shows a forfeit at tick %d on that tick", (forfeitAt) => {
    const session = new ReplaySession(replayOf(playBout({ forfeitAt })));
    session.seek(forfeitAt);
    expect(session.view).toMatchObject({
      tick: forfeitAt,
      state: "over",
      result: { winner: "player", reason: "conceded" },
    });
  });
});

describe("the viewer's controls", () => {
  test("go from touch to touch when paused, and to the ends beyond them", () => {
    const controls = new PlaybackControls(replay, bout.ending);
    controls.setPlaying(false);
    const hop = (direction) => {
      controls.showAdjacentTouch(direction);
      return controls.tick.value;
    };
    expect(touchTicks.map(() => hop(1))).toEqual(touchTicks);
    expect([hop(1), controls.mode.value]).toEqual([replay.recording.ticks, "ended"]);
    expect(touchTicks.map(() => hop(-1))).toEqual([...touchTicks.slice(0, -1).reverse(), 0]);
  });

  test("give a touch its run-up when playing, and start again from the end", () => {
    const controls = new PlaybackControls(replay, bout.ending);
    controls.showTouch(controls.touches[2]);
    expect([controls.tick.value, controls.mode.value]).toEqual([touchTicks[2] - 90, "playing"]);
    controls.seek(1e9);
    controls.toggle();
    expect([controls.tick.value, controls.mode.value]).toEqual([0, "playing"]);
  });

  test("read a moment from a link, even with punctuation after it", () => {
    const ticks = ["tick=40", "tick=40).", "tick=-4", "tick=x", ""].map((query) =>
      tickIn(new URLSearchParams(query)),
    );
    expect(ticks).toEqual([40, 40, undefined, undefined, undefined]);
  });
});

describe("taking over", () => {
  test.each([
    ["player", "rival"],
    ["rival", "player"],
  ])("the %s's seat starts from that very position, and the neighbour fences on", (seat, foe) => {
    const tick = touchTicks[2] - 5;
    const watched = new ReplaySession(replay);
    watched.seek(tick);
    const session = takeoverSession(replay.recording, { tick, seat, neighbour: "ashcombe" }, 1);
    expect(session.match.checksum()).toBe(watched.match.checksum());
    expect(session.view).toMatchObject({
      mySeat: seat,
      rules: { POST_STEP: 1.3 },
      [foe]: { neighbour: "ashcombe" },
    });
    watch(session, 300, 1000 / TICK_MS);
    expect(session.view.winner).toBe(foe);
  });

  test("at the end means from the last salute", () => {
    const session = new ReplaySession(replay);
    session.seek(takeoverTick(replay.recording, replay.recording.ticks));
    expect(session.view).toMatchObject({ state: "salute", stateTicks: 0 });
    expect(session.view.player.touches + session.view.rival.touches).toBe(touchTicks.length - 1);
  });
});
