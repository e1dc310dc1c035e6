import { describe, expect, it } from "vitest";
import { afterParry, boutAt, commit, exchange, run, ticks, until } from "../../../../testkit/staged-bouts.ts";
import {
  CLASH_PUSHBACK,
  Fencer,
  HIT_STUN,
  RETREAT_FACTOR,
  RIPOSTE_POSTS,
  RIPOSTE_QUICK,
  RIPOSTE_REACH,
  RIPOSTE_WINDOW,
  STANCE,
  WALK_SPEED,
} from "../index.ts";

describe("phases and debt", () => {
  it.each([
    ["thrust", 13, 6, 21, 25],
    ["sweep", 20, 12, 33, 35],
    ["lunge", 18, 10, 60, 57],
    ["parry", 3, 20, 18, 24],
  ])("a %s at nobody: %i ticks of windup, %i active, %i of debt, %i of recovery", (name, ...lengths) => {
    const match = boutAt(6);
    const { player } = match;
    match.step({ player: commit(name) });
    expect(player).toMatchObject({ action: name, phase: "windup", phaseTime: 0 });
    expect([
      until(match, () => player.phase === "active"),
      until(match, () => player.phase === "recover"),
      until(match, () => player.phaseTime >= 0),
      until(match, () => player.phase === "guard"),
    ]).toEqual(lengths);
    expect(player).toMatchObject({ action: "", whiffed: true });
  });

  it.each([
    ["thrust", 0.45],
    ["lunge", 1.2],
  ])("a parried %s owes %f s", (name, debt) => {
    const { rival } = exchange(boutAt(2.2), "parry", name);
    expect(rival).toMatchObject({ action: name, phase: "recover", whiffed: false });
    expect(rival.phaseTime).toBeCloseTo(-debt, 9);
  });

  it("only an idle fencer walks or commits", () => {
    const match = boutAt(6);
    const { x } = match.player;
    match.step({ player: commit("parry") });
    run(match, 50, { player: { move: 1, commit: "thrust" } });
    expect(match.player).toMatchObject({ x, action: "parry" });
  });

  it.each([
    [1, "sweep"],
    [6, "sweep"],
    [7, ""],
  ])("a commit %i ticks too early begins '%s' on the first free tick", (early, action) => {
    const match = boutAt(6);
    match.step({ player: commit("parry") });
    run(match, 3 + 20 + 18 + 24 - early - 1);
    match.step({ player: commit("sweep") });
    run(match, early - 1);
    expect(match.player.action).toBe("parry");
    match.step();
    expect(match.player).toMatchObject({ action, phaseTime: 0 });
  });
});

describe("the riposte", () => {
  it("a parry that stops a blade frees its owner at once, and opens the window", () => {
    const { player, fxQueue } = afterParry();
    expect(player).toMatchObject({ action: "", phase: "guard" });
    expect(player.riposte).toBeCloseTo(RIPOSTE_WINDOW, 1);
    expect(fxQueue).toEqual(["parry:player"]);
  });

  it.each([
    ["thrust", 0.22, 2.55],
    ["sweep", 0.34, 2.15],
    ["lunge", 0.3, 3.05],
  ])("a %s begun inside it is quicker, longer, and plants more posts", (name, windup, reach) => {
    const match = afterParry();
    match.step({ player: commit(name) });
    expect(match.player.ripostePending).toBe(true);
    expect(match.player.currentReach()).toBe(reach + RIPOSTE_REACH);
    expect(until(match, () => match.state === "touch")).toBe(ticks(windup * RIPOSTE_QUICK));
    expect(match.fxQueue).toEqual(["riposte:player", "touch:player", "post"]);
    expect(match).toMatchObject({ playerTouches: 1, lastPosts: RIPOSTE_POSTS, postsDriven: RIPOSTE_POSTS });
  });

  it("no parry stops it", () => {
    const match = boutAt(2.2);
    match.player.openRiposte();
    expect(exchange(match, "thrust", "parry").lastExchange).toMatchObject({
      into: "parry",
      verdict: "TOUCH",
    });
  });

  it.each([
    [ticks(RIPOSTE_WINDOW) - 1, true],
    [ticks(RIPOSTE_WINDOW) + 1, false],
  ])("an attack %i ticks after the parry is a riposte: %s", (late, riposte) => {
    const match = afterParry();
    run(match, late - 1);
    match.step({ player: commit("thrust") });
    expect(match.player.ripostePending).toBe(riposte);
  });

  it("one window gives one riposte, and a parry does not spend it", () => {
    const [attacking, parrying] = ["thrust", "parry"].map((name) => {
      const match = afterParry();
      match.step({ player: commit(name) });
      return match.player;
    });
    expect(attacking.riposte).toBe(0);
    expect(parrying.ripostePending).toBe(false);
    expect(parrying.riposte).toBeGreaterThan(0);
  });
});

