import { describe, expect, it } from "vitest";
import { boutAt, commit, exchange, run, until } from "../../../../testkit/staged-bouts.ts";
import { measureFault, RIPOSTE_REACH, resolveTouch } from "../index.ts";

describe("measure", () => {
  it.each([
    ["thrust", 2.56, "short"],
    ["thrust", 2.55, null],
    ["thrust", 1.55, null],
    ["thrust", 1.54, "crowded"],
    ["sweep", 2.16, "short"],
    ["sweep", 2.15, null],
    ["sweep", 0, null],
    ["lunge", 3.06, "short"],
    ["lunge", 3.05, null],
    ["lunge", 1.75, null],
    ["lunge", 1.74, "crowded"],
    ["parry", 9, null],
  ])("a %s at %f m: %s", (name, gap, fault) => {
    expect(measureFault(name, gap, false)).toBe(fault);
  });

  it("a riposte reaches further, and is crowded just as soon", () => {
    expect(measureFault("thrust", 2.55 + RIPOSTE_REACH, true)).toBeNull();
    expect(measureFault("thrust", 2.56 + RIPOSTE_REACH, true)).toBe("short");
    expect(measureFault("thrust", 1.54, true)).toBe("crowded");
  });

  it.each([
    ["thrust", 2.55 + 0.35],
    ["sweep", 2.15 + 0.25],
    ["lunge", 3.05 + 1.3],
  ])("a %s finds a standing foe from as far as its reach plus its advance", (name, furthest) => {
    expect(exchange(boutAt(furthest - 0.01), name).lastExchange.verdict).toBe("TOUCH");
    expect(exchange(boutAt(furthest + 0.01), name).lastExchange.verdict).toBe("SHORT");
  });

  it("nose to nose only a sweep lands", () => {
    const verdicts = ["thrust", "lunge", "sweep"].map(
      (name) => exchange(boutAt(1.2), name).lastExchange.verdict,
    );
    expect(verdicts).toEqual(["CROWDED", "CROWDED", "TOUCH"]);
  });
});

describe("what a contact means", () => {
  const covered = [
    ["parry", "windup"],
    ["parry", "active"],
  ];
  const uncovered = [
    ["", "guard"],
    ["parry", "recover"],
    ...["thrust", "sweep", "lunge"].flatMap((name) =>
      ["windup", "active", "recover"].map((at) => [name, at]),
    ),
  ];

  it.each(covered)("a %s in %s stops a thrust and a lunge, but no sweep and no riposte", (action, phase) => {
    const all = (riposte) =>
      ["thrust", "lunge", "sweep"].map((name) => resolveTouch(name, action, phase, riposte));
    expect(all(false)).toEqual(["parried", "parried", "touch"]);
    expect(all(true)).toEqual(["touch", "touch", "touch"]);
  });

  it.each(uncovered)("every attack touches a foe in '%s' %s", (action, phase) => {
    for (const name of ["thrust", "lunge", "sweep"])
      expect(resolveTouch(name, action, phase, false)).toBe("touch");
  });

  it("a parry touches nobody", () => {
    expect(resolveTouch("parry", "", "guard", false)).toBe("nothing");
    expect(resolveTouch("", "", "guard", true)).toBe("nothing");
  });
});

describe("the triangle", () => {
  it.each([
    ["parry", "thrust", { seat: "rival", verdict: "PARRIED" }],
    ["parry", "lunge", { seat: "rival", verdict: "PARRIED" }],
    ["sweep", "parry", { seat: "player", verdict: "TOUCH" }],
    ["thrust", "sweep", { seat: "player", verdict: "TOUCH" }],
  ])("%s beats %s", (mine, his, outcome) => {
    expect(exchange(boutAt(2.1), mine, his).lastExchange).toMatchObject(outcome);
  });

  it("thrust beats sweep by speed alone: begun late enough, it loses", () => {
    const match = boutAt(2.1);
    match.step({ rival: commit("sweep") });
    run(match, 7);
    expect(exchange(match, "thrust").lastExchange).toMatchObject({ seat: "rival", verdict: "TOUCH" });
  });

  it.each([
    [13, "PARRIED"],
    [14, "TOUCH"],
  ])("a parry protects from its very first tick: %i ticks after a thrust began, %s", (late, verdict) => {
    const match = boutAt(2.2);
    match.step({ rival: commit("thrust") });
    run(match, late - 1);
    match.step({ player: commit("parry") });
    expect(match.lastExchange.verdict).toBe(verdict);
  });

  it.each([
    [9, "PARRIED"],
    [10, "TOUCH"],
  ])("a parry lasts for 23 ticks: %i ticks before a thrust begins, %s", (early, verdict) => {
    const match = boutAt(2.2);
    match.step({ player: commit("parry") });
    run(match, early - 1);
    expect(exchange(match, undefined, "thrust").lastExchange.verdict).toBe(verdict);
  });

  it.each([["parry"], [undefined]])("one attack makes one contact, against %s", (answer) => {
    const match = exchange(boutAt(2), answer, "lunge");
    until(match, () => match.rival.phase === "guard");
    expect(match.exchanges).toHaveLength(1);
  });
});
