import { describe, expect, it } from "vitest";
import tuningFile from "../../../content/tuning.json" with { type: "json" };
import * as rules from "./index.ts";

describe("the fixed figures", () => {
  it.each([
    ["thrust", 0.22, 0.1, 0.42, 2.55, 1.55, 0.35, 0.35, 0.45, false],
    ["sweep", 0.34, 0.2, 0.58, 2.15, 0, 0.25, 0.55, 0.65, false],
    ["lunge", 0.3, 0.16, 0.95, 3.05, 1.75, 1.3, 1, 1.2, true],
  ])("of the %s", (name, windup, active, recover, reach, minReach, advance, whiff, parried, recoil) => {
    const row = { windup, active, recover, reach, minReach, advance, whiff, parried, recoil };
    expect(rules.ACTIONS[name]).toEqual(row);
    expect(rules.isAttack(name)).toBe(true);
    expect(rules.reachOf(name, false)).toBe(reach);
    expect(rules.reachOf(name, true)).toBe(reach + rules.RIPOSTE_REACH);
    expect(rules.windupOf(name, false)).toBe(windup);
    expect(rules.windupOf(name, true)).toBe(windup * rules.RIPOSTE_QUICK);
    expect(rules.advanceSpeed(name)).toBeCloseTo(advance / (windup + active), 12);
    expect(rules.whiffOf(name)).toBe(whiff);
    expect(rules.parriedOf(name)).toBe(parried);
  });

  it("of the parry, which is no attack and is never quickened", () => {
    expect(rules.ACTIONS.parry).toEqual({ windup: 0.05, active: 0.34, recover: 0.4, whiff: 0.3 });
    expect([rules.isAttack("parry"), rules.isAttack("")]).toEqual([false, false]);
    expect(rules.windupOf("parry", true)).toBe(0.05);
    expect(rules.whiffOf("parry")).toBe(0.3);
    expect([rules.reachOf("parry", true), rules.advanceSpeed("parry")]).toEqual([0, 0]);
  });

  it("of the posts and the seats", () => {
    expect(rules).toMatchObject({ POST_STEP: 1.15, POST_ROOTED: 0.6, POST_RECLAIM: 0.35, POST_CHURN: 0.05 });
    expect(rules.SIDE).toEqual({ player: -1, rival: 1 });
    expect(rules.COLOR.player).not.toBe(rules.COLOR.rival);
  });

  it.each([
    [1, "pettifer", 0.55, 1.45, 2.4, 0.6, 0],
    [2, "wickham", 0, 0.9, 1, 2.2, 0.15],
    [3, "ashcombe", -0.35, 0.75, 0.6, 1.1, 1],
  ])("of neighbour %i, %s", (index, key, hold, think, patience, adapt, boundary) => {
    const one = rules.NEIGHBOURS[index - 1];
    expect(one).toMatchObject({ index, key, style: { hold, think, patience, adapt, boundary } });
    expect(Object.keys(one.style)).toEqual(expect.arrayContaining(["wThrust", "wSweep", "wLunge", "wParry"]));
    expect(rules.neighbour(index)).toEqual(one);
    expect(rules.neighbourIndexOf(key)).toBe(index);
    expect(rules.neighbourNearestSkill(one.skill + 0.01).key).toBe(key);
    expect(rules.STYLES[key]).toEqual(one.style);
    expect(rules.style(key)).toEqual(one.style);
  });
});

describe("the lane", () => {
  it("has seven neighbours, weakest first, of whom the first three keep their indices", () => {
    expect(rules.LANE.map((key) => `${key} ${rules.neighbourIndexOf(key)}`).join(", ")).toBe(
      "dimmock 4, pettifer 1, loveday 5, marchbank 6, wickham 2, ashcombe 3, thorne 7",
    );
    expect(Object.keys(rules.STYLES)).toEqual(["pettifer", "wickham", "ashcombe"]);
    expect([0, 1].map((skill) => rules.neighbourNearestSkill(skill).key)).toEqual(["pettifer", "ashcombe"]);
    expect(rules.style("dimmock")).toEqual(tuningFile.neighbours.dimmock.style);
  });

  it.each(rules.LANE)("seats %s by key or by index, who then beats a fencer who stands still", (key) => {
    const index = rules.neighbourIndexOf(key);
    const [byKey, byIndex] = [key, index].map((neighbour) => {
      const match = new rules.DuelMatch({ neighbour });
      while (match.state !== "over") match.step();
      return match;
    });
    expect(byKey).toMatchObject({ neighbour: index, skill: rules.neighbour(index).skill, winner: "rival" });
    expect([byIndex.neighbourKey, byIndex.checksum()]).toEqual([key, byKey.checksum()]);
  });

  it.each([0, 8, 1.5, Number.NaN])("has nobody at index %d", (index) => {
    expect(() => rules.neighbour(index)).toThrow(/choose 1 to 7/);
  });
});

describe("the fixed names", () => {
  const words = (text) => text.trim().split(/\s+/);

  it.each(
    words(`LAWN_HALF LINE_LIMIT POST_CHURN_MAX STANCE WALK_SPEED RETREAT_FACTOR MIN_GAP LEASH CLASH_PUSHBACK
      RIPOSTE_WINDOW RIPOSTE_QUICK RIPOSTE_REACH RIPOSTE_POSTS HIT_STUN SALUTE_TIME TOUCH_PAUSE`),
  )("%s is exported from the tuning file", (name) => {
    expect(tuningFile[name]).toBeTypeOf("number");
    expect(rules).toHaveProperty(name, tuningFile[name]);
  });

  it("a Fencer has its fields and methods", () => {
    const { player } = new rules.DuelMatch();
    const fields =
      "role x facing action phase phaseTime riposte ripostePending whiffed frozen touches recoilLeft";
    const methods = `commit walk resetTo receiveTouch beParried clash openRiposte markContact freeze isStriking
      currentReach currentMinReach`;
    expect(player).toBeInstanceOf(rules.Fencer);
    expect(words(fields).filter((name) => player[name] === undefined)).toEqual([]);
    expect(words(methods).filter((name) => typeof player[name] !== "function")).toEqual([]);
  });

  it("a DuelMatch has its fields", () => {
    const match = new rules.DuelMatch({ neighbour: 2, seed: 1 });
    const fields = `player rival state line lastTouch winner playerTouches rivalTouches announce lastPosts postsDriven
      lastDrive matchClock neighbour neighbourKey skill fxEvent fxSeq fxQueue exchanges lastExchange lastExchangeSeq`;
    expect(words(fields).filter((name) => match[name] === undefined)).toEqual([]);
    expect(rules.FencerAI).toBeTypeOf("function");
  });

  it("there are three neighbours, and an unknown key has Wickham's style", () => {
    expect(rules.NEIGHBOURS).toHaveLength(3);
    expect(rules.style("nobody")).toEqual(rules.STYLES.wickham);
    expect(rules.style("constructor")).toEqual(rules.STYLES.wickham);
  });
});