describe("a clash", () => {
  it.each([
    ["thrust", 0.45],
    ["sweep", 0.65],
    ["lunge", 1.2],
  ])("of two %ss scores nothing, pushes both back, and both owe %f s", (name, debt) => {
    const match = exchange(boutAt(2.2), name, name);
    expect(match).toMatchObject({ state: "fence", line: 0, playerTouches: 0, rivalTouches: 0 });
    expect(match.fxQueue).toEqual(["clash"]);
    expect(match.gap).toBeCloseTo(match.lastExchange.gap + 2 * CLASH_PUSHBACK, 9);
    for (const fencer of [match.player, match.rival]) expect(fencer.phaseTime).toBeCloseTo(-debt, 9);
  });

  it("needs the same tick: one tick sooner is a touch", () => {
    const match = boutAt(2.2);
    match.step({ rival: commit("thrust") });
    expect(exchange(match, "thrust").lastTouch).toBe("rival");
  });

  it("needs both blades in measure", () => {
    const match = boutAt(2.75);
    match.step({ rival: commit("sweep") });
    run(match, 6);
    match.rival.x += 0.1;
    expect(exchange(match, "thrust").lastExchange).toMatchObject({ verdict: "TOUCH", intoPhase: "active" });
  });
});

describe("a Fencer on his own", () => {
  it("walks towards the foe, and more slowly away", () => {
    const rival = new Fencer("rival");
    rival.walk(1, 0.5, 0);
    expect(rival.x).toBeCloseTo(STANCE - WALK_SPEED / 2, 9);
    rival.walk(-1, 0.5, 0);
    expect(rival.x).toBeCloseTo(STANCE - (WALK_SPEED / 2) * (1 - RETREAT_FACTOR), 9);
  });

  it("does nothing while frozen", () => {
    const player = new Fencer("player");
    player.freeze(true);
    player.walk(1, 1, 0);
    expect(player.commit("thrust")).toBe(false);
    expect(player).toMatchObject({ x: -STANCE, phase: "guard" });
  });

  it("is striking only while his blade is live and has met nothing", () => {
    const match = boutAt(6);
    const { player } = match;
    match.step({ player: commit("lunge") });
    expect([player.isStriking(), player.currentReach(), player.currentMinReach()]).toEqual([
      false,
      3.05,
      1.75,
    ]);
    run(match, 18);
    expect(player.isStriking()).toBe(true);
    player.markContact();
    expect(player.isStriking()).toBe(false);
  });

  it("has the reach and the debt of a stroke that was written into his fields", () => {
    const player = Object.assign(new Fencer("player"), { action: "thrust", phase: "active" });
    expect(player.currentReach()).toBe(2.55);
    player.ripostePending = true;
    expect(player.currentReach()).toBe(2.55 + RIPOSTE_REACH);
    player.beParried();
    expect(player.phaseTime).toBeCloseTo(-0.45, 9);
  });

  it("loses his stroke to a touch, and is whole again when reset", () => {
    const player = new Fencer("player");
    player.commit("sweep");
    player.receiveTouch();
    expect(player.action).toBe("");
    expect(player.phaseTime).toBeCloseTo(-HIT_STUN, 1);
    player.resetTo(2);
    expect(player).toMatchObject({ x: 2 - STANCE, phase: "guard", phaseTime: 0, riposte: 0, recoilLeft: 0 });
  });
});
