import { describe, expect, it } from "vitest";
import { twoFighters } from "../../../../testkit/yard-engine.ts";

function beaten(settings = {}) {
  const bench = twoFighters({ settings });
  for (let blow = 0; blow < 3; blow++) {
    bench.ann.type("rh bob");
    bench.wait(600);
  }
  return bench;
}

describe("an encounter", () => {
  it("begins with an attack on a name, pushing combat on both stacks; the name may then be left out", () => {
    const { ann, bob } = twoFighters();
    expect(ann.type("pl")).toContain("At whom?");
    expect(ann.type("dl")).toContain("Nobody is attacking you");
    expect(ann.type("pl ann")).toBe("You cannot attack yourself.");
    expect([ann.fighter.modes, ann.status.stamina]).toEqual([["normal"], 100]);
    ann.type("pl bob");
    for (const { fighter } of [ann, bob]) expect(fighter.modes).toEqual(["normal", "combat"]);
    expect(bob.type("rh")).toBe("You aim your roundhouse at Ann.");
  });

  it("ends in a knockout, after which both recover and the loser is left alone until rested", () => {
    const { ann, bob, wait } = beaten();
    expect(bob.status).toMatchObject({ pl: 0, condition: "out" });
    for (const { fighter } of [ann, bob]) expect(fighter.modes).toEqual(["normal"]);
    expect(ann.type("score")).toContain("Record: won 1, lost 0, fled 0");
    expect(ann.type("pl bob")).toContain("out cold");
    wait(4000);
    expect(bob.status).toMatchObject({ pl: 40, condition: "fit" });
    expect(ann.status.stamina).toBe(100);
    expect(ann.type("pl bob")).toBe("Bob is getting their breath back. Wait 6 s.");
    expect(ann.type("who")).toContain("Bob: PL 40, resting");
    wait(6000);
    expect(ann.type("pl bob")).toContain("You square up to Bob.");
    wait(5000);
    expect(bob.status.pl).toBe(100 - 22.5);
  });

  it("ends in death in a lethal yard, and the name is free again", () => {
    const { yard, ann, bob, enter } = beaten({ lethal: true });
    expect(bob.heard()).toContain("You are dead.");
    expect(bob.frames.at(-1).farewell).toBe("died");
    expect(ann.status.mode).toBe("normal");
    expect(yard.standings().map(({ name }) => name)).toEqual(["Ann"]);
    expect(enter("Bob").status.pl).toBe(100);
  });

  it("does not kill for want of stamina, even in a lethal yard", () => {
    const { ann, wait } = twoFighters({ settings: { lethal: true } });
    ann.fighter.stamina = 5;
    ann.type("pl bob");
    wait(800);
    expect([ann.status.condition, ann.frames.at(-1).farewell]).toEqual(["out", undefined]);
  });

  it.each([
    ["flees", ({ bob }) => bob.type("flee"), "Bob flees."],
    ["quits", ({ bob }) => bob.type("quit"), "Bob leaves the yard"],
    ["is cut off", ({ yard, bob }) => yard.leave(bob.fighter, "lost"), "Bob leaves the yard"],
  ])("ends when one %s, and blows in the air come to nothing", (_, go, told) => {
    const bench = twoFighters();
    const { ann, bob, wait } = bench;
    ann.type("pl bob");
    bob.type("pl");
    go(bench);
    expect(ann.heard()).toContain(told);
    expect(ann.status).toMatchObject({ mode: "normal", foe: null, swing: null, incoming: [], stamina: 95 });
    wait(900);
    expect([ann.fighter.pl, bob.fighter.pl, bob.fighter.modes]).toEqual([100, 100, ["normal"]]);
  });

  it.each([
    ["fleeing", "flee", ({ ann }) => ann],
    ["walking out and in", "quit", ({ enter }) => enter("Ann")],
  ])("cannot be won by %s to spoil each blow, and striking again", (_, line, comeBack) => {
    const bench = twoFighters();
    const { ann, bob, wait } = bench;
    ann.type("pl bob");
    wait(800);
    bob.type("rh");
    ann.type(line);
    const again = comeBack(bench);
    wait(2999);
    expect(again.type("pl bob")).toBe("Bob is getting their breath back. Wait 1 s.");
    wait(1);
    expect(again.type("pl bob")).toContain("You square up to Bob.");
    expect(bob.status).toMatchObject({ pl: 100, stamina: 100 });
  });

  it("may be started by a fighter who is resting, who then rests no more", () => {
    const { yard, bob, enter, wait } = beaten();
    wait(4000);
    const standing = () => yard.standings().find(({ name }) => name === "Bob");
    enter("Cat");
    expect(standing().resting).toBe(true);
    bob.type("pl cat");
    wait(2000);
    expect(standing()).toMatchObject({ pl: 40, foe: "Cat", resting: false });
  });

  it("lapses 30 s after its last blow", () => {
    const { ann, bob, wait } = twoFighters();
    ann.type("pl bob");
    wait(10_000);
    bob.type("pl");
    wait(29_999);
    expect(ann.status).toMatchObject({ mode: "combat", stamina: 95 });
    wait(1);
    expect([ann.status.mode, bob.status.mode]).toEqual(["normal", "normal"]);
  });
});

describe("a third fighter", () => {
  it("is kept out, and cannot be named in mid-fight", () => {
    const { ann, enter, wait } = twoFighters();
    const cat = enter("Cat");
    ann.type("pl bob");
    wait(800);
    expect(ann.type("pl cat")).toBe("You are fighting Bob, and this yard has no group fights.");
    expect(cat.type("pl bob")).toBe("Bob is busy with Ann. Wait your turn.");
    expect([ann.status.stamina, cat.status.stamina, cat.status.mode]).toEqual([95, 100, "normal"]);
  });

  it("joins in where group fights are allowed, and each pair has its own exchange", () => {
    const { ann, bob, enter, wait } = twoFighters({ settings: { group_fights: true } });
    const cat = enter("Cat");
    ann.type("pl bob");
    cat.type("rh bob");
    expect(bob.fighter.modes).toEqual(["normal", "combat"]);
    expect(bob.status.incoming.map(({ attacker }) => attacker)).toEqual(["Cat", "Ann"]);
    bob.type("duck");
    wait(800);
    expect(bob.status.pl).toBe(85);
    expect(ann.heard()).toContain("Bob counters Cat's roundhouse.");

    expect(bob.type("pl cat")).toBe("You aim your punch left at Cat.");
    wait(800);
    expect(cat.status.pl).toBe(100 - 85 * 0.15 * 1.5);
    cat.type("flee");
    expect(bob.heard()).toContain("You turn to Ann.");
    expect([ann, bob, cat].map(({ status }) => status.mode)).toEqual(["combat", "combat", "normal"]);
  });

  it("is not left fighting an ally when their common foe falls", () => {
    const { ann, bob, enter, wait } = twoFighters({ settings: { group_fights: true } });
    const cat = enter("Cat");
    bob.fighter.pl = 30;
    ann.type("pl bob");
    cat.type("rh bob");
    wait(600);
    for (const { status } of [ann, bob, cat]) expect(status).toMatchObject({ mode: "normal", swing: null });
  });
});
