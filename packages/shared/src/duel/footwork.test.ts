import { describe, expect, it } from "vitest";
import { boutAt, commit, exchange, run, until } from "../../../../testkit/staged-bouts.ts";
import { LAWN_HALF, LEASH, LINE_LIMIT, MIN_GAP, RETREAT_FACTOR, STOCK_TUNING, WALK_SPEED } from "../index.ts";

const [FORWARD, BACK] = [{ move: 1 }, { move: -1 }];

describe("walking", () => {
  it("1 is towards the foe for either seat, and retreat is slower than advance", () => {
    const match = boutAt(5);
    run(match, 30, { player: FORWARD, rival: BACK });
    expect(match.player.x).toBeCloseTo(-2.5 + WALK_SPEED / 2, 9);
    expect(match.rival.x).toBeCloseTo(2.5 + (WALK_SPEED * RETREAT_FACTOR) / 2, 9);
    expect(RETREAT_FACTOR).toBeLessThan(1);
  });

  it("two who walk at each other stop MIN_GAP apart, and neither is pushed", () => {
    const match = boutAt(5);
    run(match, 300, { player: FORWARD, rival: FORWARD });
    expect(match.player.x).toBeCloseTo(-MIN_GAP / 2, 9);
    run(match, 60, { player: FORWARD });
    expect(match.rival.x).toBeCloseTo(MIN_GAP / 2, 9);
  });

  it("the line stops nobody: a foe can be chased to the end of his leash", () => {
    const match = boutAt(5);
    run(match, 600, { player: FORWARD, rival: BACK });
    expect(match.rival.x).toBeCloseTo(LEASH, 9);
    expect(match.player.x).toBeCloseTo(LEASH - MIN_GAP, 9);
  });

  it("the leash moves with the line, but never past the lawn's end", () => {
    const match = boutAt(2);
    match.line = LINE_LIMIT - 0.1;
    match.player.x += match.line;
    match.rival.x += match.line;
    run(match, 600, { player: BACK, rival: BACK });
    expect(match.player.x).toBeCloseTo(match.line - LEASH, 9);
    expect(match.rival.x).toBeCloseTo(Math.min(LAWN_HALF, match.line + LEASH), 9);
  });
});

it("a retreat never drags forward a fencer who is already beyond his leash", () => {
  const match = boutAt(2 * LEASH + 2);
  match.step({ player: BACK });
  expect(match.player.x).toBe(-LEASH - 1);
});

describe("an attack's step", () => {
  it.each([
    ["thrust", 0.35, 19],
    ["sweep", 0.25, 32],
    ["lunge", 1.3, 28],
  ])("a %s covers %f m, evenly over %i ticks", (name, advance, length) => {
    const match = boutAt(6);
    for (let tick = 1; tick <= length; tick++) {
      match.step(tick === 1 ? { player: commit(name) } : {});
      expect(match.player.x).toBeCloseTo(-3 + (advance * tick) / length, 9);
    }
    until(match, () => match.player.phase === "guard");
    expect(match.player.x).toBeCloseTo(name === "lunge" ? -3 : -3 + advance, 9);
  });

  it.each([
    ["thrust", 1.6, 1.55],
    ["lunge", 2, 1.75],
    ["sweep", MIN_GAP + 0.05, MIN_GAP],
  ])("a %s from %f m stops at %f m, and still lands", (name, from, stop) => {
    const { lastExchange } = exchange(boutAt(from), name);
    expect(lastExchange.verdict).toBe("TOUCH");
    expect(lastExchange.gap).toBeCloseTo(stop, 9);
  });

  it("a foe who steps inside the point crowds it", () => {
    const match = boutAt(1.7);
    match.step({ player: commit("thrust") });
    until(match, () => match.lastExchange, { rival: FORWARD });
    expect(match.lastExchange.verdict).toBe("CROWDED");
  });

  it("a foe who steps back makes it fall short", () => {
    const match = boutAt(2.8);
    match.step({ player: commit("thrust") });
    until(match, () => match.lastExchange, { rival: BACK });
    expect(match.lastExchange.verdict).toBe("SHORT");
  });
});

describe("recoil", () => {
  it("a lunge walks back at its outward speed, whatever the feet ask", () => {
    const match = exchange(boutAt(6), "lunge");
    const { x, recoilLeft } = match.player;
    run(match, 10, { player: FORWARD });
    expect(match.player.x).toBeCloseTo(x - (10 * 1.3) / 28, 9);
    expect(match.player.recoilLeft).toBeCloseTo(recoilLeft - (10 * 1.3) / 28, 9);
  });

  it("a lunge that wins the bout still ends where it began, on guard", () => {
    const match = exchange(boutAt(4, { tuning: { ...STOCK_TUNING, LINE_LIMIT: 1 } }), "lunge");
    run(match, 120);
    expect(match).toMatchObject({ state: "over", player: { phase: "guard", recoilLeft: 0 } });
    expect(match.player.x).toBeCloseTo(-2, 9);
  });

  it("only as far as it really came", () => {
    const match = exchange(boutAt(2), "lunge", "parry");
    expect(match.player.recoilLeft).toBeCloseTo(0.25, 9);
    until(match, () => match.player.phase === "guard");
    expect(match.player.x).toBeCloseTo(-1, 9);
    expect(match.player.recoilLeft).toBe(0);
  });
});
