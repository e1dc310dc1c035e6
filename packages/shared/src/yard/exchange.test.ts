import { describe, expect, it } from "vitest";
import { attackFile, contentOf, twoFighters } from "../../../../testkit/yard-engine.ts";

describe("the stock moves", () => {
  const move = (name) => contentOf().moves.find((one) => one.name === name);

  it.each([
    ["punch left", "pl", 5, 800, 0.15, ["dodge right", "parry high"]],
    ["punch right", "pr", 5, 800, 0.15, ["dodge left", "parry high"]],
    ["roundhouse", "rh", 8, 600, 0.25, ["duck", "parry high", "parry low"]],
    ["sweep", "sw", 6, 1000, 0.1, ["jump", "parry low"]],
  ])("have %s", (name, alias, staminaCost, hitTimeMs, damagePct, counteredBy) => {
    expect(move(name)).toMatchObject({ aliases: [alias], staminaCost, hitTimeMs, damagePct, counteredBy });
  });

  it.each([
    ["dodge left", "dl", 3, 800, 2700],
    ["dodge right", "dr", 3, 800, 2700],
    ["parry high", "f", 4, 500, 1000],
    ["parry low", "v", 4, 500, 1000],
  ])("have %s", (name, alias, staminaCost, activeMs, recoveryMs) => {
    expect(move(name)).toMatchObject({ aliases: [alias], staminaCost, activeMs, recoveryMs });
  });
});

describe("the damage table", () => {
  it.each([
    ["countered", "dr", 400, 100, 97, "Countered! Your dodge right stops Ann's punch left."],
    ["countered at the first instant", "dr", 0, 100, 97, "Countered!"],
    ["countered at the last", "dr", 799, 100, 97, "Countered!"],
    ["a wrong defence", "dl", 400, 85, 97, "hits you for 15. Your dodge left was the wrong defence."],
    ["one that had run out", "f", 299, 85, 96, "hits you for 15. Your parry high had run out."],
    ["nothing", "", 0, 77.5, 100, "hits you for 22.5. You tried no defence"],
  ])("%s", (_, defence, afterMs, pl, stamina, told) => {
    const { ann, bob, wait } = twoFighters();
    ann.type("punch left bob");
    expect(bob.heard()).toContain("Ann draws back a LEFT fist!");
    wait(afterMs);
    bob.type(defence);
    wait(799 - afterMs);
    expect(bob.status).toMatchObject({ pl: 100, incoming: [{ move: "punch left", totalMs: 800 }] });
    wait(1);
    expect(bob.heard()).toContain(told);
    expect(bob.status).toMatchObject({ pl, stamina, incoming: [] });
    expect(ann.status).toMatchObject({ pl: 100, stamina: 95, swing: null });
  });

  it("takes the attacker's PL at impact as the strength of a blow", () => {
    const { ann, bob, wait } = twoFighters();
    ann.type("pl bob");
    bob.type("rh");
    wait(800);
    expect([ann.status.pl, bob.status.pl]).toEqual([62.5, 100 - 62.5 * 0.15 * 1.5]);
  });

  it("does not count a defence that ended before the blow began", () => {
    const { ann, bob, wait } = twoFighters();
    ann.type("pl bob");
    bob.type("dr");
    wait(800);
    ann.type("pl");
    expect(bob.type("dr")).toBe("After your dodge right you cannot defend for another 2.7 s.");
    wait(800);
    expect(bob.status).toMatchObject({ pl: 77.5, stamina: 97 });
    wait(1899);
    expect(bob.type("dr")).toContain("cannot defend");
    wait(1);
    expect(bob.type("dr")).toBe("You dodge right.");
  });

  it("lands blows of the same instant together, whoever typed first", () => {
    const { ann, bob, wait } = twoFighters();
    bob.type("sw ann");
    ann.type("sw");
    wait(1000);
    for (const { status } of [ann, bob]) expect(status).toMatchObject({ pl: 85, condition: "down" });
  });
});

describe("stamina", () => {
  const files = { "heave.toml": attackFile("heave").replace("stamina_cost = 4", "stamina_cost = 97") };

  it("refuses a move that cannot be paid for, and one made in mid-swing, at no cost", () => {
    const { ann, wait } = twoFighters({ files });
    ann.type("heave bob");
    expect(ann.type("pl")).toBe("Your heave is still on its way.");
    wait(500);
    expect(ann.type("pl")).toBe("You are too tired: punch left takes 5 stamina and you have 3.");
    expect(ann.status.stamina).toBe(3);
  });

  it("lets a last blow land, and then the fighter passes out", () => {
    const { ann, bob, wait } = twoFighters();
    ann.fighter.stamina = 5;
    ann.type("pl bob");
    wait(799);
    expect(ann.status).toMatchObject({ stamina: 0, condition: "fit" });
    wait(1);
    expect(ann.status).toMatchObject({ pl: 100, condition: "out", mode: "normal" });
    expect(bob.status).toMatchObject({ pl: 77.5, mode: "normal" });
    expect(bob.heard()).toContain("Ann passes out. You win!");
  });

  it("fells at once a fighter who spends the last of it on thin air", () => {
    const { ann, wait } = twoFighters({ files });
    ann.type("heave bob");
    wait(500);
    expect(ann.type("dl")).toContain("You pass out.");
  });
});

describe("a knock-down", () => {
  it("takes away the blow in hand and bars attack and flight for a beat, but not defence", () => {
    const { ann, bob, wait } = twoFighters();
    ann.type("sw bob");
    wait(500);
    bob.type("pl");
    wait(500);
    expect(bob.status).toMatchObject({ pl: 85, stamina: 95, condition: "down", swing: null });
    wait(2999);
    expect(ann.status.pl).toBe(100);
    for (const line of ["pl", "flee"]) expect(bob.type(line)).toContain("on the ground");
    expect(bob.type("jump")).toBe("You jump.");
    wait(1);
    expect(bob.status.condition).toBe("fit");
  });
});

describe("specials", () => {
  it.each([
    ["foe_stunned = true", {}, { stun: {} }, "a stunned foe"],
    ["foe_stunned = false", { stun: {} }, {}, "a foe who is not stunned"],
    ["foe_down = true", {}, { knockdown: {} }, "a foe on the ground"],
    ["foe_pl_below = 30", { pl: 30 }, { pl: 29.9 }, "your foe's PL below 30"],
    ["foe_pl_above = 30", { pl: 30 }, { pl: 30.1 }, "your foe's PL above 30"],
    ["own_pl_above = 70", { pl: 70 }, { pl: 70.1 }, "your PL above 70"],
    ["own_pl_below = 20", { pl: 20 }, { pl: 19.9 }, "your PL below 20"],
    ["own_stamina_above = 50", { stamina: 50 }, { stamina: 51 }, "your stamina above 50"],
  ])("can require %s", (condition, unmet, met, words) => {
    const answers = [unmet, met].map((state) => {
      const files = { "trick.toml": attackFile("trick", `requires = { ${condition} }`) };
      const { ann, bob } = twoFighters({ files });
      Object.assign((condition.startsWith("own") ? ann : bob).fighter, state);
      return ann.type("trick bob");
    });
    expect(answers).toEqual([`Your trick needs ${words}.`, expect.stringContaining("You aim your trick")]);
  });

  it("open up as the fight allows: a stomp follows a sweep", () => {
    const { ann, bob, wait } = twoFighters();
    ann.type("sw bob");
    expect(ann.status.barred).toEqual(["stomp", "uppercut"]);
    wait(1000);
    expect(ann.status.barred).toEqual(["uppercut"]);
    ann.type("stomp");
    wait(900);
    expect(bob.status.pl).toBe(40);
  });
});

describe("new files", () => {
  it("reach a fighter between exchanges, so a blow in the air keeps its figures and its answer", () => {
    const { yard, ann, bob, wait } = twoFighters();
    ann.type("pl bob");
    yard.setContent(contentOf({ "punch.toml": attackFile("punch") }, { without: ["dodge"] }));
    expect(bob.heard()).toContain("New: punch.");
    expect(bob.type("dr")).toBe("You dodge right.");
    wait(800);
    expect(bob.status.pl).toBe(100);
    expect(bob.type("dodge right")).toContain('There is no command "dodge"');
    ann.type("punch");
    wait(500);
    expect(bob.status.pl).toBe(70);
  });
});
